/* Where the coach believed Q♠ and the voids to be: a row of percentages for each other seat. */
#pragma once

#include "coach/analysis.h"
#include "ui/table/narration.h"

#include <gtk/gtk.h>

#define HEARTS_TYPE_BELIEFS_GRID (hearts_beliefs_grid_get_type())
G_DECLARE_FINAL_TYPE(HeartsBeliefsGrid, hearts_beliefs_grid, HEARTS, BELIEFS_GRID, GtkGrid)

/* For the analysis of a play. */
void hearts_beliefs_grid_show(HeartsBeliefsGrid *self, const HeartsAnalysis *analysis,
                              HeartsNames names);
