/* New Game. It opens on the last choices, and emits "start" with the new ones: a HeartsSetup *, and
 * the HeartsRating * that its lineup is matched to or NULL. For an online game it stores them and
 * activates its parent's "win.host" instead. */
#pragma once

#include "rules/setup.h"
#include "store/statistics-model.h"

#include <adwaita.h>

#define HEARTS_TYPE_NEW_GAME_DIALOG (hearts_new_game_dialog_get_type())
G_DECLARE_FINAL_TYPE(HeartsNewGameDialog, hearts_new_game_dialog, HEARTS, NEW_GAME_DIALOG,
                     AdwWindow)

/* Match My Level takes the rating from `statistics`. */
GtkWindow *hearts_new_game_dialog_new(GtkWindow *parent, HeartsStatisticsModel *statistics);

/* The same for changing `setup`, the table of an online game. It offers no other kind of game. */
GtkWindow *hearts_new_game_dialog_new_for_friends(GtkWindow *parent, const HeartsSetup *setup);

/* A match with the last choices made in New Game: at first, the Harbor preset against Normal. */
HeartsSetup hearts_last_setup(void);

/* Whether Match My Level chose that setup's lineup. */
gboolean hearts_last_lineup_is_matched(void);

/* Makes a setup's lineup the last one chosen. */
void hearts_remember_lineup(const HeartsSetup *setup, gboolean matched);
