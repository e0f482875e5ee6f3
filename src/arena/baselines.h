/* The arena's own opponents. They never change, so that figures of different years compare. */
#pragma once

#include "rules/view.h"

/* The three cards to pass or the one to play, for a seat that must act. */
typedef HeartsCards HeartsBaseline(const HeartsView *view);

/* "random" or "ducker". NULL for any other name. */
HeartsBaseline *hearts_baseline_find(const char *name);
