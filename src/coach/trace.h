/* Where in the play-outs a difference comes from: which tricks, and which of the seat's cards. */
#pragma once

#include "coach/difference.h"

/* Points are those of the difference's event, a world on average, after the worse choice less after
 * the better one. Shares run from 0 to 1. Pairs are the worse choice and then the better.
 * Only the first two figures, and those that say so, include a partner's tricks. */
typedef struct {
  double points;                     /* in all */
  double now;                        /* in the trick being played */
  double partner_now, partner_later; /* in the partner's tricks: this one, and later ones */
  double later[HEARTS_N_CARDS];      /* in later tricks, by the seat's winning card */
  double led[HEARTS_N_CARDS];        /* the part of those in which the seat was on lead */
  double thrown[HEARTS_N_CARDS]; /* how much more often the better choice gets to discard a card */
  double wins_now[2];            /* the share of worlds in which the seat wins this trick */
  double side_wins_now[2];       /* the same for the seat or its partner */
  double points_now[2];          /* all the points that it takes in this trick */

  /* Of the worlds in which an opponent shoots only after the worse choice, the share in which the
   * better one takes its first point in this trick, or later with each card. */
  double stopped_now, stopped_by[HEARTS_N_CARDS];
} HeartsTrace;

HeartsTrace hearts_trace_of(const HeartsView *view, const HeartsOutcomes *worse,
                            const HeartsOutcomes *better, HeartsEvent event);

/* The card of `among` with the highest figure in one of those arrays; HEARTS_NO_CARD of none. */
HeartsCard hearts_trace_top(const double figures[HEARTS_N_CARDS], HeartsCards among);

/* The sum of such an array over a set of cards. */
double hearts_trace_sum(const double figures[HEARTS_N_CARDS], HeartsCards among);
