/* One moment of a review as it is shown, and its words. */
#pragma once

#include "coach/review.h"
#include "ui/table/narration.h"

typedef struct {
  HeartsHand before;
  HeartsAction action;
  HeartsSeat own;               /* where the player sat */
  const HeartsVerdict *verdict; /* the review's, or NULL while it has none */
  HeartsCards advised;          /* the coach's choice, if there was a real one */
} HeartsMoment;

HeartsMoment hearts_moment_of(HeartsReview *review, int number);

static inline const HeartsView *hearts_moment_view(const HeartsMoment *moment) {
  return &moment->before.views[moment->action.seat];
}

/* The number of a play's trick, from 1. */
int hearts_moment_trick(const HeartsMoment *moment);

/* "The pass" or "Trick 3". */
char *hearts_moment_stage(const HeartsMoment *moment);

/* Who passes or plays what. */
char *hearts_moment_deed(const HeartsMoment *moment, HeartsNames names);

/* What the choice cost, or the credit for finding it; or "". */
char *hearts_moment_remark(const HeartsMoment *moment);

/* The coach's choice, and its explanation; "" if there is none. */
char *hearts_moment_advice(const HeartsMoment *moment);
char *hearts_moment_reason(const HeartsMoment *moment, HeartsNames names);

/* The choice that an example would set against the coach's; 0 if there is none worth showing. */
HeartsCards hearts_moment_contrast(const HeartsMoment *moment);

/* All of those words, to be spoken. */
char *hearts_moment_narrate(const HeartsMoment *moment, HeartsNames names);
