/* Passing by habit: give away the tops of suits so that the safest cards stay. */
#pragma once

#include "ai/outlook.h"

/* Three cards can be taken from the tops of four suits in this many ways. */
enum {
  HEARTS_MAX_PASSES = 20
};

/* The passes from `held` that a club player would think of, best first. Returns how many. */
int hearts_passing_rank(const HeartsRules *rules, HeartsCards held,
                        HeartsCards passes[HEARTS_MAX_PASSES]);

/* The best of them. */
HeartsCards hearts_passing_choose(const HeartsRules *rules, HeartsCards held);
