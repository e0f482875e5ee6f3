/* How the inputs name the seats, whatever their number: from the one on turn, as at a table of
 * four. */
#pragma once

#include "rules/tricks.h"

/* Three players have no middle seat, five have two, and six have three. */
typedef enum {
  HEARTS_BEARING_OWN,
  HEARTS_BEARING_NEXT,
  HEARTS_BEARING_MIDDLE,
  HEARTS_BEARING_PREVIOUS,
} HeartsBearing;

/* The bearing of the seat `step` places on. */
static inline int hearts_bearing(const HeartsShape *shape, int step) {
  return step == shape->n_seats - 1 ? HEARTS_BEARING_PREVIOUS : MIN(step, HEARTS_BEARING_MIDDLE);
}

/* A set of steps as a set of bearings. */
static inline guint hearts_bearings(const HeartsShape *shape, HeartsSeats steps) {
  int last = shape->n_seats - 1;
  gboolean middle = (steps & (HEARTS_SEAT(last) - 1)) >> HEARTS_BEARING_MIDDLE != 0;
  return (steps & 3) | middle << HEARTS_BEARING_MIDDLE | steps >> last << HEARTS_BEARING_PREVIOUS;
}

/* Whether the seat on turn leads (0), plays last (3), last but one (2), or earlier (1). */
static inline int hearts_place_in_trick(const HeartsTricks *tricks) {
  return tricks->trick ? MAX(3 - hearts_tricks_to_come(tricks), 1) : 0;
}

static inline int hearts_steps_to_winner(const HeartsTricks *tricks) {
  return hearts_seat_after(tricks->shape, tricks->winner, -tricks->turn);
}

/* The sides that have taken any of `cards`, each as the step to its first seat. */
static inline HeartsSeats hearts_takers(const HeartsTricks *tricks, HeartsCards cards) {
  const HeartsShape *shape = tricks->shape;
  HeartsSeats seats = 0;
#pragma GCC unroll 8
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
    seats |= (HeartsSeats)((tricks->taken[seat] & cards) != 0) << seat;
  HeartsSeats steps = (seats | seats << shape->n_seats) >> tricks->turn & hearts_shape_seats(shape);
  return (steps | steps >> shape->n_sides) & (HEARTS_SEAT(shape->n_sides) - 1);
}

/* Which side can still take all of some cards. */
typedef enum {
  HEARTS_CLAIM_ANY,
  HEARTS_CLAIM_OWN,
  HEARTS_CLAIM_WINNER, /* another, which is winning the trick */
  HEARTS_CLAIM_OTHER,
  HEARTS_CLAIM_NONE,
  HEARTS_N_CLAIMS,
} HeartsClaim;

static inline int hearts_claim_on(const HeartsTricks *tricks, HeartsCards cards) {
  HeartsSeats takers = hearts_takers(tricks, cards);
  if (takers & (takers - 1))
    return HEARTS_CLAIM_NONE;
  if (takers <= 1)
    return takers ? HEARTS_CLAIM_OWN : HEARTS_CLAIM_ANY;
  return takers & hearts_shape_side(tricks->shape, hearts_steps_to_winner(tricks))
             ? HEARTS_CLAIM_WINNER
             : HEARTS_CLAIM_OTHER;
}
