/* Seeded positions for the coach's tests. */
#pragma once

#include "ai/positions.h"
#include "coach/explanation.h"

/* A search that is quick, and still has 32 worlds or more for every option. */
#define TEST_QUICK_SEARCH (&(HeartsSearch){.work = 3000})

/* A hand under random options in which some seat has a real choice. Every other one is late in a
 * match, and one in eight is still to be passed. */
HeartsHand test_choice(GRand *rand);

/* The same under these rules. */
HeartsHand test_choice_at(GRand *rand, const HeartsRules *rules);

/* Tables that between them have every number of seats, every scale of points, and partners. */
enum {
  TEST_N_OTHER_TABLES = 8
};
HeartsRules test_other_table(int number);

/* South is last to a trick that West is winning, and is free to throw Q♠ on it. */
HeartsView test_queen_in_match(int south, int west, int north, int east);

/* The positions of tactics.tsv in turn. FALSE after the last. */
typedef struct {
  char kind[32];
  HeartsCards sound;
  HeartsView view;
} TestTactic;
gboolean test_tactic(int number, TestTactic *tactic);
