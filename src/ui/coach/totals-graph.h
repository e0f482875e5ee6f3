/* The totals of a match as a graph, hand by hand. */
#pragma once

#include "rules/setup.h"
#include "ui/coach/chart.h"
#include "ui/table/narration.h"

/* Draws it on `chart`, and gives a screen reader the latest totals. */
void hearts_totals_graph_show(HeartsChart *chart, const HeartsRules *rules,
                              const HeartsResult *results, int count, HeartsNames names);

/* "You 41, Marta 12, …". Partners share an entry, as they share a line. */
char *hearts_words_totals(const HeartsRules *rules, const int totals[HEARTS_MAX_SEATS],
                          HeartsNames names);
