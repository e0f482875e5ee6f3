/* The player's rating, and their results by variant and strength, and online. Its buttons use
 * "win.new-game", "win.lesson", "win.finished-matches", "win.export-statistics" and
 * "win.reset-statistics". */
#pragma once

#include "store/statistics-model.h"

#include <adwaita.h>

#define HEARTS_TYPE_STATISTICS_PAGE (hearts_statistics_page_get_type())
G_DECLARE_FINAL_TYPE(HeartsStatisticsPage, hearts_statistics_page, HEARTS, STATISTICS_PAGE, AdwBin)

/* A page that follows `model`. It opens on `variant` if that has been played, and on the online
 * results if `online`. */
GtkWidget *hearts_statistics_page_new(HeartsStatisticsModel *model, int variant, gboolean online);
