/* One of a contest's two players: a running engine, or a baseline. It serves one thread. */
#pragma once

#include "rules/hand.h"

typedef struct HeartsContestant HeartsContestant;

/* What a choice took, in nanoseconds. */
typedef struct {
  gint64 wall, cpu;
} HeartsChoiceTime;

/* Starts a command line and tells it the rules, unless it is the name of a baseline. `patience` is
 * how many seconds any answer may take. */
HeartsContestant *hearts_contestant_new(const char *command, const HeartsRules *rules, int patience,
                                        GError **error);

void hearts_contestant_free(HeartsContestant *contestant);

/* One line that changes whenever the player may have: the words of its command, with a hash of the
 * contents in place of each that names a file, and then its answer to `name`. */
char *hearts_contestant_identify(HeartsContestant *contestant, GError **error);

/* Has it pass or play for `seat`. Fails if it does not answer with a legal choice. */
gboolean hearts_contestant_act(HeartsContestant *contestant, HeartsHand *hand, HeartsSeat seat,
                               HeartsChoiceTime *time, GError **error);
