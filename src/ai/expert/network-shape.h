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
 * plays by habit. */
#pragma once

#include "ai/expert/inputs.h"

enum {
  HEARTS_WIDTH = 256,
  HEARTS_N_DENSE = 3,
  HEARTS_CARD_WIDTH = HEARTS_WIDTH / 2,

  /* What 1.0 becomes in integers. */
  HEARTS_ROW_ONE = 1024,
  HEARTS_UNIT_ONE = 32,
  HEARTS_UNIT_MAX = 127,
  HEARTS_WEIGHT_ONE = 128,
  HEARTS_OUTPUT_ONE = HEARTS_UNIT_ONE * HEARTS_WEIGHT_ONE,
};

/* The belief's outputs for the seat `step` places on, 1 to 3. */
static inline int hearts_belief_holder(int step, HeartsCard card) {
  return (step - 1) * HEARTS_N_CARDS + card;
}

static inline int hearts_belief_length(int step, int suit, int length) {
  return 3 * HEARTS_N_CARDS + ((step - 1) * HEARTS_N_SUITS + suit) * 8 + MIN(length, 7);
}

static inline int hearts_belief_habit(int step) {
  return 3 * (HEARTS_N_CARDS + HEARTS_N_SUITS * 8) + step - 1;
}

/* Lists the outputs that start and stop counting when the seat `step` places on, which holds
 * `held`, trades `out` for `in`. */
static inline void hearts_belief_trade(int step, HeartsCards held, HeartsCard out, HeartsCard in,
                                       int gained[3], int lost[3]) {
  int out_suit = hearts_card_suit(out), in_suit = hearts_card_suit(in);
  int out_length = hearts_suit_sizes[hearts_suit_ranks(held, out_suit)];
  int in_length = hearts_suit_sizes[hearts_suit_ranks(held, in_suit)];
  int change = out_suit != in_suit;
  gained[0] = hearts_belief_holder(step, in);
  gained[1] = hearts_belief_length(step, out_suit, out_length - change);
  gained[2] = hearts_belief_length(step, in_suit, in_length + change);
  lost[0] = hearts_belief_holder(step, out);
  lost[1] = hearts_belief_length(step, out_suit, out_length);
  lost[2] = hearts_belief_length(step, in_suit, in_length);
}
