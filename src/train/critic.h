/* The critic sees all four hands and foretells the hand's worth to each seat. It only steadies the
 * policy's learning, and is not shipped. */
#pragma once

#include "train/net.h"

/* Its outputs count seats from the one on turn, in units of this many points. */
enum {
  TRAIN_CRITIC_POINTS = 8
};

void train_critic_init(TrainNet *critic, int capacity, HeartsRandom *random);

/* Adds a world to the batch. `of_stakes` is for the seat on turn. */
void train_critic_add(TrainNet *critic, const HeartsInputs *of_stakes, const HeartsStakes *stakes,
                      const HeartsWorld *world);
