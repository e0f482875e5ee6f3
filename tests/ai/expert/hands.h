/* Seeded positions for Expert's tests. */
#pragma once

#include "ai/positions.h"

/* A hand at `table` ("players=5", or "" for a standard one), under random options besides and half
 * the time in a match, after `n_actions` passes and plays by Expert's network. At most 47, so that
 * someone must still act. */
HeartsHand test_expert_hand(GRand *rand, const char *table, int n_actions);

/* Adds a test under `path` for each kind of table, which it is given as its data. */
void test_expert_add_for_tables(const char *path, GTestDataFunc test);
