/* Plays seeded matches, and keeps the positions that make puzzles until each theme has its share.
 */
#pragma once

#include "mine/judge.h"

typedef struct {
  char *seed;
  int n_matches;      /* how many have been mined */
  GPtrArray *puzzles; /* of HeartsPuzzle */
} HeartsMiner;

HeartsMiner *hearts_miner_new(const char *seed);
void hearts_miner_free(HeartsMiner *miner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeartsMiner, hearts_miner_free)

/* Mines the next match. */
void hearts_miner_step(HeartsMiner *miner);

/* Gives each puzzle the difficulty that it has for today's players, and drops those that fail a
 * trial up to `last`. Mining on fills their places. */
void hearts_miner_update(HeartsMiner *miner, HeartsTrial last);

/* The text of the puzzles, sorted by theme and difficulty, under a line that says how far the
 * mining has come. */
char *hearts_miner_format(const HeartsMiner *miner);

/* Reads such a text. Mining on from it gives what mining without a break would. */
HeartsMiner *hearts_miner_parse(GBytes *text, GError **error);
