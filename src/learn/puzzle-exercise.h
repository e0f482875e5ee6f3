/* A puzzle or a mistake as an exercise. What it says of each choice is the coach's. */
#pragma once

#include "coach/analysis.h"
#include "learn/exercise.h"

/* Asks for the best choice in `position`, of which `analysis` is South's. `names` are what the
 * seats are called.
 *
 * `error` is 0 for a mined puzzle, which has one card as its answer. For the player's own mistake
 * it is what they chose then, and the analysis lists it. Such a position may have several good
 * cards, and they are all accepted. A pass has too many, so the question is between `error` and the
 * best. */
HeartsExercise *hearts_puzzle_exercise_new(const HeartsHand *position,
                                           const HeartsAnalysis *analysis, HeartsCards error,
                                           const char *const *names);
