/* Scoring a hand and ending a match. Partners get the same score, that of their pooled tricks.
 * Scores and totals are 0 for seats that the table lacks. */
#pragma once

#include "rules/rules.h"

enum {
  HEARTS_NO_TRICK_POINTS = -5
};

/* What everyone knows before the cards are dealt. */
typedef struct {
  HeartsRules rules;
  HeartsDirection direction;
  gboolean in_match;            /* FALSE: the hand stands alone, as in practice */
  int totals[HEARTS_MAX_SEATS]; /* before this hand */
} HeartsStakes;

/* The side that took every penalty card, or no seats. */
HeartsSeats hearts_score_shooters(const HeartsShape *shape,
                                  const HeartsCards taken[HEARTS_MAX_SEATS]);

/* What a finished hand's moon is worth: all the points, or twice that for the sun. 0 without one.
 */
int hearts_score_moon_points(const HeartsRules *rules, const HeartsCards taken[HEARTS_MAX_SEATS]);

/* Whether a finished hand has a moon that comes off the shooters' score. If not, a moon is added to
 * the others'. */
gboolean hearts_score_moon_subtracts(const HeartsStakes *stakes,
                                     const HeartsCards taken[HEARTS_MAX_SEATS]);

/* The scores of a finished hand. */
void hearts_score_hand(const HeartsStakes *stakes, const HeartsCards taken[HEARTS_MAX_SEATS],
                       int scores[HEARTS_MAX_SEATS]);

/* The totals after a hand with these scores. Under `exact-target` they are not always the sums. */
void hearts_score_totals(const HeartsStakes *stakes, const int scores[HEARTS_MAX_SEATS],
                         int totals[HEARTS_MAX_SEATS]);

/* The seats with the lowest score. */
HeartsSeats hearts_score_lowest(const HeartsShape *shape, const int scores[HEARTS_MAX_SEATS]);

/* The seats that have won a match with these totals; none if it goes on. */
HeartsSeats hearts_score_winners(const HeartsRules *rules, const int totals[HEARTS_MAX_SEATS]);
