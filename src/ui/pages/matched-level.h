/* Match My Level in words. */
#pragma once

#include "rating/opponents.h"

/* Whom hearts_opponents_for() seats at such a table, and why. */
char *hearts_matched_level_describe(const HeartsRating *rating, const HeartsShape *shape);
