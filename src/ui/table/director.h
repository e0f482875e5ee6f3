/* Turns the game's signals into a queue of scenes, and shows them at a pace that a person can
 * follow. The game never waits for it. Emits "step" as each scene begins.
 *
 * Properties. The scenes of a solo game wait while either of the first two is TRUE.
 *
 *   hidden    the table is not on the screen; TRUE at first
 *   covered   a dialog or a menu is over it
 *   pace      multiplies the length of every step: 1 is the normal speed
 */
#pragma once

#include "game/game.h"
#include "ui/table/scene.h"

#define HEARTS_TYPE_DIRECTOR (hearts_director_get_type())
G_DECLARE_FINAL_TYPE(HeartsDirector, hearts_director, HEARTS, DIRECTOR, GObject)

HeartsDirector *hearts_director_new(HeartsGame *game);

const HeartsScene *hearts_director_get_scene(HeartsDirector *self);

void hearts_director_set_hidden(HeartsDirector *self, gboolean hidden);
void hearts_director_set_pace(HeartsDirector *self, double pace);

/* Ends the wait on a finished trick or a celebration. FALSE if there is none. */
gboolean hearts_director_skip(HeartsDirector *self);
