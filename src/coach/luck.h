/* What a deal was worth, apart from how the player used it. */
#pragma once

#include "coach/verdict.h"
#include "rules/hand.h"
#include "rules/setup.h"

#include <gio/gio.h>

typedef enum {
  HEARTS_LUCK_GOOD,
  HEARTS_LUCK_AVERAGE,
  HEARTS_LUCK_POOR
} HeartsLuck;

/* How cards with this expected score compare with an even share of the points. */
HeartsLuck hearts_luck_of(const HeartsRules *rules, double expected);

/* Plays the deal of `hand` again with Expert at `seat` and `level` at the others, each from its own
 * view, and returns Expert's score. That means nothing once `cancellable` is cancelled. */
int hearts_luck_expert_score(const HeartsHand *hand, HeartsSeat seat, HeartsLevel level,
                             HeartsEffort effort, GCancellable *cancellable);
