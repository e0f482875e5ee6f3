#include "learn/daily-date.h"

static HeartsDay day_of(GDateTime *time) {
  GDate date;
  g_date_clear(&date, 1);
  g_date_set_dmy(&date, g_date_time_get_day_of_month(time), g_date_time_get_month(time),
                 g_date_time_get_year(time));
  return g_date_get_julian(&date);
}

HeartsDay hearts_day_today(void) {
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  return day_of(now);
}

char *hearts_day_format(HeartsDay day) {
  g_autoptr(GDate) date = g_date_new_julian(day);
  return g_strdup_printf("%04d-%02d-%02d", g_date_get_year(date), g_date_get_month(date),
                         g_date_get_day(date));
}

HeartsDay hearts_day_parse(const char *text) {
  g_autofree char *noon = g_strconcat(text, "T12:00:00Z", NULL);
  g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(noon, NULL);
  return time ? day_of(time) : 0;
}
