/* Runs computer players on worker threads, each with its own copy of a view. */
#pragma once

#include "rules/hand.h"
#include "rules/setup.h"

/* Called on the main context that asked. */
typedef void (*HeartsAnswerFunc)(const HeartsAction *action, gpointer data);

typedef struct HeartsComputers HeartsComputers;

HeartsComputers *hearts_computers_new(HeartsLineup lineup, HeartsAnswerFunc answer, gpointer data);

/* Searches that are still running stop, and their answers are dropped. */
void hearts_computers_free(HeartsComputers *computers);

/* Starts a search for each of `seats` that has to act in `hand` and has none running. */
void hearts_computers_ask(HeartsComputers *computers, const HeartsHand *hand, HeartsSeats seats);
