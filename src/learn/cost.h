/* What a wrong choice costs: playing it on until that shows, and saying so. */
#pragma once

#include "learn/sequence.h"

/* The cards to play after South's choice of `wrong` in `hand`, up to the trick that shows its cost.
 * Both choices are played out alike in a number of likely ways, and one is taken in which `right`
 * ends better. FALSE if there is none: `then` only finishes the trick. It takes milliseconds. */
gboolean hearts_cost_find(const HeartsHand *hand, HeartsCards wrong, HeartsCards right,
                          HeartsSequence *then);

/* A sentence on the harm that has come to South between two moments of a hand, such as "You take 13
 * points.", or NULL if none has. */
char *hearts_cost_describe(const HeartsHand *before, const HeartsHand *after,
                           const char *const *names);
