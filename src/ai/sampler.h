/* Layouts of the hidden cards that fit a view, each exactly as likely as any other. They are
 * counted, never tried and rejected, so a draw takes the same short time however tight the fit. */
#pragma once

#include "ai/card-sampler.h"
#include "ai/pool-sampler.h"

/* Its fields are private. A table of four has a method of its own, which is far quicker to set up.
 */
typedef struct {
  gboolean by_pools;
  union {
    HeartsPoolSampler pools;
    HeartsCardSampler cards;
  };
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
