/* One moment of a review as it is shown, and its words. */
#pragma once

#include "coach/review.h"
#include "ui/table/narration.h"

typedef struct {
  HeartsHand before;
  HeartsAction action;
  const HeartsVerdict *verdict; /* the review's, or NULL while it has none */
  HeartsCards advised;          /* Expert's choice, if there was a real one */
} HeartsMoment;

HeartsMoment hearts_moment_of(HeartsReview *review, int number);

static inline const HeartsView *hearts_moment_view(const HeartsMoment *moment) {
  return &moment->before.views[moment->action.seat];
}

/* A number of points to one decimal place. */
char *hearts_words_tenths(double number);

/* The names of cards, for a screen reader. */
char *hearts_words_cards(HeartsCards cards);

/* "The pass" or "Trick 3". */
char *hearts_moment_stage(const HeartsMoment *moment);

/* Who passes or plays what. If `spoken`, cards have their names and not their symbols. */
char *hearts_moment_deed(const HeartsMoment *moment, HeartsNames names, gboolean spoken);

/* What the grade means here, or "". */
char *hearts_moment_remark(const HeartsMoment *moment);

/* Expert's choice, and the reason for it; "" if there is none. */
char *hearts_moment_advice(const HeartsMoment *moment, gboolean spoken);
char *hearts_moment_reason(const HeartsMoment *moment, HeartsNames names);

/* All of those, to be spoken. */
char *hearts_moment_narrate(const HeartsMoment *moment, HeartsNames names);
