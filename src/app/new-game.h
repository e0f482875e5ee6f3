/* Starts new games, asking first when that would give up a match. */
#pragma once

#include "app/saves/saves.h"
#include "store/statistics-model.h"

#define HEARTS_TYPE_NEW_GAME (hearts_new_game_get_type())
G_DECLARE_FINAL_TYPE(HeartsNewGame, hearts_new_game, HEARTS, NEW_GAME, GObject)

/* Gives the window "win.new-game". Under Match My Level, Play Again seats the table afresh. */
HeartsNewGame *hearts_new_game_new(HeartsWindow *window, HeartsGame *game, HeartsSaves *saves,
                                   HeartsStatisticsModel *statistics);

/* Starts a game now, or once the player has agreed. `seed` may be NULL. */
void hearts_new_game_request(HeartsNewGame *self, const HeartsSetup *setup, const char *seed);
