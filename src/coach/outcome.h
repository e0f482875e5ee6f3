/* What happened to one seat in one play-out: the record that figures and reasons are drawn from. */
#pragma once

#include "ai/expert/world.h"

/* A trick that the seat or its partner won. */
typedef struct {
  gint8 card;         /* with which */
  guint8 hearts;      /* what the hearts in it cost */
  guint8 high_spades; /* what K♠ and A♠ in it cost */
  guint8 queen : 1;   /* Q♠ was in it */
  guint8 led : 1;     /* the seat was on lead */
  guint8 now : 1;     /* it is the trick that the seat was choosing for */
  guint8 by_partner : 1;
} HeartsWin;

typedef struct {
  HeartsCards taken;  /* by the seat's side, in the whole hand */
  HeartsCards thrown; /* the cards that the seat went on to discard */
  int chance;         /* to win the match afterwards, out of HEARTS_CERTAIN; 0 in practice */
  gint16 scores[HEARTS_MAX_SEATS];
  guint8 shooters; /* the side that shot the moon, if any */
  guint8 winners;  /* of the match, if this hand ends it */
  guint8 twins;    /* of its world */
  gint8 n_wins;
  HeartsWin wins[HEARTS_MAX_HAND_SIZE]; /* from the choice on */
} HeartsOutcome;

/* The outcome for the owner of `view` of a play-out from there that ended as `end`. */
HeartsOutcome hearts_outcome_of(const HeartsView *view, const HeartsWorld *end);

/* The score of the view's seat less the table's average. */
double hearts_outcome_points(const HeartsOutcome *outcome, const HeartsView *view);

static inline gboolean hearts_outcome_shoots(const HeartsOutcome *outcome, HeartsSeat seat) {
  return (outcome->shooters & HEARTS_SEAT(seat)) != 0;
}

/* One choice, and its outcome in each of the first `count` worlds. */
typedef struct {
  HeartsCards cards;
  const HeartsOutcome *outcomes;
  int count;
} HeartsOutcomes;

/* A mean, built up a value at a time from zeros. */
typedef struct {
  int count;
  double sum, squares;
  int twins; /* the sum, over the values, of how many others are copies of each */
} HeartsMean;

/* Adds what came of a world that has `twins`. */
void hearts_mean_add(HeartsMean *mean, double value, int twins);
double hearts_mean_get(const HeartsMean *mean);

/* How many independent values it is as good as. A copy tells nothing new. */
double hearts_mean_worth(const HeartsMean *mean);

/* Its standard error. */
double hearts_mean_error(const HeartsMean *mean);
