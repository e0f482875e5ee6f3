/* Choosing the rules of a game: what may be chosen, what follows from a choice, and the result in
 * words. It needs no display. */
#pragma once

#include "rules/options.h"
#include "rules/setup.h"

/* The target that makes a match about as long as a standard one to 100. */
int hearts_rules_suggested_target(const HeartsRules *rules);

/* Whether `option` may be given `value` at this table. Any number of players may be chosen. */
gboolean hearts_rules_can_choose(const HeartsRules *rules, const HeartsRuleOption *option,
                                 int value, GError **error);

/* Puts back to its default whatever the number of players rules out. FALSE, with the reason, if
 * there was any such option. */
gboolean hearts_rules_fit_players(HeartsRules *rules, GError **error);

/* Sets an option, and fits the others to it as above. A suggested target follows the points. */
gboolean hearts_rules_choose(HeartsRules *rules, const HeartsRuleOption *option, int value,
                             GError **error);

/* The line under an option's title. */
char *hearts_option_explain(const HeartsRuleOption *option, const HeartsRules *rules);

/* The preset of a game. For practice, options that only a match has are ignored. */
HeartsPreset hearts_setup_preset(const HeartsSetup *setup);

/* "Spot", or for custom rules the nearest preset: "Spot, with changes". */
char *hearts_setup_heading(const HeartsSetup *setup);

/* A line on what that preset is, or on what the changes are. */
char *hearts_setup_summary(const HeartsSetup *setup);
