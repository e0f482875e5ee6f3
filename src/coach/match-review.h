/* The scored hands of one match, and their reviews. Hands are counted from 1. While the match is
 * watched, those that lack a review get one, one hand at a time.
 *
 * It emits "changed" when a hand is set, and when a hand's review is complete. */
#pragma once

#include "coach/match-report.h"
#include "coach/review-cache.h"

#define HEARTS_TYPE_MATCH_REVIEW (hearts_match_review_get_type())
G_DECLARE_FINAL_TYPE(HeartsMatchReview, hearts_match_review, HEARTS, MATCH_REVIEW, GObject)

/* A match with no hands yet, in which the player sits at `own`. */
HeartsMatchReview *hearts_match_review_new(HeartsReviewCache *cache, const HeartsSetup *setup,
                                           HeartsSeat own);

/* The finished hands of a record, with the player at South. */
HeartsMatchReview *hearts_match_review_new_for_record(HeartsReviewCache *cache,
                                                      const HeartsRecord *record);

/* Adds the next hand's result. Online, that is known before the hand's cards are. */
void hearts_match_review_add_result(HeartsMatchReview *self, const HeartsResult *result);

/* Gives a hand that has a result its cards, unless it has them. No work begins. */
void hearts_match_review_set_hand(HeartsMatchReview *self, int number,
                                  const HeartsRecordedHand *hand);

const HeartsSetup *hearts_match_review_get_setup(HeartsMatchReview *self);
HeartsSeat hearts_match_review_get_own_seat(HeartsMatchReview *self);
const HeartsResult *hearts_match_review_get_results(HeartsMatchReview *self, int *count);

/* NULL for a hand whose cards are not known, and for any other number. */
const HeartsRecordedHand *hearts_match_review_get_hand(HeartsMatchReview *self, int number);

/* The review of such a hand, which is started if need be; NULL likewise. */
HeartsReview *hearts_match_review_open(HeartsMatchReview *self, int number);

/* Whether a hand's review is complete. If so, it sets `report` to the player's. */
gboolean hearts_match_review_get_hand_report(HeartsMatchReview *self, int number,
                                             HeartsHandReport *report);

/* How many hands could be reviewed and are not yet. */
int hearts_match_review_count_waiting(HeartsMatchReview *self);

/* The report on the hands whose reviews are complete. */
HeartsMatchReport hearts_match_review_get_report(HeartsMatchReview *self);

/* Call these in pairs. After the last unwatch, no further hand is begun. */
void hearts_match_review_watch(HeartsMatchReview *self);
void hearts_match_review_unwatch(HeartsMatchReview *self);
