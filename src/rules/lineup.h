/* How strongly the computer plays at each seat of a table. */
#pragma once

#include "rules/level.h"
#include "rules/shape.h"

/* A friend's seat has a level too, for when the computer plays it. South, who is always a person,
 * and the seats that the table lacks have the level of South's left-hand neighbour, so that equal
 * tables have equal values. */
typedef struct {
  HeartsLevel seats[HEARTS_MAX_SEATS];
} HeartsLineup;

/* One level at every seat of any table. */
HeartsLineup hearts_lineup_of(HeartsLevel level);

/* `count` levels, at least one, for the seats clockwise from South's left. */
HeartsLineup hearts_lineup_from(const HeartsLevel *levels, int count);

/* The lineup at a table of this shape. It forgets the seats that the table lacks. */
HeartsLineup hearts_lineup_fit(HeartsLineup lineup, const HeartsShape *shape);

gboolean hearts_lineup_equal(HeartsLineup one, HeartsLineup other);

HeartsLevel hearts_lineup_weakest(HeartsLineup lineup);
HeartsLevel hearts_lineup_strongest(HeartsLineup lineup);

/* Whether all seats have one level. If so, and `level` is not NULL, it is set to that. */
gboolean hearts_lineup_is_one(HeartsLineup lineup, HeartsLevel *level);

/* Whether all seats have one level, and it has a name. */
gboolean hearts_lineup_is_named(HeartsLineup lineup);

/* One level's code, as in "hard", or one for each seat from South's left, as in "3,normal,7". */
char *hearts_lineup_format(HeartsLineup lineup, const HeartsShape *shape);

/* Reads such a text. A list that does not fit the table is refused, and a refusal changes nothing.
 * Without a shape, a list for any table will do. */
gboolean hearts_lineup_parse(const char *text, const HeartsShape *shape, HeartsLineup *lineup,
                             GError **error);
