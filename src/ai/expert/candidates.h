/* The plays and passes that the search considers, as the policy ranks them. */
#pragma once

#include "ai/expert/search-context.h"

/* There is room for one more than hearts_candidates_list() gives, such as the player's own pass. */
enum {
  HEARTS_MAX_CANDIDATES = HEARTS_MAX_HAND_SIZE + 1
};

typedef struct {
  HeartsCards cards;  /* the card to play, or the three to pass */
  HeartsCards equals; /* for a play, all the cards that come to the same; for a pass, `cards` */
  int doubt;          /* how much less likely than the favourite: a natural log, in 1/256 */
} HeartsCandidate;

/* Lists every distinct play, or the likeliest passes. The policy's favourite comes first. Returns
 * how many. */
int hearts_candidates_list(const HeartsSearchContext *context,
                           HeartsCandidate candidates[HEARTS_MAX_CANDIDATES]);

/* The form in which a pass would be listed: of neighbouring cards, it gives the highest. */
HeartsCards hearts_candidates_normalize_pass(const HeartsSearchContext *context, HeartsCards pass);
