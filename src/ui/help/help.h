/* The help: How to Play and Strategy, with a switch between them. */
#pragma once

#include "game/game.h"

#include <adwaita.h>

#define HEARTS_TYPE_HELP_PAGE (hearts_help_page_get_type())
G_DECLARE_FINAL_TYPE(HeartsHelpPage, hearts_help_page, HEARTS, HELP_PAGE, GtkBox)

/* Opens at `page`: "how-to-play" or "strategy". A page is built when first shown. */
GtkWidget *hearts_help_page_new(HeartsGame *game, const char *page);
