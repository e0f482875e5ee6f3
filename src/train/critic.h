/* The critic sees all four hands and predicts the hand's utility to each seat. It only steadies the
 * policy's learning, and is not shipped. */
#pragma once

#include "train/net.h"
#include "train/self-play.h"

/* Its outputs count seats from the one on turn, in units of this many points. */
enum {
  TRAIN_CRITIC_POINTS = 8
};

void train_critic_init(TrainNet *critic, int capacity, HeartsRandom *random);

/* Adds the position in a game to the batch. */
void train_critic_add(TrainNet *critic, const TrainSelfPlay *game);
