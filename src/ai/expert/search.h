/* Expert's search: plays the candidates out in more and more worlds, drops those that fall clearly
 * behind, and chooses among the rest. It judges from one seat's view alone. */
#pragma once

#include "ai/expert/rollouts.h"

enum {
  /* The work that Expert allows itself for a choice. */
  HEARTS_EXPERT_WORK = 80000,
  /* Every candidate is tried in at least this many worlds. */
  HEARTS_FIRST_WORLDS = 32,
};

/* The pass or play for a seat that must act. The same search and view give the same choice on
 * every machine. Safe to call from several threads at once. */
HeartsCards hearts_search(const HeartsSearch *search, const HeartsView *view);

typedef struct {
  int choice; /* the number of the move that Expert makes */
  int work;   /* how much was done */
  int n_play_outs;
} HeartsRace;

/* That search for moves that have had no world yet, leaving their results in `rollouts`. */
HeartsRace hearts_search_race(HeartsRollouts *rollouts);
