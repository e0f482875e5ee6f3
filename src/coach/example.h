/* One typical way that the hidden cards could lie, played out after each of two choices. It is
 * drawn from the seat's view like any other world, and knows nothing of the real deal. */
#pragma once

#include "coach/analysis.h"
#include "rules/hand.h"

typedef struct {
  HeartsCards cards; /* the choice */
  /* The hand when play begins, for a pass; or as it stands just before the choice. */
  HeartsTricks start;
  HeartsCards hands[HEARTS_MAX_SEATS];
  /* All the cards of the hand, from the first, until no point is left to take. */
  HeartsPlay plays[HEARTS_N_CARDS];
  int n_plays;
  int scores[HEARTS_MAX_SEATS];
  HeartsSeats shooters; /* the side that shoots the moon, if any */
} HeartsLine;

typedef struct {
  HeartsView view;
  HeartsLine lines[2]; /* after the worse choice, and after the best */
} HeartsExample;

/* For `cards`, which belong to an option other than the first of an analysis made with `search`.
 * It takes under a millisecond. */
HeartsExample hearts_example_find(const HeartsSearch *search, const HeartsAnalysis *analysis,
                                  HeartsCards cards);
