/* Advice for a seat that must act: what to pass or play, and why. */
#pragma once

#include "coach/reason.h"
#include "rules/setup.h"

/* A plain value. */
typedef struct {
  HeartsCards cards; /* three to pass, or one to play */
  HeartsReason reason;
} HeartsHint;

/* Hard's choice, or Expert's when the game's `level` is Expert. The same view always gives the same
 * hint. It thinks, so call it off the main thread; several threads may call it at once. */
HeartsHint hearts_hint_find(const HeartsView *view, HeartsLevel level);

/* The hint's reason as one short translated sentence, calling the seats by `names`. */
char *hearts_hint_text(const HeartsHint *hint, const char *const names[HEARTS_N_SEATS]);
