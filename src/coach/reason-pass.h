/* The half of hearts_reason_find() that explains passes. */
#pragma once

#include "coach/reason.h"

/* The reason for passing three of the cards in `dealt`. */
HeartsReason hearts_reason_for_pass(HeartsCards dealt, HeartsCards pass);
