/* New Game's rows for the computer players' levels. Strength leads with the named levels, and its
 * last choices bring up a row with all nine, or one for each seat. */
#pragma once

#include "rating/rating.h"
#include "rules/lineup.h"
#include "store/statistics-model.h"

#include <adwaita.h>

typedef struct HeartsStrengthRows HeartsStrengthRows;

/* Adds the rows to `group`, set to `lineup`. Free it with g_free(), after the group. */
HeartsStrengthRows *hearts_strength_rows_new(AdwPreferencesGroup *group, HeartsLineup lineup,
                                             const HeartsShape *shape);

/* Adds Match My Level to the choices. `statistics` outlives the rows, and is read only for that. */
void hearts_strength_rows_offer_match(HeartsStrengthRows *self, HeartsStatisticsModel *statistics,
                                      gboolean chosen);

/* The rating that the lineup is matched to, or NULL with any other choice. */
const HeartsRating *hearts_strength_rows_get_matched(HeartsStrengthRows *self);

/* Follows the table that is chosen below. With `friends`, any seat may go to a person. */
void hearts_strength_rows_set_table(HeartsStrengthRows *self, const HeartsShape *shape,
                                    gboolean friends);

/* What the rows say, for that table. */
HeartsLineup hearts_strength_rows_get_lineup(HeartsStrengthRows *self);
