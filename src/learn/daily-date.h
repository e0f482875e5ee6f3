/* Days of the calendar, for the daily deal and the return of mistakes. */
#pragma once

#include <glib.h>

/* GDate's day number: 1 is 1 January of the year 1, and 0 is no day. */
typedef guint32 HeartsDay;

/* The local date. */
HeartsDay hearts_day_today(void);

/* "2026-12-26", and back. A text that is not such a date gives 0. */
char *hearts_day_format(HeartsDay day);
HeartsDay hearts_day_parse(const char *text);
