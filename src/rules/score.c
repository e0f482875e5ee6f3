#include "rules/score.h"

HeartsSeats hearts_score_shooters(const HeartsShape *shape,
                                  const HeartsCards taken[HEARTS_MAX_SEATS]) {
  for (HeartsSeat seat = 0; seat < shape->n_sides; seat++)
    if (!(shape->penalty_cards & ~hearts_shape_pool(shape, taken, seat)))
      return hearts_shape_side(shape, seat);
  return 0;
}

int hearts_score_moon_points(const HeartsRules *rules, const HeartsCards taken[HEARTS_MAX_SEATS]) {
  const HeartsShape *shape = hearts_rules_shape(rules);
  HeartsSeats shooters = hearts_score_shooters(shape, taken);
  if (!shooters)
    return 0;
  gboolean every_trick =
      hearts_shape_pool(shape, taken, hearts_seats_first(shooters)) == shape->deck;
  return shape->moon_points * (rules->sun && every_trick ? 2 : 1);
}

static void score_moon(const HeartsRules *rules, const HeartsCards taken[HEARTS_MAX_SEATS],
                       gboolean subtracts, int scores[HEARTS_MAX_SEATS]) {
  const HeartsShape *shape = hearts_rules_shape(rules);
  HeartsSeats shooters = hearts_score_shooters(shape, taken);
  int moon = hearts_score_moon_points(rules, taken);
  HEARTS_FOR_EACH_SEAT (seat, shape)
    scores[seat] =
        (shooters & HEARTS_SEAT(seat) ? 0 : moon) - (subtracts ? moon : 0) +
        hearts_shape_points(shape, hearts_shape_pool(shape, taken, seat) & shape->bonus_cards);
}

gboolean hearts_score_moon_subtracts(const HeartsStakes *stakes,
                                     const HeartsCards taken[HEARTS_MAX_SEATS]) {
  const HeartsRules *rules = &stakes->rules;
  HeartsSeats shooters = hearts_score_shooters(hearts_rules_shape(rules), taken);
  if (!shooters || rules->moon != HEARTS_MOON_SAFE || !stakes->in_match)
    return shooters && rules->moon == HEARTS_MOON_SUBTRACT;

  int scores[HEARTS_MAX_SEATS] = {0}, totals[HEARTS_MAX_SEATS] = {0};
  score_moon(rules, taken, FALSE, scores);
  hearts_score_totals(stakes, scores, totals);
  HeartsSeats winners = hearts_score_winners(rules, totals);
  return winners && !(winners & shooters);
}

void hearts_score_hand(const HeartsStakes *stakes, const HeartsCards taken[HEARTS_MAX_SEATS],
                       int scores[HEARTS_MAX_SEATS]) {
  const HeartsRules *rules = &stakes->rules;
  const HeartsShape *shape = hearts_rules_shape(rules);
  memset(scores, 0, HEARTS_MAX_SEATS * sizeof *scores);
  if (hearts_score_shooters(shape, taken)) {
    score_moon(rules, taken, hearts_score_moon_subtracts(stakes, taken), scores);
    return;
  }
  HEARTS_FOR_EACH_SEAT (seat, shape) {
    HeartsCards pool = hearts_shape_pool(shape, taken, seat);
    scores[seat] =
        rules->no_trick_bonus && !pool ? HEARTS_NO_TRICK_POINTS : hearts_shape_points(shape, pool);
  }
}

void hearts_score_totals(const HeartsStakes *stakes, const int scores[HEARTS_MAX_SEATS],
                         int totals[HEARTS_MAX_SEATS]) {
  const HeartsRules *rules = &stakes->rules;
  memset(totals, 0, HEARTS_MAX_SEATS * sizeof *totals);
  HEARTS_FOR_EACH_SEAT (seat, hearts_rules_shape(rules)) {
    int sum = stakes->totals[seat] + scores[seat];
    totals[seat] = rules->exact_target && stakes->in_match && sum == rules->target ? sum / 2 : sum;
  }
}

HeartsSeats hearts_score_lowest(const HeartsShape *shape, const int scores[HEARTS_MAX_SEATS]) {
  int lowest = G_MAXINT;
  HEARTS_FOR_EACH_SEAT (seat, shape)
    lowest = MIN(lowest, scores[seat]);

  HeartsSeats seats = 0;
  HEARTS_FOR_EACH_SEAT (seat, shape)
    if (scores[seat] == lowest)
      seats |= HEARTS_SEAT(seat);
  return seats;
}

HeartsSeats hearts_score_winners(const HeartsRules *rules, const int totals[HEARTS_MAX_SEATS]) {
  const HeartsShape *shape = hearts_rules_shape(rules);
  gboolean reached = FALSE;
  HEARTS_FOR_EACH_SEAT (seat, shape)
    reached |= totals[seat] >= rules->target;
  if (!reached)
    return 0;

  HeartsSeats lowest = hearts_score_lowest(shape, totals);
  gboolean tied = (lowest & ~hearts_shape_side(shape, hearts_seats_first(lowest))) != 0;
  return tied && rules->ties_play_on ? 0 : lowest;
}
