/* The figures of one group of matches: the headline, places, wins by strength, hands and choices.
 * A part with nothing to show is left out. */
#pragma once

#include "store/statistics-model.h"

#include <adwaita.h>

#define HEARTS_TYPE_RESULTS (hearts_results_get_type())
G_DECLARE_FINAL_TYPE(HeartsResults, hearts_results, HEARTS, RESULTS, GtkBox)

/* Shows a group of a variant. The model has been read. */
void hearts_results_show(HeartsResults *self, HeartsStatisticsModel *model, int variant, int group);
