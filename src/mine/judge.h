/* Whether a position makes a puzzle. docs/puzzles.md gives the method. */
#pragma once

#include "mine/ideas.h"

/* From the cheapest to the dearest. A puzzle passes all of them, with one answer and one idea. */
typedef enum {
  HEARTS_TRIAL_SCREEN,  /* a few worlds, and a lower bar */
  HEARTS_TRIAL_COACH,   /* the search that explains the puzzle at the window */
  HEARTS_TRIAL_CONFIRM, /* a longer one, on another seed */
} HeartsTrial;

typedef struct {
  HeartsCards answer;     /* as in HeartsPuzzle */
  const HeartsIdea *idea; /* NULL if the position has failed */
  const char *fault;      /* then why, in a few words */
} HeartsFinding;

typedef struct {
  HeartsCards answer; /* 0 if the position holds no promise */
  gboolean sure;
} HeartsGuess;

/* The answer to expect, at very little cost. A pass has none: the next best is always close. Nor
 * has a position in which both Easy and Normal find it. */
HeartsGuess hearts_judge_guess(const HeartsView *view);

/* How difficult it is to find `answer`. */
HeartsDifficulty hearts_judge_difficulty(const HeartsView *view, HeartsCards answer);

/* Searches a position on one thread. */
HeartsFinding hearts_judge_try(const HeartsView *view, HeartsTrial trial);

/* Checks a stored puzzle against today's players, in the trials from the coach's to `last`. Returns
 * what is wrong with it, or NULL. */
const char *hearts_judge_check(const HeartsPuzzle *puzzle, HeartsTrial last);
