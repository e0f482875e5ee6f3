/* The shape of the networks, shared by the trainer and the player.
 *
 * Each sums the input rows that are on, and then has HEARTS_N_DENSE dense layers, the last of them
 * its outputs. All are HEARTS_WIDTH wide. Hidden units are clipped to 0…127/32, so that they fit
 * seven bits.
 *
 * The policy's outputs are a shift and a gain for each of HEARTS_CARD_WIDTH units. A card's logit
 * is a quarter of the sum of gain × clip(shift + the card's own rows).
 *
 * The belief's outputs are scores for who holds each card, and for how long each suit is. A layout
 * is as likely as e to the sum of its scores. Three more are the log odds that each other seat
 * plays by habit. They cover one seat at each bearing, so the belief gives a reading for each
 * middle seat, and the readings' outputs are laid end to end. The first also scores the two
 * neighbours. */
#pragma once

#include "ai/expert/inputs.h"

enum {
  HEARTS_WIDTH = 256,
  HEARTS_N_DENSE = 3,
  HEARTS_CARD_WIDTH = HEARTS_WIDTH / 2,
  HEARTS_MAX_READINGS = HEARTS_MAX_SEATS - 3,

  /* What 1.0 becomes in integers. */
  HEARTS_ROW_ONE = 1024,
  HEARTS_UNIT_ONE = 32,
  HEARTS_UNIT_MAX = 127,
  HEARTS_WEIGHT_ONE = 128,
  HEARTS_OUTPUT_ONE = HEARTS_UNIT_ONE * HEARTS_WEIGHT_ONE,
};

static inline int hearts_belief_readings(const HeartsShape *shape) {
  return MAX(shape->n_seats - 3, 1);
}

/* Where the belief's outputs for one of the other seats are. */
typedef struct {
  int holder; /* add a card */
  int length; /* see hearts_belief_length() */
  int habit;
} HeartsBeliefSeat;

/* For the seat `step` places on, from 1. */
static inline HeartsBeliefSeat hearts_belief_seat(const HeartsShape *shape, int step) {
  int bearing = hearts_bearing(shape, step), other = bearing - 1;
  int start = bearing == HEARTS_BEARING_MIDDLE ? (step - 2) * HEARTS_WIDTH : 0;
  return (HeartsBeliefSeat){start + other * HEARTS_N_CARDS,
                            start + 3 * HEARTS_N_CARDS + other * HEARTS_N_SUITS * 8,
                            start + 3 * (HEARTS_N_CARDS + HEARTS_N_SUITS * 8) + other};
}

static inline int hearts_belief_length(const HeartsBeliefSeat *seat, int suit, int length) {
  return seat->length + suit * 8 + MIN(length, 7);
}

/* Lists the outputs that start and stop counting when a seat that holds `held` trades `out` for
 * `in`. */
static inline void hearts_belief_trade(const HeartsBeliefSeat *seat, HeartsCards held,
                                       HeartsCard out, HeartsCard in, int gained[3], int lost[3]) {
  int out_suit = hearts_card_suit(out), in_suit = hearts_card_suit(in);
  int out_length = hearts_suit_sizes[hearts_suit_ranks(held, out_suit)];
  int in_length = hearts_suit_sizes[hearts_suit_ranks(held, in_suit)];
  int change = out_suit != in_suit;
  gained[0] = seat->holder + in;
  gained[1] = hearts_belief_length(seat, out_suit, out_length - change);
  gained[2] = hearts_belief_length(seat, in_suit, in_length + change);
  lost[0] = seat->holder + out;
  lost[1] = hearts_belief_length(seat, out_suit, out_length);
  lost[2] = hearts_belief_length(seat, in_suit, in_length);
}
