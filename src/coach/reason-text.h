/* A reason in translated sentences, which speak to the seat that chooses. */
#pragma once

#include "coach/reason.h"

/* What happens after each of the two choices, and how often. */
char *hearts_difference_text(const HeartsShape *shape, const HeartsDifference *difference,
                             HeartsCards worse, HeartsCards better,
                             const char *const names[HEARTS_MAX_SEATS]);

/* The fact that causes it, for the seat `own`; NULL if there is none. */
char *hearts_cause_text(const HeartsShape *shape, const HeartsCause *cause, HeartsCards worse,
                        HeartsCards better, HeartsSeat own,
                        const char *const names[HEARTS_MAX_SEATS]);
