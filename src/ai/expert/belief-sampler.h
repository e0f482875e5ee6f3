/* Draws worlds that fit a view. The belief network makes a world come up more often the better it
 * explains the passes and plays seen. */
#pragma once

#include "ai/expert/search-context.h"
#include "ai/sampler.h"

typedef struct {
  const HeartsSearchContext *context;
  HeartsSampler sampler;
  HeartsCards played_by[HEARTS_MAX_SEATS];
  gint32 scores[HEARTS_MAX_READINGS * HEARTS_WIDTH]; /* the belief's, softened, in 1/256 */
  HeartsBeliefSeat seats[HEARTS_MAX_SEATS];          /* where the other seats' scores are */
  int habit_chances[HEARTS_MAX_SEATS]; /* that each seat plays by habit, out of HEARTS_CERTAIN */
} HeartsBeliefSampler;

/* `context` must outlive it. Clear it afterwards. */
void hearts_belief_sampler_init(HeartsBeliefSampler *belief, const HeartsSearchContext *context);
void hearts_belief_sampler_clear(HeartsBeliefSampler *belief);

/* Draws a world. During the pass nobody has passed in it yet, and the next seat is on turn.
 * Several threads may draw at once. */
void hearts_belief_sampler_draw(const HeartsBeliefSampler *belief, HeartsRandom *random,
                                HeartsWorld *world);
