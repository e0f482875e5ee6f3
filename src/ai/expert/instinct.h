/* Checking a habit against the policy, with no search. */
#pragma once

#include "rules/view.h"

/* `habit`, a legal choice for a seat that must act, if the policy finds it plausible, and otherwise
 * the policy's favourite. */
HeartsCards hearts_instinct_check(const HeartsView *view, HeartsCards habit);
