/* Hard: simulates each candidate in the same layouts of the hidden cards, many times over. */
#pragma once

#include "rules/view.h"

/* The pass or play for a seat that must act. */
HeartsCards hearts_hard_choose(const HeartsView *view, guint64 seed);
