/* What a contest's rounds come to. */
#pragma once

#include "arena/contest.h"

enum {
  /* With fewer there is no telling how much they vary. */
  HEARTS_MIN_ROUNDS = 5
};

typedef struct {
  double mean;
  double margin; /* either side of it, for an interval of 95% */
} HeartsEstimate;

/* From single deals: the second player's points a hand less the first's. */
HeartsEstimate hearts_report_lead(const HeartsRound *rounds, int n_rounds);

/* From matches: the first player's share of the wins, in percent. */
HeartsEstimate hearts_report_wins(const HeartsRound *rounds, int n_rounds);

/* The lines that the arena prints. */
char *hearts_report_format(const HeartsContest *contest, const HeartsRound *rounds);
