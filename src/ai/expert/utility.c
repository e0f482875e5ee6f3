#include "ai/expert/utility.h"

#include "rules/score.h"

enum {
  /* Points still count a little, so that a seat far ahead or behind goes on playing well. */
  POINTS_DIVISOR = 6,
  /* The model's tails are thin: this makes even a hopeless seat prefer another hand to defeat. */
  ENDING_UTILITY = 3 * HEARTS_POINT,
  FARTHEST = 1000,
};

int hearts_decay(int x) {
  if (x >= 12 * HEARTS_POINT)
    return 0;
  /* (1 - x / 4096)^4096, in 30 bits. */
  gint64 power = (1 << 30) - x * ((1 << 18) / HEARTS_POINT);
  for (int i = 0; i < 12; i++)
    power = (power * power) >> 30;
  return power >> 14;
}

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
  int highest = MAX(MAX(totals[0], totals[1]), MAX(totals[2], totals[3]));
  int room = CLAMP((gint64)rules->target - highest, 0, FARTHEST);
  return root(256 * (42 + 4 * room));
}

void hearts_match_chances(const HeartsRules *rules, const int totals[HEARTS_MAX_SEATS],
                          int chances[HEARTS_MAX_SEATS]) {
  HeartsSeats winners = hearts_score_winners(rules, totals);
  int lowest = MIN(MIN(totals[0], totals[1]), MIN(totals[2], totals[3]));
  int scale = spread(rules, totals);
  int sum = 0;
  HEARTS_FOR_EACH_SEAT (seat, HEARTS_ASSUMED_SHAPE) {
    int behind = MIN((gint64)totals[seat] - lowest, FARTHEST);
    chances[seat] =
        winners ? (int)(winners >> seat & 1) : hearts_decay(behind * 16 * HEARTS_POINT / scale);
    sum += chances[seat];
  }
  HEARTS_FOR_EACH_SEAT (seat, HEARTS_ASSUMED_SHAPE)
    chances[seat] = (gint64)chances[seat] * HEARTS_CERTAIN / sum;
}

static void weigh_for_match(const HeartsStakes *stakes, const int scores[HEARTS_MAX_SEATS],
                            int utility[HEARTS_MAX_SEATS]) {
  int totals[HEARTS_MAX_SEATS], before[HEARTS_MAX_SEATS], after[HEARTS_MAX_SEATS];
  HEARTS_FOR_EACH_SEAT (seat, HEARTS_ASSUMED_SHAPE)
    totals[seat] = stakes->totals[seat] + scores[seat];
  hearts_match_chances(&stakes->rules, stakes->totals, before);
  hearts_match_chances(&stakes->rules, totals, after);

  HeartsSeats winners = hearts_score_winners(&stakes->rules, totals);
  gint64 whole_match = 4 * spread(&stakes->rules, stakes->totals) * (HEARTS_POINT / 16);
  HEARTS_FOR_EACH_SEAT (seat, HEARTS_ASSUMED_SHAPE) {
    utility[seat] /= POINTS_DIVISOR;
    utility[seat] += (after[seat] - before[seat]) * whole_match / HEARTS_CERTAIN;
    if (winners)
      utility[seat] += winners & HEARTS_SEAT(seat) ? ENDING_UTILITY : -ENDING_UTILITY;
  }
}

void hearts_utility(const HeartsStakes *stakes, const int scores[HEARTS_MAX_SEATS],
                    int utility[HEARTS_MAX_SEATS]) {
  int sum = scores[0] + scores[1] + scores[2] + scores[3];
  HEARTS_FOR_EACH_SEAT (seat, HEARTS_ASSUMED_SHAPE)
    utility[seat] = sum * (HEARTS_POINT / HEARTS_N_SEATS) - scores[seat] * HEARTS_POINT;
  if (stakes->in_match)
    weigh_for_match(stakes, scores, utility);
}
