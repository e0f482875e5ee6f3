/* Marks the code that still assumes the standard table. Ask the game's shape instead. */
#pragma once

#include "rules/shape.h"

#define HEARTS_ASSUMED_SHAPE HEARTS_STANDARD_SHAPE
#define HEARTS_ALL_SEATS ((HeartsSeats)0xf)
#define HEARTS_PENALTY_CARDS (HEARTS_SUIT(HEARTS_HEARTS) | HEARTS_CARD(HEARTS_QUEEN_OF_SPADES))

enum {
  HEARTS_N_SEATS = 4,
  HEARTS_HAND_SIZE = 13,
  HEARTS_TWO_OF_CLUBS = 0,
  HEARTS_MOON_POINTS = 26,
  HEARTS_JACK_POINTS = -10,
};

/* Use hearts_shape_penalty(). */
static inline int hearts_cards_penalty(HeartsCards cards) {
  return hearts_shape_penalty(HEARTS_ASSUMED_SHAPE, cards);
}

/* Use hearts_score_shooters(). */
static inline HeartsSeat hearts_score_shooter(const HeartsCards *taken) {
  HEARTS_FOR_EACH_SEAT (seat, HEARTS_ASSUMED_SHAPE)
    if ((taken[seat] & HEARTS_PENALTY_CARDS) == HEARTS_PENALTY_CARDS)
      return seat;
  return HEARTS_NO_SEAT;
}

/* Use hearts_shape_points() and hearts_shape_pool(). */
#define hearts_score_cards(rules, taken) hearts_shape_points(hearts_rules_shape(rules), taken)
