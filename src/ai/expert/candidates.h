/* The plays and passes that the policy thinks worth weighing. */
#pragma once

#include "ai/expert/search-context.h"
#include "ai/expert/search.h"

typedef struct {
  HeartsCards cards;
  HeartsCards equals; /* as in HeartsOption */
  int doubt;          /* how much less likely than the favourite: a natural log, in 1/256 */
} HeartsCandidate;

/* Lists every distinct play, or the likeliest passes and `own_pass` if that is not empty. The
 * policy's favourite comes first. Returns how many. */
int hearts_candidates_list(const HeartsSearchContext *context, HeartsCards own_pass,
                           HeartsCandidate candidates[HEARTS_MAX_OPTIONS]);
