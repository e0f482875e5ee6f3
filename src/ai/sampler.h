/* Layouts of the hidden cards that fit a view, each exactly as likely as any other. They are
 * counted, never tried and rejected, so a draw takes the same short time however tight the fit. */
#pragma once

#include "ai/random.h"

enum {
  HEARTS_N_OTHERS = HEARTS_N_SEATS - 1,
  /* Three pools with 39 cards between them can be cut in at most 14³ ways. */
  HEARTS_MAX_SPLITS = 14 * 14 * 14,
};

/* A plain value of 22 kB. Its fields are private. */
typedef struct {
  HeartsSeat seat;
  HeartsCards known[HEARTS_MAX_SEATS]; /* cards that only this seat can hold */
  int room[HEARTS_N_OTHERS];           /* how many more each of the others needs */
  HeartsCards shared[HEARTS_N_OTHERS]; /* cards that only other i or the next other can hold */
  int n_shared[HEARTS_N_OTHERS];
  HeartsCards open; /* cards that all three can hold */
  int n_splits;
  guint64 layouts[HEARTS_MAX_SPLITS]; /* running total, by split of the shared cards */
} HeartsSampler;

/* Prepares for a view in any phase. */
void hearts_sampler_init(HeartsSampler *sampler, const HeartsView *view);

/* How many layouts fit: at least one. */
guint64 hearts_sampler_count(const HeartsSampler *sampler);

/* Draws what each seat holds now; the view's own seat gets `held`. During the pass the others get
 * the 13 cards that they were dealt. Several threads may draw from one sampler. */
void hearts_sampler_draw(const HeartsSampler *sampler, HeartsRandom *random,
                         HeartsCards hands[HEARTS_MAX_SEATS]);
