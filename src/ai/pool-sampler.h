/* The sampler for a table of four, where a hidden card lies in one of a few pools by who may hold
 * it. See sampler.h for what its functions promise. */
#pragma once

#include "ai/random.h"

enum {
  /* One for each pair of the three other seats. */
  HEARTS_N_POOLS = 3,
  /* Three pools with 39 cards between them can be cut in at most 14³ ways. */
  HEARTS_MAX_SPLITS = 14 * 14 * 14,
};

/* A plain value of 22 kB. Its fields are private. */
typedef struct {
  HeartsSeat seat;
  HeartsCards known[HEARTS_MAX_SEATS]; /* cards that only this seat can hold */
  int room[HEARTS_N_POOLS];            /* how many more each of the others needs */
  HeartsCards shared[HEARTS_N_POOLS];  /* cards that only other i or the next other can hold */
  int n_shared[HEARTS_N_POOLS];
  HeartsCards open; /* cards that all three can hold */
  int n_splits;
  guint64 layouts[HEARTS_MAX_SPLITS]; /* running total, by split of the shared cards */
} HeartsPoolSampler;

void hearts_pool_sampler_init(HeartsPoolSampler *sampler, const HeartsView *view);

guint64 hearts_pool_sampler_count(const HeartsPoolSampler *sampler);

void hearts_pool_sampler_draw(const HeartsPoolSampler *sampler, HeartsRandom *random,
                              HeartsCards hands[HEARTS_MAX_SEATS]);
