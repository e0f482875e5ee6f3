#include "rating/calibrate/fit.h"

#include <math.h>
#include <stdlib.h>

static gboolean is_used(int hand, HeartsLevel level, int left_out) {
  return hearts_trial_level(hand / HEARTS_TRIAL_HANDS) == level &&
         hand / HEARTS_ROUND_HANDS != left_out;
}

static HeartsScaleStep fit_step(const HeartsRatedHand *hands, int count, HeartsLevel level,
                                int left_out) {
  HeartsRatedHand sum = {0};
  for (int i = 0; i < count; i++)
    if (is_used(i, level, left_out))
      hearts_rated_hand_sum(&sum, &hands[i]);
  double stake = MAX(sum.stake, 1), share = sum.loss / stake, squares = 0;
  for (int i = 0; i < count; i++)
    if (is_used(i, level, left_out))
      squares += pow(hands[i].loss - share * hands[i].stake, 2);
  return (HeartsScaleStep){share, sqrt(squares / stake)};
}

static int compare_steps(const void *one, const void *other) {
  double gap = ((const HeartsScaleStep *)other)->share - ((const HeartsScaleStep *)one)->share;
  return (gap > 0) - (gap < 0);
}

HeartsScale hearts_fit_scale(const HeartsRatedHand *hands, int n_rounds, int left_out,
                             gboolean *in_order) {
  HeartsScale scale;
  gboolean falling = TRUE;
  for (HeartsLevel level = 0; level < HEARTS_N_LEVELS; level++) {
    scale.levels[level] = fit_step(hands, n_rounds * HEARTS_ROUND_HANDS, level, left_out);
    falling &= !level || scale.levels[level].share < scale.levels[level - 1].share;
  }
  if (in_order)
    *in_order = falling;
  qsort(scale.levels, HEARTS_N_LEVELS, sizeof *scale.levels, compare_steps);
  return scale;
}

HeartsEstimate hearts_fit_estimate(const HeartsRatedHand *hands, int n_rounds, int trial) {
  HeartsScale scale = hearts_fit_scale(hands, n_rounds, trial / HEARTS_N_LEVELS, NULL);
  HeartsRatedHand sum = {0};
  for (int i = 0; i < HEARTS_TRIAL_HANDS; i++)
    hearts_rated_hand_sum(&sum, &hands[trial * HEARTS_TRIAL_HANDS + i]);
  return hearts_estimate_of(&scale, &sum);
}
