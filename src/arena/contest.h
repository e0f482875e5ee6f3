/* A contest between two players: its rounds, shared out among jobs and kept in a log. */
#pragma once

#include "arena/round.h"

typedef struct {
  const char *commands[HEARTS_N_CONTESTANTS];
  HeartsTerms terms;
  int n_rounds;
  int jobs;        /* 0 is one for each core. Each has its own two engines. */
  int patience;    /* how many seconds an answer may take */
  const char *log; /* or NULL */
  void (*progress)(int n_played, int n_rounds); /* or NULL. Called by one job at a time. */
} HeartsContest;

/* Plays the rounds that the log lacks, and fills in all of them. `rounds` must begin as zeros.
 * After a failure it holds, as the log does, those that were finished. */
gboolean hearts_contest_run(const HeartsContest *contest, HeartsRound *rounds, GError **error);
