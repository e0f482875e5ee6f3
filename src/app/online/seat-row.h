/* One seat on the online page: who has it and, for the host, its link. */
#pragma once

#include "net/session.h"

#include <adwaita.h>

#define HEARTS_TYPE_SEAT_ROW (hearts_seat_row_get_type())
G_DECLARE_FINAL_TYPE(HeartsSeatRow, hearts_seat_row, HEARTS, SEAT_ROW, AdwActionRow)

/* The row follows `session` for as long as both live. */
HeartsSeatRow *hearts_seat_row_new(HeartsSession *session, HeartsSeat seat);
