/* A run of puzzles, or of the player's own mistakes, one after another on the exercise page. The
 * coach analyses each on a worker thread, and the page opens when the first is ready. */
#pragma once

#include "app/learn/learn.h"
#include "learn/puzzle-progress.h"

#define HEARTS_TYPE_PUZZLE_RUN (hearts_puzzle_run_get_type())
G_DECLARE_FINAL_TYPE(HeartsPuzzleRun, hearts_puzzle_run, HEARTS, PUZZLE_RUN, GObject)

/* Starts on what is left to solve of `set`, among `puzzles`. `learn` must outlive the run. */
HeartsPuzzleRun *hearts_puzzle_run_new(HeartsLearn *learn, GPtrArray *puzzles, HeartsPuzzleSet set);

/* Starts on the mistakes that are due. */
HeartsPuzzleRun *hearts_puzzle_run_new_mistakes(HeartsLearn *learn);
