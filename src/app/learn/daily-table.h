/* The daily deal at a table of its own. The first attempt is stored move by move, and has no help.
 * Later ones have hints, and are not stored. */
#pragma once

#include "app/learn/learn.h"
#include "learn/daily-date.h"

#define HEARTS_TYPE_DAILY_TABLE (hearts_daily_table_get_type())
G_DECLARE_FINAL_TYPE(HeartsDailyTable, hearts_daily_table, HEARTS, DAILY_TABLE, GObject)

/* Opens a day's first attempt as it was left. It stays that day's, also after midnight. */
void hearts_daily_table_open(HeartsLearn *learn, HeartsDay day);
