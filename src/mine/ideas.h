/* The ideas that a puzzle may turn on. Each is one of the coach's causes, in a position that gives
 * the player the facts for it. A reason that is none of these makes no puzzle. */
#pragma once

#include "coach/analysis.h"
#include "learn/puzzle.h"

typedef struct {
  const char *code; /* as stored */
  HeartsTheme theme;
  HeartsCauseKind cause;
  /* Whether `answer` can be an instance of the idea in `view`. It needs no search. */
  gboolean (*fits)(const HeartsView *view, HeartsCards answer);
  int most;      /* how many puzzles may have it, so that a theme is varied */
  gboolean rare; /* it fits so seldom that any guess is searched, and any difficulty kept */
} HeartsIdea;

/* Whether South's card must win the trick. */
gboolean hearts_is_sure_winner(const HeartsView *view, HeartsCard card);

/* The table. A row whose code is NULL ends it. */
const HeartsIdea *hearts_ideas(void);

/* The row with this code, or NULL. */
const HeartsIdea *hearts_idea_find(const char *code);

/* The idea behind the coach's explanation of the best option, or NULL. */
const HeartsIdea *hearts_idea_of(const HeartsAnalysis *analysis);
