/* Whether the rest of a hand matters. */
#pragma once

#include "rules/hand.h"

/* Whether the hand is in play, and every legal way to play the rest gives the same scores.
 * The search is bounded, and what it cannot prove is FALSE. */
gboolean hearts_ending_is_settled(const HeartsHand *hand);
