/* Expert has one file of weights for four players on their own with standard points, and one for
 * all the other tables. */
#pragma once

#include "rules/rules.h"

typedef enum {
  HEARTS_TABLES_STANDARD,
  HEARTS_TABLES_OTHER,
  HEARTS_N_TABLES
} HeartsTables;

/* Which of them a game under these rules is among. The sun, a safe moon and an exact target do not
 * count: the search sees them, and at a standard table the standard weights are the stronger. */
static inline HeartsTables hearts_tables_of(const HeartsRules *rules) {
  gboolean other = rules->seating != HEARTS_SEATING_FOUR ||
                   rules->point_scale != HEARTS_POINTS_STANDARD || rules->partners;
  return other ? HEARTS_TABLES_OTHER : HEARTS_TABLES_STANDARD;
}

/* The name of their file of weights. */
static inline const char *hearts_tables_file(HeartsTables tables) {
  return tables == HEARTS_TABLES_STANDARD ? "weights.bin" : "weights-other.bin";
}
