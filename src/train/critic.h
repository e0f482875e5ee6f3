/* The critic sees all the hands and predicts the hand's utility to each seat. It only steadies the
 * policy's learning, and is not shipped. */
#pragma once

#include "train/net.h"
#include "train/self-play.h"

/* Its outputs are in units of this many points, where a moon is 26. */
enum {
  TRAIN_CRITIC_POINTS = 8
};

/* The output, and the group of inputs, for the seat `step` places after the one on turn. The seat
 * before that one has the last at every table. */
static inline int train_critic_slot(const HeartsShape *shape, int step) {
  return step == shape->n_seats - 1 ? HEARTS_MAX_SEATS - 1 : step;
}

void train_critic_init(TrainNet *critic, int capacity, HeartsRandom *random);

/* Adds the position in a game to the batch. */
void train_critic_add(TrainNet *critic, const TrainSelfPlay *game);
