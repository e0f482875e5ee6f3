/* Turns the game's signals into a queue of scenes, and shows them at a pace that a person can
 * follow. The game never waits for it. Emits "step" as each scene begins.
 *
 * Properties. The scenes of a solo game wait while either of the first two is TRUE.
 *
 *   hidden    the table is not on the screen; TRUE at first
 *   covered   a dialog or a menu is over it
 *   pace      multiplies the length of every step: 1 is the normal speed
 *   instant   nothing glides, and only a finished trick and a celebration take time
 *   guided, hides-points   copied into every scene
 */
#pragma once

#include "game/game.h"
#include "ui/table/scene.h"

#define HEARTS_TYPE_SCENE_QUEUE (hearts_scene_queue_get_type())
G_DECLARE_FINAL_TYPE(HeartsSceneQueue, hearts_scene_queue, HEARTS, SCENE_QUEUE, GObject)

HeartsSceneQueue *hearts_scene_queue_new(HeartsGame *game);

const HeartsScene *hearts_scene_queue_get_scene(HeartsSceneQueue *self);

void hearts_scene_queue_set_hidden(HeartsSceneQueue *self, gboolean hidden);
void hearts_scene_queue_set_pace(HeartsSceneQueue *self, double pace);

/* Ends the wait on a finished trick or a celebration. FALSE if there is none. */
gboolean hearts_scene_queue_skip(HeartsSceneQueue *self);
