/* The level that some rated hands were played at. */
#pragma once

#include "rating/scale.h"
#include "store/rated-hands.h"

/* Estimates are in tenths of a level's number. */
enum {
  HEARTS_LOWEST_RATING = 10,
  HEARTS_HIGHEST_RATING = 10 * HEARTS_N_LEVELS
};

typedef struct {
  int level;
  int low, high;       /* the true level is between these 9 times in 10 */
  double share, error; /* of the stakes that was lost, and its standard error */
} HeartsEstimate;

/* Adds a hand's figures to those of others. */
void hearts_rated_hand_sum(HeartsRatedHand *sum, const HeartsRatedHand *hand);

/* From such a sum. Play beyond either end of the scale gets that end. */
HeartsEstimate hearts_estimate_of(const HeartsScale *scale, const HeartsRatedHand *sum);

static inline HeartsLevel hearts_level_nearest(int tenths) {
  return (HeartsLevel)((tenths + 5) / 10 - 1);
}
