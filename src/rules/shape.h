/* The shape of a game: its seats and sides, its deck, and what each card is worth. Everything that
 * depends on the kind of table asks this, and never the options that chose it. */
#pragma once

#include "rules/cards.h"

/* The `players` option. The usual table comes first, so that it is the default. */
typedef enum {
  HEARTS_SEATING_FOUR,
  HEARTS_SEATING_THREE,
  HEARTS_SEATING_FIVE,
  HEARTS_SEATING_SIX,
  HEARTS_N_SEATINGS
} HeartsSeating;

/* The `points` option. */
typedef enum {
  HEARTS_POINTS_STANDARD,
  HEARTS_POINTS_SPOT,
  HEARTS_POINTS_BLACK_MARIA,
  HEARTS_N_POINT_SCALES
} HeartsPointScale;

typedef struct {
  int n_seats;
  int n_sides;   /* seat s is on side s % n_sides; without partners each seat is a side */
  int hand_size; /* also the number of tricks */
  int n_cards;
  HeartsCards deck;
  HeartsCard opening_card;
  HeartsCards penalty_cards;    /* those that cost points; a moon is taking them all */
  HeartsCards one_point_cards;  /* those among them that cost exactly one */
  HeartsCards bonus_cards;      /* those that take points off */
  int moon_points;              /* the sum of the penalty cards */
  gint8 points[HEARTS_N_CARDS]; /* of each card; negative for a bonus card */
} HeartsShape;

/* Every shape, by seating, points, whether J♦ scores and whether there are partners. Use
 * hearts_rules_shape(). Two games have the same shape if the pointers are equal. */
extern const HeartsShape hearts_shapes[HEARTS_N_SEATINGS][HEARTS_N_POINT_SCALES][2][2];

/* Four players, each for themselves, with a point a heart and 13 for Q♠. */
#define HEARTS_STANDARD_SHAPE (&hearts_shapes[0][0][0][0])

#define HEARTS_FOR_EACH_SEAT(seat, shape)                                                          \
  for (HeartsSeat seat = 0, seat##_end = (shape)->n_seats; seat < seat##_end; seat++)

/* The seat `steps` places clockwise from `seat`. Negative steps go the other way. It may go round
 * the table at most once. */
static inline HeartsSeat hearts_seat_after(const HeartsShape *shape, HeartsSeat seat, int steps) {
  HeartsSeat sum = seat + steps + (steps < 0 ? shape->n_seats : 0);
  return sum >= shape->n_seats ? sum - shape->n_seats : sum;
}

static inline HeartsSeats hearts_shape_seats(const HeartsShape *shape) {
  return HEARTS_SEAT(shape->n_seats) - 1;
}

/* The seat that shares this one's tricks, or HEARTS_NO_SEAT. */
static inline HeartsSeat hearts_shape_partner(const HeartsShape *shape, HeartsSeat seat) {
  return shape->n_sides < shape->n_seats ? hearts_seat_after(shape, seat, shape->n_sides)
                                         : HEARTS_NO_SEAT;
}

/* A seat and its partner, if it has one. */
static inline HeartsSeats hearts_shape_side(const HeartsShape *shape, HeartsSeat seat) {
  return HEARTS_SEAT(seat) | HEARTS_SEAT(hearts_seat_after(shape, seat, shape->n_sides));
}

/* The cards of a seat's side, given those of each seat. */
static inline HeartsCards hearts_shape_pool(const HeartsShape *shape,
                                            const HeartsCards cards[HEARTS_MAX_SEATS],
                                            HeartsSeat seat) {
  return cards[seat] | cards[hearts_seat_after(shape, seat, shape->n_sides)];
}

/* The cards that change a score. */
static inline HeartsCards hearts_shape_scoring_cards(const HeartsShape *shape) {
  return shape->penalty_cards | shape->bonus_cards;
}

/* The cards that are worth something else than their neighbours, and so are never their equals. */
static inline HeartsCards hearts_shape_unique_cards(const HeartsShape *shape) {
  return hearts_shape_scoring_cards(shape) & ~shape->one_point_cards;
}

/* What these cards are worth, bonus cards included. */
static inline int hearts_shape_points(const HeartsShape *shape, HeartsCards cards) {
  int points = hearts_cards_count(cards & shape->one_point_cards);
  HEARTS_FOR_EACH_CARD (card, cards & hearts_shape_unique_cards(shape))
    points += shape->points[card];
  return points;
}

/* What these cards cost, leaving bonus cards out. */
static inline int hearts_shape_penalty(const HeartsShape *shape, HeartsCards cards) {
  return hearts_shape_points(shape, cards & shape->penalty_cards);
}
