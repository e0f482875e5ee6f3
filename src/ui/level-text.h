/* The computer players' levels in words. It needs no GTK. */
#pragma once

#include "ui/words.h"

/* What a level plays like, in one line. */
const char *hearts_level_describe(HeartsLevel level);

/* Its place among the nine, and that line. */
char *hearts_level_explain(HeartsLevel level);

/* For a screen reader: "Computer player: Hard". */
char *hearts_level_narrate(HeartsLevel level);

/* The level at each of `seats`: "Marta: Level 3, Otto: Hard". */
char *hearts_lineup_list(HeartsLineup lineup, const HeartsShape *shape, HeartsSeats seats,
                         HeartsNames names);
