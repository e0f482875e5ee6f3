/* The reviews that were used last, so that a hand is reviewed once, wherever it is shown. */
#pragma once

#include "coach/review.h"

enum {
  HEARTS_REVIEWS_KEPT = 48
};

#define HEARTS_TYPE_REVIEW_CACHE (hearts_review_cache_get_type())
G_DECLARE_FINAL_TYPE(HeartsReviewCache, hearts_review_cache, HEARTS, REVIEW_CACHE, GObject)

HeartsReviewCache *hearts_review_cache_new(void);

/* Sets the search of later reviews. It begins as the coach's own. */
void hearts_review_cache_set_search(HeartsReviewCache *self, const HeartsSearch *search);

/* The review of a hand that the player played at `own` against `lineup`, or NULL. */
HeartsReview *hearts_review_cache_find(HeartsReviewCache *self, const HeartsRecordedHand *hand,
                                       HeartsSeat own, HeartsLineup lineup);

/* The same, but it is started if there is none. Keep a reference: a later call may drop it. */
HeartsReview *hearts_review_cache_get(HeartsReviewCache *self, const HeartsRecordedHand *hand,
                                      HeartsSeat own, HeartsLineup lineup);
