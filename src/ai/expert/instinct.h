/* Choosing from the policy alone, and not always its favourite. */
#pragma once

#include "rules/view.h"

/* Draws one of the few choices that the policy likes best, for a seat that must act. A
 * `temperature` of 256 keeps the policy's own odds between them, and a higher one evens them out.
 * The draw depends only on `seed` and the view. */
HeartsCards hearts_instinct_choose(const HeartsView *view, guint64 seed, int temperature);
