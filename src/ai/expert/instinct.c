#include "ai/expert/instinct.h"

#include "ai/expert/candidates.h"
#include "ai/expert/fixed-point.h"

enum {
  /* Only so many of the likeliest choices are plausible, and none that the policy finds e^6 times
   * less likely than its favourite. */
  PLAUSIBLE_PLAYS = 2,
  PLAUSIBLE_PASSES = 6,
  PLAUSIBLE_DOUBT = 6 * 256,
};

HeartsCards hearts_instinct_choose(const HeartsView *view, guint64 seed, int temperature) {
  HeartsNetwork network = hearts_network_shipped(&view->stakes.rules);
  HeartsSearchContext context;
  HeartsCandidate candidates[HEARTS_MAX_CANDIDATES];
  hearts_search_context_init(&context, &network, view);
  int count = hearts_candidates_list(&context, candidates);
  count = MIN(count, context.state.passing ? PLAUSIBLE_PASSES : PLAUSIBLE_PLAYS);

  /* Each takes the place of the one drawn so far by its share of the weight so far. */
  HeartsRandom random = hearts_random_for_view(view, seed);
  int drawn = 0;
  guint64 total = HEARTS_CERTAIN;
  for (int i = 1; i < count && candidates[i].doubt < PLAUSIBLE_DOUBT; i++) {
    guint64 weight = hearts_decay(candidates[i].doubt * 256 / temperature);
    total += weight;
    if (hearts_random_below(&random, total) < weight)
      drawn = i;
  }
  return candidates[drawn].cards;
}
