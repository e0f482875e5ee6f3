/* What is chosen before a game begins, and the score sheet that follows from it. */
#pragma once

#include "rules/lineup.h"
#include "rules/view.h"

typedef struct {
  HeartsRules rules;
  HeartsLineup lineup; /* which fits the table */
  gboolean practice;   /* one hand, passed as the first hand of a match under `rules` */
} HeartsSetup;

/* One line of the score sheet. Everyone at the table may know all of it. */
typedef struct {
  HeartsDirection direction;
  HeartsCards taken[HEARTS_MAX_SEATS]; /* by each seat itself, also with partners */
  int scores[HEARTS_MAX_SEATS];
  int totals[HEARTS_MAX_SEATS]; /* after this hand */
  HeartsSeats winners;          /* of the match or the practice; none if it goes on */
} HeartsResult;

/* The oldest save format, and version of the online protocol, that can describe a setup. */
int hearts_setup_oldest_format(const HeartsSetup *setup);

/* The stakes of hand number `hand`, counted from 0, after `previous` (zeros for the first). */
HeartsStakes hearts_setup_stakes(const HeartsSetup *setup, int hand, const HeartsResult *previous);

/* The result of a hand that is over. */
HeartsResult hearts_result_of(const HeartsView *view);
