#include "rating/choice.h"

#include "coach/explanation.h"
#include "store/statistics.h"

#include <math.h>

/* The rating's file has a column for each topic, in their order. */
G_STATIC_ASSERT((int)HEARTS_N_TOPICS == (int)HEARTS_RATED_TOPICS);

enum {
  /* The least cost of a Blunder. No choice loses more than such a one. */
  BLUNDER_COST = 50,
  BLUNDER_LOSS = 100,
  /* The coach lists only the best few passes, so they cannot tell what is at stake. */
  PASS_STAKE = 60,
};

gboolean hearts_rules_are_rated(const HeartsRules *rules) {
  return hearts_variant_of(rules) == 0;
}

HeartsRatedChoice hearts_rated_choice_of(const HeartsVerdict *verdict) {
  const HeartsAnalysis *analysis = &verdict->analysis;
  HeartsRatedChoice choice = {.pass = analysis->view.phase == HEARTS_PHASE_PASSING,
                              .n_options = analysis->n_options,
                              .chosen = verdict->chosen};
  for (int i = 0; i < analysis->n_options; i++)
    choice.costs[i] = lround(BLUNDER_COST * hearts_cost_weight(hearts_view_shape(&analysis->view),
                                                               hearts_analysis_cost(analysis, i),
                                                               analysis->unit));
  if (verdict->grade >= HEARTS_GRADE_SLIP)
    choice.topic = hearts_verdict_topic(verdict);
  return choice;
}

static double loss_of(int cost) {
  return BLUNDER_LOSS * sqrt((double)MIN(cost, BLUNDER_COST) / BLUNDER_COST);
}

static double stake_of(const HeartsRatedChoice *choice) {
  double sum = 0;
  for (int i = 0; i < choice->n_options; i++)
    sum += loss_of(choice->costs[i]);
  return choice->pass ? PASS_STAKE : sum / choice->n_options;
}

void hearts_rated_hand_add(HeartsRatedHand *hand, const HeartsRatedChoice *choice) {
  int cost = choice->costs[choice->chosen];
  hand->choices++;
  hand->loss += lround(loss_of(cost));
  hand->stake += lround(stake_of(choice));
  if (hearts_grade_of_cost(cost, HEARTS_UNIT_POINTS) >= HEARTS_GRADE_SLIP)
    hand->errors[choice->topic] += cost;
}

HeartsRatedHand hearts_rated_hand_of(HeartsReview *review, HeartsTurns assisted) {
  HeartsRatedHand hand = {hearts_key_abridge(&hearts_review_get_hand(review)->key)};
  for (int moment = 0; moment < hearts_review_get_n_moments(review); moment++) {
    if (hearts_review_get_action(review, moment)->seat != hearts_review_get_own_seat(review))
      continue;
    const HeartsVerdict *verdict = hearts_review_get_verdict(review, moment);
    if (!hearts_grade_counts(verdict->grade) ||
        (assisted >> hearts_turn_of(&verdict->analysis.view) & 1))
      continue;
    HeartsRatedChoice choice = hearts_rated_choice_of(verdict);
    hearts_rated_hand_add(&hand, &choice);
  }
  return hand;
}
