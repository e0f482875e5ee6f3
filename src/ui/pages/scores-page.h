/* The score sheet: each hand with its grade, the totals and the next pass. */
#pragma once

#include "coach/match-review.h"
#include "game/game.h"

#include <adwaita.h>

#define HEARTS_TYPE_SCORES_PAGE (hearts_scores_page_get_type())
G_DECLARE_FINAL_TYPE(HeartsScoresPage, hearts_scores_page, HEARTS, SCORES_PAGE, AdwBin)

GtkWidget *hearts_scores_page_new(HeartsGame *game);

/* Takes the grades from `match`, which follows the game and is NULL before its first result. The
 * page has the hands reviewed while it is shown. */
void hearts_scores_page_set_match(HeartsScoresPage *self, HeartsMatchReview *match);
