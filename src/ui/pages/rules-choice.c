#include "config.h"

#include "ui/pages/rules-choice.h"

#include "rules/names.h"

#include <glib/gi18n.h>

enum {
  MOONS_PER_MATCH = 4,
  TARGET_STEP = 50
};

int hearts_rules_suggested_target(const HeartsRules *rules) {
  int exact = MOONS_PER_MATCH * hearts_rules_shape(rules)->moon_points;
  return MIN(exact / TARGET_STEP * TARGET_STEP, HEARTS_MAX_TARGET);
}

/* Each option is tried alone with the number of players, which is all that rules one out. */
gboolean hearts_rules_can_choose(const HeartsRules *rules, const HeartsRuleOption *option,
                                 int value, GError **error) {
  HeartsRules trial = hearts_rules_default();
  trial.seating = rules->seating;
  hearts_option_set(option, &trial, value);
  return hearts_rules_check(&trial, error);
}

gboolean hearts_rules_fit_players(HeartsRules *rules, GError **error) {
  gboolean fitted = TRUE;
  for (const HeartsRuleOption *option = hearts_rule_options(); option->key; option++) {
    if (!hearts_rules_can_choose(rules, option, hearts_option_get(option, rules),
                                 fitted ? error : NULL)) {
      hearts_option_set(option, rules, option->default_value);
      fitted = FALSE;
    }
  }
  return fitted;
}

gboolean hearts_rules_choose(HeartsRules *rules, const HeartsRuleOption *option, int value,
                             GError **error) {
  int suggested = hearts_rules_suggested_target(rules);
  hearts_option_set(option, rules, value);
  if (rules->target == suggested)
    rules->target = hearts_rules_suggested_target(rules);
  return hearts_rules_fit_players(rules, error);
}

char *hearts_option_explain(const HeartsRuleOption *option, const HeartsRules *rules) {
  int target = hearts_rules_suggested_target(rules);
  if (option->offset != offsetof(HeartsRules, target))
    return g_strdup(_(option->explanation));
  /* Translators: under “Target”. The numbers are totals at which a match ends, such as 100 and 50.
   */
  return g_strdup_printf(_("%d suits these points; %d is a short game"), target, target / 2);
}

static gboolean differs(const HeartsSetup *setup, const HeartsRules *base,
                        const HeartsRuleOption *option) {
  return !(setup->practice && option->match_only) &&
         hearts_option_get(option, &setup->rules) != hearts_option_get(option, base);
}

static int count_changes(const HeartsSetup *setup, HeartsPreset preset) {
  HeartsRules base = hearts_rules_for_preset(preset);
  int count = 0;
  for (const HeartsRuleOption *option = hearts_rule_options(); option->key; option++)
    count += differs(setup, &base, option);
  return count;
}

static HeartsPreset nearest_preset(const HeartsSetup *setup) {
  HeartsPreset nearest = HEARTS_PRESET_HARBOR;
  for (HeartsPreset preset = 0; preset < HEARTS_PRESET_CUSTOM; preset++)
    if (count_changes(setup, preset) < count_changes(setup, nearest))
      nearest = preset;
  return nearest;
}

HeartsPreset hearts_setup_preset(const HeartsSetup *setup) {
  HeartsPreset nearest = nearest_preset(setup);
  return count_changes(setup, nearest) ? HEARTS_PRESET_CUSTOM : nearest;
}

char *hearts_setup_heading(const HeartsSetup *setup) {
  const char *name = hearts_preset_name(nearest_preset(setup));
  if (hearts_setup_preset(setup) != HEARTS_PRESET_CUSTOM)
    return g_strdup(name);
  /* Translators: %s is a named set of rules, such as Harbor. A list of the changes follows. */
  return g_strdup_printf(_("%s, with changes"), name);
}

static char *describe_change(const HeartsRuleOption *option, const HeartsRules *rules) {
  int value = hearts_option_get(option, rules);
  g_autofree char *number = g_strdup_printf("%d", value);
  const char *on_or_off = value ? C_("an option", "on") : C_("an option", "off");
  const char *label = option->labels   ? _(option->labels[value])
                      : option->values ? on_or_off
                                       : number;
  /* Translators: an option and its value, such as “Players: Five”. */
  return g_strdup_printf(C_("an option", "%s: %s"), _(option->title), label);
}

static char *list_changes(const HeartsSetup *setup) {
  HeartsRules base = hearts_rules_for_preset(nearest_preset(setup));
  GString *text = g_string_new(NULL);
  for (const HeartsRuleOption *option = hearts_rule_options(); option->key; option++) {
    if (differs(setup, &base, option)) {
      g_autofree char *change = describe_change(option, &setup->rules);
      g_string_append_printf(text, "%s%s", text->len ? " · " : "", change);
    }
  }
  return g_string_free(text, FALSE);
}

char *hearts_setup_summary(const HeartsSetup *setup) {
  static const char *const lines[HEARTS_PRESET_CUSTOM] = {
      N_("The usual game for four. Each heart costs 1 point and Q♠ 13, and the lowest score wins."),
      N_("Like Harbor, but ties are played off, and a hand of nothing but points may lead a "
         "heart."),
      N_("The usual game for three, with 17 cards each."),
      N_("You and the player opposite pool your tricks and share one score."),
      N_("Each heart costs its rank, from 2 to 14, and Q♠ costs 25."),
      N_("For three. Besides the hearts and Q♠, K♠ costs 10 points and A♠ 7."),
  };
  HeartsPreset preset = hearts_setup_preset(setup);
  return preset == HEARTS_PRESET_CUSTOM ? list_changes(setup) : g_strdup(_(lines[preset]));
}
