/* One side's line in the summary: portraits, name, the cards taken, score and total. Where it is
 * narrow, the cards go under the name. */
#pragma once

#include "game/presence.h"
#include "ui/table/narration.h"

#include <gtk/gtk.h>

#define HEARTS_TYPE_SUMMARY_ROW (hearts_summary_row_get_type())
G_DECLARE_FINAL_TYPE(HeartsSummaryRow, hearts_summary_row, HEARTS, SUMMARY_ROW, GtkWidget)

/* The size groups keep the score and the total in line with those of other rows. */
HeartsSummaryRow *hearts_summary_row_new(GtkSizeGroup *scores, GtkSizeGroup *totals);

/* Shows the side of `seat` in a scored hand. */
void hearts_summary_row_show(HeartsSummaryRow *self, const HeartsScene *scene, HeartsSeat seat,
                             HeartsNames names, const HeartsPresence *presence);
