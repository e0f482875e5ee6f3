/* The options of a table, put into words. */
#pragma once

#include "rules/setup.h"

/* One translated sentence on how the option `key` stands in this game. */
char *hearts_rule_text(const HeartsSetup *setup, const char *key);

/* The sentences for `options`, keys with blanks between, as one paragraph. An option written
 * "KEY=VALUE" is told only if it has that value. "all" makes a list of every option. */
char *hearts_rule_text_for(const HeartsSetup *setup, const char *options);
