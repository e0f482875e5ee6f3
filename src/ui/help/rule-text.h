/* The rules of a table, put into words. */
#pragma once

#include "rules/setup.h"

/* How the option `key` stands in this game, translated. Besides the options there are "deck", the
 * cards left out, and "opening". It is empty where there is nothing to say. */
char *hearts_rule_text(const HeartsSetup *setup, const char *key);

/* The sentences for `options`, keys with blanks between, as one paragraph. An option written
 * "KEY=VALUE" is told only if it has that value. "all" makes a list of every rule. */
char *hearts_rule_text_for(const HeartsSetup *setup, const char *options);
