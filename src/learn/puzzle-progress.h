/* Which puzzles the player has solved, and which come next. */
#pragma once

#include "learn/progress.h"
#include "learn/puzzle.h"

enum {
  HEARTS_ANY = -1
};

/* Some of the puzzles. */
typedef struct {
  int theme;      /* a HeartsTheme, or HEARTS_ANY */
  int difficulty; /* a HeartsDifficulty, or HEARTS_ANY */
} HeartsPuzzleSet;

typedef struct {
  int solved, total;
} HeartsPuzzleCount;

/* Notes how a puzzle went. It is solved by a first choice that is right and had no hint, and then
 * stays solved. */
void hearts_puzzle_note(HeartsProgress *progress, const HeartsPuzzle *puzzle, gboolean solved);

HeartsPuzzleCount hearts_puzzles_count(GPtrArray *puzzles, HeartsProgress *progress,
                                       HeartsPuzzleSet set);

/* Those of a set that are left to solve: first the new ones, from gentle to tough with the themes
 * mixed, and then those that were missed. If all are solved, all of them. It does not own them. */
GPtrArray *hearts_puzzles_list_next(GPtrArray *puzzles, HeartsProgress *progress,
                                    HeartsPuzzleSet set);
