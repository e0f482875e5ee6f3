/* Going back in a hand. */
#pragma once

#include "rules/hand.h"

enum {
  HEARTS_MAX_ACTIONS = HEARTS_MAX_SEATS + HEARTS_N_CARDS
};

/* Lists the passes, in seat order, and then the plays. Returns how many there are. */
int hearts_history_list(const HeartsHand *hand, HeartsAction actions[HEARTS_MAX_ACTIONS]);

/* The hand as it stood after the first `count` of those. */
HeartsHand hearts_history_rewind(const HeartsHand *hand, int count);

/* The place in that list of the seat's latest pass, or play that was not forced; or -1. */
int hearts_history_last_choice(const HeartsHand *hand, HeartsSeat seat);
