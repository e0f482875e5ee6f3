/* The belief network's reading of the other seats at one of a seat's turns. */
#pragma once

#include "ai/expert/search-context.h"

typedef struct {
  gint32 scores[HEARTS_MAX_READINGS * HEARTS_WIDTH]; /* softened, in 1/256 */
  HeartsBeliefSeat seats[HEARTS_MAX_SEATS];          /* where the other seats' scores are */
} HeartsBelief;

/* Reads the hand as it stood at `state`, where the searching seat was on turn with `holding`.
 * During the pass every layout is as likely as any other. */
void hearts_belief_read(HeartsBelief *belief, const HeartsSearchContext *context,
                        const HeartsPublicState *state, const HeartsHolding *holding);

/* What it adds to a layout's log chance, in 1/256, that `seat` holds `cards`. */
int hearts_belief_score(const HeartsBelief *belief, HeartsSeat seat, HeartsCards cards);

/* The log odds, in 1/256, that `seat` plays by habit. */
int hearts_belief_habit_odds(const HeartsBelief *belief, HeartsSeat seat);
