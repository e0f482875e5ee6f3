/* The four totals of a match as a graph, hand by hand. */
#pragma once

#include "rules/setup.h"
#include "ui/coach/chart.h"
#include "ui/table/narration.h"

/* Draws it on `chart`, and gives a screen reader the latest totals. */
void hearts_totals_graph_show(HeartsChart *chart, const HeartsResult *results, int count,
                              HeartsNames names);

/* "You 41, Marta 12, …" */
char *hearts_words_totals(const int totals[HEARTS_MAX_SEATS], HeartsNames names);
