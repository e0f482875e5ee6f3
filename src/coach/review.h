/* A finished hand and the verdicts on its moments, which are its actions in the order of
 * rules/history.h. They are worked out one at a time on a worker thread, once they are wanted.
 *
 * Properties:
 *   stopped   whether the work is held up. Starting again carries on from the verdicts so far.
 *   n-done    how many verdicts and replays are known; it rises with each
 */
#pragma once

#include "coach/hand-report.h"
#include "rules/history.h"
#include "rules/record.h"

#define HEARTS_TYPE_REVIEW (hearts_review_get_type())
G_DECLARE_FINAL_TYPE(HeartsReview, hearts_review, HEARTS, REVIEW, GObject)

/* Starts on the moments of the player, who sat at `own`, and on what Expert scores from there
 * against `lineup`. */
HeartsReview *hearts_review_new(const HeartsRecordedHand *hand, HeartsSeat own, HeartsLineup lineup,
                                const HeartsSearch *search);

const HeartsRecordedHand *hearts_review_get_hand(HeartsReview *self);
HeartsSeat hearts_review_get_own_seat(HeartsReview *self);
HeartsLineup hearts_review_get_lineup(HeartsReview *self);
const HeartsSearch *hearts_review_get_search(HeartsReview *self);
int hearts_review_get_n_moments(HeartsReview *self);
const HeartsAction *hearts_review_get_action(HeartsReview *self, int moment);

/* NULL until it has been worked out. */
const HeartsVerdict *hearts_review_get_verdict(HeartsReview *self, int moment);

/* Whether the seat had a real choice at this moment, as far as is known yet. */
gboolean hearts_review_is_choice(HeartsReview *self, int moment);

/* Puts `moment`, unless that is −1, and then all of `seat`, ahead of the rest of the work. */
void hearts_review_want(HeartsReview *self, HeartsSeat seat, int moment);

void hearts_review_set_stopped(HeartsReview *self, gboolean stopped);
gboolean hearts_review_get_stopped(HeartsReview *self);

/* One seat's hand in figures, as far as they are known. */
HeartsHandReport hearts_review_get_report(HeartsReview *self, HeartsSeat seat);
