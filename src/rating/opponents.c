#include "rating/opponents.h"

HeartsLineup hearts_opponents_for(const HeartsRating *rating, const HeartsShape *shape) {
  if (!rating->known)
    return hearts_lineup_of(HEARTS_LEVEL_NORMAL);
  int tenths = rating->estimate.level, count = shape->n_seats - 1;
  HeartsLevel lower = tenths / 10 - 1, levels[HEARTS_MAX_SEATS] = {0};
  int n_higher = (tenths % 10 * count + 5) / 10;
  /* A partner of the lower level, and one opponent at the nearest, make the sides' sums nearest. */
  if (shape->n_sides < shape->n_seats)
    n_higher = tenths % 10 >= 5;
  for (int i = 0; i < count; i++)
    levels[i] = lower + (i >= count - n_higher);
  return hearts_lineup_from(levels, count);
}
