/* The half of hearts_rule_of_thumb_find() that explains passes. */
#pragma once

#include "coach/rule-of-thumb.h"

/* The reason for passing three of the cards in `dealt`. */
HeartsRuleOfThumb hearts_rule_of_thumb_for_pass(const HeartsShape *shape, HeartsCards dealt,
                                                HeartsCards pass);
