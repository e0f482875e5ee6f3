/* Starts new games, asking first when that would give up a match. */
#pragma once

#include "app/saves/saves.h"

#define HEARTS_TYPE_STARTER (hearts_starter_get_type())
G_DECLARE_FINAL_TYPE(HeartsStarter, hearts_starter, HEARTS, STARTER, GObject)

/* Gives the window "win.new-game". */
HeartsStarter *hearts_starter_new(HeartsWindow *window, HeartsGame *game, HeartsSaves *saves);

/* Starts a game now, or once the player has agreed. `seed` may be NULL. */
void hearts_starter_request(HeartsStarter *self, const HeartsSetup *setup, const char *seed);
