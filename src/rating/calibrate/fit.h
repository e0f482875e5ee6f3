/* The scale that some rounds of trials give, and how well it finds the levels again. `hands` has
 * HEARTS_TRIAL_HANDS for each trial, in their order. */
#pragma once

#include "rating/calibrate/trial.h"
#include "rating/estimate.h"

enum {
  HEARTS_ROUND_HANDS = HEARTS_N_LEVELS * HEARTS_TRIAL_HANDS
};

/* From all rounds but number `left_out`, which may be −1. Where a level loses more than the one
 * below it, they change places, and `in_order`, unless NULL, says whether none did. */
HeartsScale hearts_fit_scale(const HeartsRatedHand *hands, int n_rounds, int left_out,
                             gboolean *in_order);

/* A trial's estimate, by the scale of the other rounds. There are at least two. */
HeartsEstimate hearts_fit_estimate(const HeartsRatedHand *hands, int n_rounds, int trial);
