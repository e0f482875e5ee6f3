/* Reading the fields of a `position` request, and the other values of the protocol. */
#pragma once

#include "rules/view.h"

/* Cuts "KEY=VALUE" in two, in place. Returns the value, or NULL with an error. */
const char *hearts_engine_split_pair(char *pair, GError **error);

/* Reads four totals with commas between. */
gboolean hearts_engine_parse_totals(const HeartsShape *shape, const char *text,
                                    int totals[HEARTS_MAX_SEATS], GError **error);

/* Builds a view by replaying "FIELD=VALUE" words, which it cuts up. A refusal leaves `view` alone.
 */
gboolean hearts_engine_parse_position(char **words, const HeartsRules *rules, HeartsView *view,
                                      GError **error);
