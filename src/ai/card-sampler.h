/* The sampler for any number of seats. It counts, for every way that the other hands can be partly
 * filled, the ways to deal the remaining cards. See sampler.h for what its functions promise. */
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
} HeartsCardSampler;

void hearts_card_sampler_init(HeartsCardSampler *sampler, const HeartsView *view);

HeartsLayoutCount hearts_card_sampler_count(const HeartsCardSampler *sampler);

void hearts_card_sampler_draw(const HeartsCardSampler *sampler, HeartsRandom *random,
                              HeartsCards hands[HEARTS_MAX_SEATS]);

void hearts_card_sampler_clear(HeartsCardSampler *sampler);
