/* Seeded positions for Expert's tests. */
#pragma once

#include "ai/positions.h"

/* A hand under random options, half the time in a match, after `n_actions` passes and plays by
 * Expert's network. At most 47, so that someone must still act. */
HeartsHand test_expert_hand(GRand *rand, int n_actions);
