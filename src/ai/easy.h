/* Easy: a beginner who knows that low cards lose tricks, and counts nothing. */
#pragma once

#include "rules/view.h"

/* The pass or play for a seat that must act. */
HeartsCards hearts_easy_choose(const HeartsView *view);
