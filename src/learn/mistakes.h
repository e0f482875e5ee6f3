/* The player's own Mistakes and Blunders, which come back as puzzles until they are solved.
 * docs/puzzles.md gives the intervals and the format. */
#pragma once

#include "learn/daily-date.h"
#include "learn/progress.h"
#include "rules/hand.h"

enum {
  HEARTS_MISTAKES_KEPT = 100,
  /* A mistake is solved once it has been answered right this many times in a row. */
  HEARTS_RIGHT_TO_SOLVE = 3,
};

/* A plain value. */
typedef struct {
  HeartsHand position; /* with the player at South */
  HeartsCards error;   /* what they chose */
  int n_right;         /* in a row */
  HeartsDay due;
} HeartsMistake;

typedef struct {
  int n_due, n_unsolved;
  HeartsDay next; /* the first day after today on which one is due, or 0 */
} HeartsMistakeCount;

/* Keeps the choice of `error` by `seat` in `before`, unless that position is known. It is due at
 * once. If there is no room, the oldest goes: a solved one, or else one never answered right. */
void hearts_mistakes_add(HeartsProgress *progress, const HeartsHand *before, HeartsSeat seat,
                         HeartsCards error, HeartsDay today);

/* FALSE if the mistake is solved or gone, or its record makes no sense. */
gboolean hearts_mistakes_get(HeartsProgress *progress, const char *id, HeartsMistake *mistake);

/* The ids of those that are due, oldest first. */
char **hearts_mistakes_list_due(HeartsProgress *progress, HeartsDay today);

HeartsMistakeCount hearts_mistakes_count(HeartsProgress *progress, HeartsDay today);

/* Notes an answer, and returns in how many days the mistake comes back; 0 if it is now solved. */
int hearts_mistakes_note(HeartsProgress *progress, const char *id, gboolean right, HeartsDay today);

/* Counts a mistake as solved, whatever its answers. */
void hearts_mistakes_retire(HeartsProgress *progress, const char *id);
