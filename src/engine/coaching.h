/* The answers to `hint` and `grade`: the window's coach, in the protocol's words. */
#pragma once

#include "coach/analysis.h"

/* `analysis` is of the position, and for a grade has an option for `cards`. */
char *hearts_engine_format_hint(const HeartsAnalysis *analysis);
char *hearts_engine_format_grade(const HeartsAnalysis *analysis, HeartsCards cards);
