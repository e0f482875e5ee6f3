/* A finished hand and the verdicts on its moments, which are its actions in the order of
 * rules/history.h. They are worked out one at a time on a worker thread, once they are wanted.
 * Emits "changed" after each, and on stopping or starting. */
#pragma once

#include "coach/luck.h"
#include "rules/history.h"
#include "rules/record.h"

#define HEARTS_TYPE_REVIEW (hearts_review_get_type())
G_DECLARE_FINAL_TYPE(HeartsReview, hearts_review, HEARTS, REVIEW, GObject)

/* Starts on South's moments, and on what Expert scores from there against `level`. */
HeartsReview *hearts_review_new(const HeartsRecordedHand *hand, HeartsLevel level,
                                HeartsEffort effort);

const HeartsRecordedHand *hearts_review_get_hand(HeartsReview *self);
HeartsLevel hearts_review_get_level(HeartsReview *self);

int hearts_review_get_n_moments(HeartsReview *self);
const HeartsAction *hearts_review_get_action(HeartsReview *self, int moment);

/* NULL until it has been worked out. */
const HeartsVerdict *hearts_review_get_verdict(HeartsReview *self, int moment);

/* Whether the seat had a real choice at this moment, as far as is known yet. */
gboolean hearts_review_is_choice(HeartsReview *self, int moment);

/* Puts `moment`, unless that is -1, and then all of `seat`, ahead of the rest of the work. */
void hearts_review_want(HeartsReview *self, HeartsSeat seat, int moment);

/* Stopping keeps the verdicts so far, and starting again carries on from them. */
void hearts_review_set_stopped(HeartsReview *self, gboolean stopped);
gboolean hearts_review_get_stopped(HeartsReview *self);

/* One seat's hand in figures. */
typedef struct {
  double progress;  /* 0 to 1 */
  gboolean weighed; /* whether the next two are known */
  double expected;  /* at the seat's first turn, with best play */
  HeartsLuck luck;
  gboolean graded; /* whether the next two are final */
  double given_away;
  int costliest;     /* a moment, or -1 if none cost anything */
  gboolean replayed; /* whether the next is known */
  int expert_score;
} HeartsReport;

HeartsReport hearts_review_get_report(HeartsReview *self, HeartsSeat seat);
