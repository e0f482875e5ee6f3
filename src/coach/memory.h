/* What a player with a perfect memory would know, from one seat's view alone. */
#pragma once

#include "rules/view.h"

typedef struct {
  HeartsCards out;               /* in the other hands */
  HeartsCards left_out;          /* of the deck at this table */
  guint voids[HEARTS_MAX_SEATS]; /* bit n: suit n is out, but not in this other seat */
  HeartsSeat receiver;           /* of the pass */
  HeartsCards kept, played;      /* the passed cards, by what it has done with them */
} HeartsMemory;

HeartsMemory hearts_memory_of(const HeartsView *view);
