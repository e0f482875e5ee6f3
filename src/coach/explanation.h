/* What the coach says of a choice, in translated sentences that speak to the seat that makes it.
 * `names` are what the seats are called. */
#pragma once

#include "coach/verdict.h"

/* The option that the first is best explained against: the likeliest error, or 0 if there is none.
 */
int hearts_explanation_contrast(const HeartsAnalysis *analysis);

/* Why the first option is the best: the hint's words. */
char *hearts_explain_best(const HeartsAnalysis *analysis, const char *const *names);

/* Why a choice has its grade. */
char *hearts_explain_verdict(const HeartsVerdict *verdict, const char *const *names);

/* The part of Strategy that goes with that. */
HeartsTopic hearts_verdict_topic(const HeartsVerdict *verdict);
