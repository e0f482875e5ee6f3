/* What a seat's choice between equal cards says of its hand. It changes no trick, so players make
 * it the same way every time. */
#pragma once

#include "ai/expert/world.h"

/* Each set has, for cards that one seat played, the neighbour that would have done as well. */
typedef struct {
  /* Above a card that lost. Nearly everyone throws the highest, so the seat hardly has these. The
   * set is empty once the seat has been caught with one. */
  HeartsCards above_losers;
  /* Above and below a card that led or overtook, where some play the highest and some the lowest.
   */
  HeartsCards above_winners;
  HeartsCards below_winners;
  HeartsCards played; /* the cards themselves */
} HeartsTells;

/* Reads every seat's plays in a view that must act. */
void hearts_tells_read(const HeartsView *view, HeartsTells tells[HEARTS_MAX_SEATS]);
