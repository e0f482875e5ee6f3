/* A moment of a review in words and figures: its grade, the coach's choice and reason, every
 * option, and what the coach believed. */
#pragma once

#include "ui/coach/moment.h"

#include <gtk/gtk.h>

#define HEARTS_TYPE_VERDICT_PANEL (hearts_verdict_panel_get_type())
G_DECLARE_FINAL_TYPE(HeartsVerdictPanel, hearts_verdict_panel, HEARTS, VERDICT_PANEL, GtkBox)

/* `stopped` says that no missing verdict is on its way. */
void hearts_verdict_panel_show(HeartsVerdictPanel *self, const HeartsMoment *moment,
                               HeartsNames names, gboolean stopped);
