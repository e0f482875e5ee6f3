#include "ai/expert/utility.h"

#include "rules/score.h"

enum {
  /* Points still count a little, so that a seat far ahead or behind goes on playing well. */
  POINTS_DIVISOR = 6,
  /* The model's tails are thin: this makes even a hopeless seat prefer another hand to defeat. */
  ENDING_UTILITY = 3 * HEARTS_POINT,
  FARTHEST = 1000,
};

static int root(int square) {
  int result = 0;
  for (int bit = 1 << 14; bit; bit >>= 1)
    if ((result + bit) * (result + bit) <= square)
      result += bit;
  return result;
}

/* The lead, in 1/16 points, that makes a seat e times as likely to win as another. It grows with
 * the root of the number of hands still to come. */
static int spread(const HeartsRules *rules, const int totals[HEARTS_MAX_SEATS]) {
  const HeartsShape *shape = hearts_rules_shape(rules);
  int highest = G_MININT;
  HEARTS_FOR_EACH_SEAT (seat, shape)
    highest = MAX(highest, totals[seat]);
  gint64 room = hearts_to_standard_points(shape, (gint64)rules->target - highest);
  return hearts_from_standard_points(shape, root(256 * (42 + 4 * CLAMP(room, 0, FARTHEST))));
}

void hearts_match_chances(const HeartsRules *rules, const int totals[HEARTS_MAX_SEATS],
                          int chances[HEARTS_MAX_SEATS]) {
  const HeartsShape *shape = hearts_rules_shape(rules);
  HeartsSeats winners = hearts_score_winners(rules, totals);
  int lowest = totals[hearts_seats_first(hearts_score_lowest(shape, totals))];
  int scale = spread(rules, totals);
  int sum = 0; /* over the sides */
  HEARTS_FOR_EACH_SEAT (seat, shape) {
    int behind = MIN((gint64)totals[seat] - lowest, FARTHEST);
    chances[seat] =
        winners ? (int)(winners >> seat & 1) : hearts_decay(behind * 16 * HEARTS_POINT / scale);
    sum += seat < shape->n_sides ? chances[seat] : 0;
  }
  HEARTS_FOR_EACH_SEAT (seat, shape)
    chances[seat] = (gint64)chances[seat] * HEARTS_CERTAIN / MAX(sum, 1);
}

static void weigh_for_match(const HeartsStakes *stakes, const int scores[HEARTS_MAX_SEATS],
                            int utility[HEARTS_MAX_SEATS]) {
  const HeartsShape *shape = hearts_rules_shape(&stakes->rules);
  int totals[HEARTS_MAX_SEATS], before[HEARTS_MAX_SEATS] = {0}, after[HEARTS_MAX_SEATS] = {0};
  hearts_score_totals(stakes, scores, totals);
  hearts_match_chances(&stakes->rules, stakes->totals, before);
  hearts_match_chances(&stakes->rules, totals, after);

  HeartsSeats winners = hearts_score_winners(&stakes->rules, totals);
  gint64 whole_match =
      (gint64)shape->n_sides * spread(&stakes->rules, stakes->totals) * (HEARTS_POINT / 16);
  int ending = hearts_from_standard_points(shape, ENDING_UTILITY);
  HEARTS_FOR_EACH_SEAT (seat, shape) {
    utility[seat] /= POINTS_DIVISOR;
    utility[seat] += (after[seat] - before[seat]) * whole_match / HEARTS_CERTAIN;
    if (winners)
      utility[seat] += winners & HEARTS_SEAT(seat) ? ending : -ending;
  }
}

void hearts_utility(const HeartsStakes *stakes, const int scores[HEARTS_MAX_SEATS],
                    int utility[HEARTS_MAX_SEATS]) {
  const HeartsShape *shape = hearts_rules_shape(&stakes->rules);
  int sum = 0;
  HEARTS_FOR_EACH_SEAT (seat, shape)
    sum += scores[seat];
  int mean = sum * HEARTS_POINT / shape->n_seats;
  HEARTS_FOR_EACH_SEAT (seat, shape)
    utility[seat] = mean - scores[seat] * HEARTS_POINT;
  if (stakes->in_match)
    weigh_for_match(stakes, scores, utility);
}
