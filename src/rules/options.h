/* The table of rule options. Parsing, saves, deal codes, the online protocol and New Game all walk
 * it, so a new option is a member of HeartsRules, a row in options.c, and the rule itself. */
#pragma once

#include "rules/rules.h"

typedef struct {
  const char *key;           /* as stored and sent, such as "moon" */
  size_t offset;             /* of its int in HeartsRules */
  const char *const *values; /* the stored word for each value from 0; NULL for a number */
  int least, most;           /* the range of a number */
  int default_value;         /* also what a text means when it lacks the option */
  gboolean match_only;       /* a single hand does not depend on it */
  int since;                 /* the save format that brought it */
  int last_value_since;      /* a later one that brought the last of its values, or 0 */

  /* For New Game, untranslated. */
  int position;
  const char *title, *explanation;
  const char *const *labels; /* one for each value; NULL for a number or an on-off switch */
} HeartsRuleOption;

/* The table, in the order in which options are written. A row whose key is NULL ends it. */
const HeartsRuleOption *hearts_rule_options(void);

/* The row with this key, in either case. The refusal lists the keys. */
const HeartsRuleOption *hearts_option_find(const char *key, GError **error);

/* The highest value that an option can have. Its lowest is `least`. */
int hearts_option_most(const HeartsRuleOption *option);

/* An option's value in `rules`. */
int hearts_option_get(const HeartsRuleOption *option, const HeartsRules *rules);
void hearts_option_set(const HeartsRuleOption *option, HeartsRules *rules, int value);

/* Whether a save or a message names this option. Those of format 1 always are. A later one is left
 * out at its default, so that older versions can read every game that they can play. */
gboolean hearts_option_is_written(const HeartsRuleOption *option, const HeartsRules *rules);

/* The oldest save format that can describe these rules. Version 1 of the online protocol and of
 * the statistics knows the rules of format 1. */
int hearts_rules_oldest_format(const HeartsRules *rules);

/* Every option at its default. */
HeartsRules hearts_rules_default(void);

/* The written options as one word: "early-heart=only-hearts,ties=share,…". */
char *hearts_rules_format(const HeartsRules *rules);

/* Such a word with only the options in which `rules` differs from `base`. It may be empty. */
char *hearts_rules_format_difference(const HeartsRules *rules, const HeartsRules *base);

/* Sets the options that such a word names, and leaves the others. Options that do not go together
 * are refused, and a refusal changes nothing. */
gboolean hearts_rules_parse(HeartsRules *rules, const char *text, GError **error);
