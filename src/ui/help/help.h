/* The help: How to Play and Strategy, with a switch between them. */
#pragma once

#include "game/game.h"

#include <adwaita.h>

#define HEARTS_TYPE_HELP_PAGE (hearts_help_page_get_type())
G_DECLARE_FINAL_TYPE(HeartsHelpPage, hearts_help_page, HEARTS, HELP_PAGE, GtkBox)

/* Opens at `page`: "how-to-play" or "strategy". A page is built when first shown. */
GtkWidget *hearts_help_page_new(HeartsGame *game, const char *page);

/* Moves the focus to the section of the open page whose example has the id `topic`, and scrolls it
 * to the top. The page must be in a window. An unknown id changes nothing. */
void hearts_help_page_go_to(HeartsHelpPage *self, const char *topic);
