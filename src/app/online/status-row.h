/* The line in a hand's summary that says how the deal checked, or whom the next is waiting for. */
#pragma once

#include "app/online/status.h"

#include <adwaita.h>

#define HEARTS_TYPE_STATUS_ROW (hearts_status_row_get_type())
G_DECLARE_FINAL_TYPE(HeartsStatusRow, hearts_status_row, HEARTS, STATUS_ROW, GtkBox)

GtkWidget *hearts_status_row_new(GMenuModel *phrases);

/* Follows a session, and is hidden without one. */
void hearts_status_row_set_session(HeartsStatusRow *self, HeartsSession *session);
