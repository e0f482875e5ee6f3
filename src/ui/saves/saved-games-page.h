/* The Saved Games page: six slots, backups and the save folder. It only shows; its buttons
 * activate the "tables" actions. */
#pragma once

#include "store/slots.h"

#include <adwaita.h>

#define HEARTS_TYPE_SAVED_GAMES_PAGE (hearts_saved_games_page_get_type())
G_DECLARE_FINAL_TYPE(HeartsSavedGamesPage, hearts_saved_games_page, HEARTS, SAVED_GAMES_PAGE,
                     AdwBin)

/* A page that follows `slots`, with a copy of the players' `names`, which end with NULL. */
GtkWidget *hearts_saved_games_page_new(const HeartsSlots *slots, const char *folder,
                                       const char *const *names);
