/* What a deal was worth, apart from how the player used it. */
#pragma once

#include "ai/expert/search.h"
#include "rules/hand.h"
#include "rules/setup.h"

typedef enum {
  HEARTS_LUCK_GOOD,
  HEARTS_LUCK_AVERAGE,
  HEARTS_LUCK_POOR
} HeartsLuck;

/* How good cards are that promise `expected` tenths of a point against the table's average. */
HeartsLuck hearts_luck_of(const HeartsShape *shape, int expected);

/* Plays the deal of `hand` again with Expert at `seat` and `lineup` at the others, each from its
 * own view, and returns that hand. Expert's first `n_known` choices are taken to be those in
 * `hand`. */
HeartsHand hearts_luck_replay(const HeartsHand *hand, HeartsSeat seat, int n_known,
                              HeartsLineup lineup, const HeartsSearch *search);
