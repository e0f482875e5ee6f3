#include "coach/match-report.h"

#include <math.h>

enum {
  RECURRING_ERRORS = 3,
  RECURRING_HANDS = 2
};

void hearts_match_report_add_hand(HeartsMatchReport *report, const HeartsHandReport *hand,
                                  const HeartsResult *result) {
  report->hands++;
  report->score += hand->score;
  report->expert_score += hand->expert_score;
  report->expected += hand->expected;
  HEARTS_FOR_EACH_SEAT (seat, report->shape)
    report->table_score += result->scores[seat];
  for (HeartsUnit unit = 0; unit < HEARTS_N_UNITS; unit++)
    report->given_away[unit] += hand->given_away[unit];
}

static double weight_of(const HeartsMatchReport *report, const HeartsCostlyMoment *moment) {
  return hearts_cost_weight(report->shape, moment->cost, moment->unit);
}

static void rank(HeartsMatchReport *report, const HeartsCostlyMoment *moment) {
  int place = report->n_costliest;
  for (; place > 0 && weight_of(report, moment) > weight_of(report, &report->costliest[place - 1]);
       place--)
    if (place < HEARTS_COSTLY_MOMENTS)
      report->costliest[place] = report->costliest[place - 1];
  if (place < HEARTS_COSTLY_MOMENTS)
    report->costliest[place] = *moment;
  report->n_costliest = MIN(report->n_costliest + 1, HEARTS_COSTLY_MOMENTS);
}

void hearts_match_report_add_moment(HeartsMatchReport *report, const HeartsCostlyMoment *moment) {
  HeartsTopicErrors *errors = &report->topics[moment->topic];
  errors->count++;
  errors->hands += errors->last_hand != moment->hand;
  errors->last_hand = moment->hand;
  errors->given_away[moment->unit] += moment->cost;
  rank(report, moment);
}

int hearts_match_report_outcome(const HeartsMatchReport *report) {
  return lround(10 * (report->score - (double)report->table_score / report->shape->n_seats));
}

int hearts_match_report_chance(const HeartsMatchReport *report) {
  return hearts_match_report_outcome(report) - report->expected -
         report->given_away[HEARTS_UNIT_POINTS];
}

/* A sum of deals spreads with the root of their number, so this is as rare as in a single hand. */
HeartsLuck hearts_match_report_luck(const HeartsMatchReport *report) {
  return hearts_luck_of(report->shape, lround(report->expected / sqrt(MAX(report->hands, 1))));
}

static double weight_if_recurring(const HeartsShape *shape, const HeartsTopicErrors *errors) {
  if (errors->count < RECURRING_ERRORS || errors->hands < RECURRING_HANDS)
    return 0;
  return hearts_cost_weight(shape, errors->given_away[HEARTS_UNIT_POINTS], HEARTS_UNIT_POINTS) +
         hearts_cost_weight(shape, errors->given_away[HEARTS_UNIT_PERCENT], HEARTS_UNIT_PERCENT);
}

HeartsTopic hearts_match_report_recurring(const HeartsMatchReport *report) {
  HeartsTopic worst = HEARTS_TOPIC_NONE;
  double most = 0;
  for (HeartsTopic topic = HEARTS_TOPIC_NONE + 1; topic < HEARTS_N_TOPICS; topic++) {
    double weight = weight_if_recurring(report->shape, &report->topics[topic]);
    if (weight > most) {
      worst = topic;
      most = weight;
    }
  }
  return worst;
}
