/* Layouts of the hidden cards that fit a view, each exactly as likely as any other. They are
 * counted, never tried and rejected, so a draw takes the same short time however tight the fit. */
#pragma once

#include "ai/random.h"

/* Six-handed layouts number up to 2⁸³. */
typedef struct {
  guint64 high, low;
} HeartsLayoutCount;

/* Its fields are private. */
typedef struct {
  int n_seats;
  HeartsCards known[HEARTS_MAX_SEATS]; /* cards that only this seat can hold */
  int room[HEARTS_MAX_SEATS];          /* how many more it needs */
  int strides[HEARTS_MAX_SEATS];       /* what one card of its room adds to an index of `ways` */
  int n_cards;
  guint8 cards[HEARTS_N_CARDS];   /* the rest, dealt from the last to the first */
  guint8 holders[HEARTS_N_CARDS]; /* the seats that may hold each of those */
  int n_ways;
  HeartsLayoutCount *ways; /* by the room left in each hand; under 1 MB */
} HeartsSampler;

/* Prepares for a view in any phase. Clear it afterwards. */
void hearts_sampler_init(HeartsSampler *sampler, const HeartsView *view);

/* How many layouts fit: at least one. */
HeartsLayoutCount hearts_sampler_count(const HeartsSampler *sampler);

/* Draws what each seat holds now; the view's own seat gets `held`. During the pass the others get
 * the cards that they were dealt. Several threads may draw from one sampler. */
void hearts_sampler_draw(const HeartsSampler *sampler, HeartsRandom *random,
                         HeartsCards hands[HEARTS_MAX_SEATS]);

void hearts_sampler_clear(HeartsSampler *sampler);
