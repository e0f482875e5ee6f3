/* Turns the game's signals into a queue of scenes, and shows them at a pace that a person can
 * follow. The game never waits for it. Emits "step" as each scene begins. */
#pragma once

#include "game/game.h"
#include "ui/table/scene.h"

#define HEARTS_TYPE_DIRECTOR (hearts_director_get_type())
G_DECLARE_FINAL_TYPE(HeartsDirector, hearts_director, HEARTS, DIRECTOR, GObject)

/* It begins paused. */
HeartsDirector *hearts_director_new(HeartsGame *game);

const HeartsScene *hearts_director_get_scene(HeartsDirector *self);

/* While the table is out of sight, scenes wait. */
void hearts_director_set_paused(HeartsDirector *self, gboolean paused);

/* Multiplies the length of every step: 1 is the normal speed. */
void hearts_director_set_pace(HeartsDirector *self, double pace);

/* Ends the wait on a finished trick or a celebration. FALSE if there is none. */
gboolean hearts_director_skip(HeartsDirector *self);
