/* "Match My Level": the computer players that make an even game. */
#pragma once

#include "rating/rating.h"
#include "rules/lineup.h"

/* Players of the two levels around the rating, whose mean is as near to it as the table allows.
 * With partners, the two sides are even. Without a rating, all are Normal. */
HeartsLineup hearts_opponents_for(const HeartsRating *rating, const HeartsShape *shape);
