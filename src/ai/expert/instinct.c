#include "ai/expert/instinct.h"

#include "ai/expert/candidates.h"

enum {
  /* A choice is plausible unless it is e^4 times less likely than the favourite. */
  PLAUSIBLE_DOUBT = 4 * 256
};

HeartsCards hearts_instinct_check(const HeartsView *view, HeartsCards habit) {
  HeartsNetwork network = hearts_network_shipped(&view->stakes.rules);
  HeartsSearchContext context;
  HeartsCandidate candidates[HEARTS_MAX_CANDIDATES];
  hearts_search_context_init(&context, &network, view);
  int count = hearts_candidates_list(&context, candidates);
  for (int i = 0; i < count && candidates[i].doubt < PLAUSIBLE_DOUBT; i++)
    if (!(habit & ~candidates[i].equals))
      return habit;
  return candidates[0].cards;
}
