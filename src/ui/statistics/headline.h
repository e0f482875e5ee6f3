/* How often the player wins, and the places in their last matches. */
#pragma once

#include "store/statistics.h"
#include "ui/statistics/focus-bin.h"

#define HEARTS_TYPE_HEADLINE (hearts_headline_get_type())
G_DECLARE_FINAL_TYPE(HeartsHeadline, hearts_headline, HEARTS, HEADLINE, HeartsFocusBin)

/* Shows the results of a group whose matches have `n_sides` sides. */
void hearts_headline_show(HeartsHeadline *self, const HeartsOverview *overview, int n_sides);
