/* The match report: the totals, the moments that cost most, the error that recurs, luck beside
 * skill, and each hand's grade. It has the match's hands reviewed while it is shown.
 *
 * It emits "review" (the number of a hand, and a moment or −1) when one is chosen. */
#pragma once

#include "coach/match-review.h"
#include "game/presence.h"
#include "ui/table/narration.h"

#include <adwaita.h>

#define HEARTS_TYPE_MATCH_PAGE (hearts_match_page_get_type())
G_DECLARE_FINAL_TYPE(HeartsMatchPage, hearts_match_page, HEARTS, MATCH_PAGE, AdwBin)

/* `match` has at least one hand. The page keeps a copy of `names`. */
GtkWidget *hearts_match_page_new(HeartsMatchReview *match, HeartsNames names,
                                 const HeartsPresence *presence);

HeartsMatchReview *hearts_match_page_get_match(HeartsMatchPage *self);
HeartsNames hearts_match_page_get_names(HeartsMatchPage *self);
