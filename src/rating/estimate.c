#include "rating/estimate.h"

#include <math.h>

/* Nine in ten draws of a normal variable lie within this many standard errors. */
static const double likely = 1.645;

void hearts_rated_hand_sum(HeartsRatedHand *sum, const HeartsRatedHand *hand) {
  sum->choices += hand->choices;
  sum->loss += hand->loss;
  sum->stake += hand->stake;
  for (int topic = 0; topic < HEARTS_RATED_TOPICS; topic++)
    sum->errors[topic] += hand->errors[topic];
}

/* The scale is straight between two levels. */
static HeartsScaleStep step_at(const HeartsScale *scale, int tenths) {
  HeartsScaleStep below = scale->levels[tenths / 10 - 1];
  HeartsScaleStep above = scale->levels[(tenths + 9) / 10 - 1];
  double part = tenths % 10 / 10.0;
  return (HeartsScaleStep){below.share + part * (above.share - below.share),
                           below.spread + part * (above.spread - below.spread)};
}

HeartsEstimate hearts_estimate_of(const HeartsScale *scale, const HeartsRatedHand *sum) {
  double stake = MAX(sum->stake, 1);
  double share = CLAMP(sum->loss / stake, scale->levels[HEARTS_LEVEL_EXPERT].share,
                       scale->levels[HEARTS_LEVEL_EASY].share);
  HeartsEstimate estimate = {
      .low = HEARTS_HIGHEST_RATING, .high = HEARTS_LOWEST_RATING, .share = share};
  double nearest = INFINITY;
  for (int tenths = HEARTS_LOWEST_RATING; tenths <= HEARTS_HIGHEST_RATING; tenths++) {
    HeartsScaleStep step = step_at(scale, tenths);
    double gap = fabs(share - step.share), error = step.spread / sqrt(stake);
    if (gap < nearest) {
      nearest = gap;
      estimate.level = tenths;
      estimate.error = error;
    }
    if (gap <= likely * error) {
      estimate.low = MIN(estimate.low, tenths);
      estimate.high = tenths;
    }
  }
  estimate.low = MIN(estimate.low, estimate.level);
  estimate.high = MAX(estimate.high, estimate.level);
  return estimate;
}
