/* From the coach's verdicts to a rated hand. docs/rating.md gives the method. */
#pragma once

#include "coach/review.h"
#include "store/rated-hands.h"

/* One real choice. Costs are in tenths of a point, and a percent of the chance to win is five. */
typedef struct {
  gboolean pass;
  int n_options, chosen;
  int costs[HEARTS_MAX_OPTIONS];
  HeartsTopic topic; /* of the error, if it is a Slip or worse */
} HeartsRatedChoice;

/* Whether hands under these rules are rated: four players, each for themselves, with 26 points. */
gboolean hearts_rules_are_rated(const HeartsRules *rules);

/* The choice of a verdict whose grade counts. */
HeartsRatedChoice hearts_rated_choice_of(const HeartsVerdict *verdict);

/* Adds a choice's loss, which is its cost with the large ones damped, and its stake, which is the
 * loss to be expected of a card picked blindly. */
void hearts_rated_hand_add(HeartsRatedHand *hand, const HeartsRatedChoice *choice);

/* The player's real choices but for the `assisted` ones, once the review has graded them all. */
HeartsRatedHand hearts_rated_hand_of(HeartsReview *review, HeartsTurns assisted);
