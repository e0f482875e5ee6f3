/* The end of a hand: who took what, the totals, and what comes next. */
#pragma once

#include "game/presence.h"
#include "ui/table/narration.h"

#include <gtk/gtk.h>

#define HEARTS_TYPE_SUMMARY (hearts_summary_get_type())
G_DECLARE_FINAL_TYPE(HeartsSummary, hearts_summary, HEARTS, SUMMARY, GtkBox)

void hearts_summary_show(HeartsSummary *self, const HeartsScene *scene, HeartsNames names,
                         const HeartsPresence *presence);

/* Takes away Score Sheet and Review. */
void hearts_summary_hide_match_buttons(HeartsSummary *self);

/* Puts `widget` under the scores. */
void hearts_summary_add(HeartsSummary *self, GtkWidget *widget);
