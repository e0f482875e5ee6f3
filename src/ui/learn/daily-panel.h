/* The result that counts, beside Expert's, for the summary of a daily deal. Its button copies the
 * line for friends, and emits "copied" (). */
#pragma once

#include "learn/daily.h"

#include <gtk/gtk.h>

#define HEARTS_TYPE_DAILY_PANEL (hearts_daily_panel_get_type())
G_DECLARE_FINAL_TYPE(HeartsDailyPanel, hearts_daily_panel, HEARTS, DAILY_PANEL, GtkBox)

/* Shows the result of an attempt that is done. */
void hearts_daily_panel_show(HeartsDailyPanel *self, HeartsDay day,
                             const HeartsDailyResult *result);

/* The same in a sentence or two. */
char *hearts_daily_result_text(const HeartsDailyResult *result);
