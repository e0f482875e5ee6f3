#include "rules/score.h"

HeartsSeat hearts_score_shooter(const HeartsCards taken[HEARTS_N_SEATS]) {
  HEARTS_FOR_EACH_SEAT (seat)
    if ((taken[seat] & HEARTS_PENALTY_CARDS) == HEARTS_PENALTY_CARDS)
      return seat;
  return HEARTS_NO_SEAT;
}

static int jack_points(const HeartsRules *rules, HeartsCards taken) {
  return rules->omnibus && hearts_cards_has(taken, HEARTS_JACK_OF_DIAMONDS) ? HEARTS_JACK_POINTS
                                                                            : 0;
}

int hearts_score_cards(const HeartsRules *rules, HeartsCards taken) {
  return hearts_cards_penalty(taken) + jack_points(rules, taken);
}

static int moon_points(const HeartsRules *rules, gboolean shooter) {
  return (shooter ? 0 : HEARTS_MOON_POINTS) - (rules->moon_subtracts ? HEARTS_MOON_POINTS : 0);
}

void hearts_score_hand(const HeartsRules *rules, const HeartsCards taken[HEARTS_N_SEATS],
                       int scores[HEARTS_N_SEATS]) {
  HeartsSeat shooter = hearts_score_shooter(taken);
  HEARTS_FOR_EACH_SEAT (seat) {
    if (shooter != HEARTS_NO_SEAT)
      scores[seat] = moon_points(rules, seat == shooter) + jack_points(rules, taken[seat]);
    else if (rules->no_trick_bonus && !taken[seat])
      scores[seat] = HEARTS_NO_TRICK_POINTS;
    else
      scores[seat] = hearts_score_cards(rules, taken[seat]);
  }
}

HeartsSeats hearts_score_lowest(const int scores[HEARTS_N_SEATS]) {
  int lowest = G_MAXINT;
  HEARTS_FOR_EACH_SEAT (seat)
    lowest = MIN(lowest, scores[seat]);

  HeartsSeats seats = 0;
  HEARTS_FOR_EACH_SEAT (seat)
    if (scores[seat] == lowest)
      seats |= HEARTS_SEAT(seat);
  return seats;
}

HeartsSeats hearts_score_winners(const HeartsRules *rules, const int totals[HEARTS_N_SEATS]) {
  gboolean reached = FALSE;
  HEARTS_FOR_EACH_SEAT (seat)
    reached |= totals[seat] >= rules->target;

  HeartsSeats lowest = hearts_score_lowest(totals);
  gboolean tied = (lowest & (lowest - 1)) != 0;
  return reached && !(tied && rules->ties_play_on) ? lowest : 0;
}
