/* What the end of a hand is worth to each seat: in points, or in the chance to win the match. */
#pragma once

#include "ai/expert/fixed-point.h"
#include "rules/view.h"

/* The fixed-point unit of utility. */
enum {
  HEARTS_POINT = 256
};

/* Points at this table as they would be at one where a moon is 26, and back. */
static inline gint64 hearts_to_standard_points(const HeartsShape *shape, gint64 points) {
  return points * HEARTS_STANDARD_SHAPE->moon_points / shape->moon_points;
}

static inline gint64 hearts_from_standard_points(const HeartsShape *shape, gint64 points) {
  return points * shape->moon_points / HEARTS_STANDARD_SHAPE->moon_points;
}

/* Each seat's chance to win a match between equals from these totals, out of HEARTS_CERTAIN.
 * Partners both get their side's. */
void hearts_match_chances(const HeartsRules *rules, const int totals[HEARTS_MAX_SEATS],
                          int chances[HEARTS_MAX_SEATS]);

/* The utility of a hand's scores to each seat, in 1/HEARTS_POINT; more is better. Alone, that is
 * the table's mean less the seat's score. In a match it is mostly the change in the chance to win,
 * scaled so that a point is still worth about one in a close match. */
void hearts_utility(const HeartsStakes *stakes, const int scores[HEARTS_MAX_SEATS],
                    int utility[HEARTS_MAX_SEATS]);
