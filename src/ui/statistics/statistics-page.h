/* The player's results by strength. Its buttons use "win.export-statistics" and
 * "win.reset-statistics". */
#pragma once

#include "store/statistics.h"

#include <adwaita.h>

#define HEARTS_TYPE_STATISTICS_PAGE (hearts_statistics_page_get_type())
G_DECLARE_FINAL_TYPE(HeartsStatisticsPage, hearts_statistics_page, HEARTS, STATISTICS_PAGE, AdwBin)

/* Keeps a reference to `entries`, which must not change. */
void hearts_statistics_page_show(HeartsStatisticsPage *self, GPtrArray *entries);
