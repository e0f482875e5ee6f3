/* Draws worlds that fit a view. A world comes up more often the better the belief thinks of it,
 * and less often if a seat in it has thrown a card while keeping an equal one above it. */
#pragma once

#include "ai/expert/belief.h"
#include "ai/expert/tells.h"
#include "ai/sampler.h"

typedef struct {
  const HeartsSearchContext *context;
  HeartsSampler sampler;
  HeartsBelief belief;
  HeartsTells tells[HEARTS_MAX_SEATS];
  int habit_chances[HEARTS_MAX_SEATS]; /* that each seat plays by habit, out of HEARTS_CERTAIN */
} HeartsBeliefSampler;

/* `context` must outlive it. Clear it afterwards. */
void hearts_belief_sampler_init(HeartsBeliefSampler *self, const HeartsSearchContext *context);
void hearts_belief_sampler_clear(HeartsBeliefSampler *self);

/* Draws `count` worlds. Each after the first is made by stirring the one before, which is quicker
 * and leaves them somewhat alike. During the pass nobody has passed in them yet, and the next seat
 * is on turn. Several threads may draw at once. */
void hearts_belief_sampler_draw(const HeartsBeliefSampler *self, HeartsRandom *random,
                                HeartsWorld *worlds, int count);
