/* The score sheet: each hand, the totals and the next pass. */
#pragma once

#include "game/game.h"

#include <adwaita.h>

#define HEARTS_TYPE_SCORES_PAGE (hearts_scores_page_get_type())
G_DECLARE_FINAL_TYPE(HeartsScoresPage, hearts_scores_page, HEARTS, SCORES_PAGE, AdwBin)

GtkWidget *hearts_scores_page_new(HeartsGame *game);
