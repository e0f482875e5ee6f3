#include "config.h"

#include "rules/options.h"

#include "rules/error.h"

#include <glib/gi18n.h>

#define AT(member) offsetof(HeartsRules, member)
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Keys, words, defaults and the order of the rows are in players' files: only add to the end. */
static const HeartsRuleOption options[] = {
    {"early-heart", AT(early_heart_with_queen), WORDS("only-hearts", "only-points"),
     .default_value = FALSE, .since = 1, .position = 80, .title = N_("Early Heart"),
     .explanation = N_("A player with only hearts and Q♠ may lead an unbroken heart")},
    {"ties", AT(ties_play_on), WORDS("share", "play-on"), .default_value = FALSE,
     .match_only = TRUE, .since = 1, .position = 90, .title = N_("Play Off Ties"),
     .explanation = N_("A tie for the lowest total is settled by more hands")},
    {"target", AT(target), .least = HEARTS_MIN_TARGET, .most = HEARTS_MAX_TARGET,
     .default_value = 100, .match_only = TRUE, .since = 1, .position = 10, .title = N_("Target"),
     .explanation = N_("The match ends at this total; 50 is the short game")},
    {"passing", AT(passing), WORDS("left", "right", "across", "none", "cycle"),
     .default_value = HEARTS_PASS_CYCLE, .match_only = TRUE, .since = 1, .position = 20,
     .title = N_("Passing"),
     .explanation = N_("In turn goes left, right, across if there is a seat there, then no pass"),
     .labels = WORDS(N_("Left"), N_("Right"), N_("Across"), N_("No pass"), N_("In turn"))},
    {"moon", AT(moon), WORDS("add", "subtract", "safe"), .default_value = HEARTS_MOON_ADD,
     .since = 1, .last_value_since = 2, .position = 40, .title = N_("Moon"),
     .explanation =
         N_("Safe adds to the others, but subtracts if adding would lose the shooter the match"),
     .labels = WORDS(N_("Adds to the others"), N_("Subtracts"), N_("Safe"))},
    {"omnibus", AT(omnibus), WORDS("no", "yes"), .default_value = FALSE, .since = 1, .position = 30,
     .title = N_("Jack of Diamonds"), .explanation = N_("Whoever takes J♦ scores −10")},
    {"queen-breaks", AT(queen_breaks), WORDS("no", "yes"), .default_value = FALSE, .since = 1,
     .position = 60, .title = N_("Queen Breaks Hearts"),
     .explanation = N_("Hearts may be led once Q♠ has been played")},
    {"first-trick-points", AT(first_trick_points), WORDS("no", "yes"), .default_value = FALSE,
     .since = 1, .position = 70, .title = N_("Points on the First Trick"),
     .explanation = N_("A player out of clubs may throw a heart or Q♠ at once")},
    {"no-trick-bonus", AT(no_trick_bonus), WORDS("no", "yes"), .default_value = FALSE, .since = 1,
     .position = 50, .title = N_("Bonus for No Trick"),
     .explanation = N_("Taking no trick scores −5, except in a hand with a moon")},
    {"players", AT(seating), WORDS("4", "3", "5", "6"), .default_value = HEARTS_SEATING_FOUR,
     .since = 2, .position = 2, .title = N_("Players"),
     .explanation = N_("Low cards are left out so that the deal is even"),
     .labels = WORDS(N_("Four"), N_("Three"), N_("Five"), N_("Six"))},
    {"points", AT(point_scale), WORDS("standard", "spot", "black-maria"),
     .default_value = HEARTS_POINTS_STANDARD, .since = 2, .position = 6, .title = N_("Points"),
     .explanation = N_("In Spot a heart costs its rank; in Black Maria K♠ and A♠ cost too"),
     .labels = WORDS(N_("Standard"), N_("Spot"), N_("Black Maria"))},
    {"partners", AT(partners), WORDS("no", "yes"), .default_value = FALSE, .since = 2,
     .position = 4, .title = N_("Partners"),
     .explanation = N_("Opposite seats pool their tricks; for four players")},
    {"sun", AT(sun), WORDS("no", "yes"), .default_value = FALSE, .since = 2, .position = 45,
     .title = N_("Shooting the Sun"),
     .explanation = N_("A moon that takes every trick counts double")},
    {"exact-target", AT(exact_target), WORDS("no", "yes"), .default_value = FALSE,
     .match_only = TRUE, .since = 2, .position = 85, .title = N_("Exact Target"),
     .explanation = N_("A total that lands exactly on the target is halved")},
    {NULL},
};

_Static_assert(sizeof(HeartsRules) == (G_N_ELEMENTS(options) - 1) * sizeof(int),
               "Each member of HeartsRules needs a row in the table of options");

const HeartsRuleOption *hearts_rule_options(void) {
  return options;
}

const char *hearts_rules_key(int index) {
  return index < (int)G_N_ELEMENTS(options) ? options[index].key : NULL;
}

const HeartsRuleOption *hearts_option_find(const char *key, GError **error) {
  const char *keys[G_N_ELEMENTS(options)];
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
    keys[i] = hearts_rules_key(i);
  int index = 0;
  return hearts_word_parse(key, keys, &index, error) ? &options[index] : NULL;
}

int hearts_option_most(const HeartsRuleOption *option) {
  int count = 0;
  while (option->values && option->values[count])
    count++;
  return option->values ? count - 1 : option->most;
}

int hearts_option_get(const HeartsRuleOption *option, const HeartsRules *rules) {
  return G_STRUCT_MEMBER(int, rules, option->offset);
}

void hearts_option_set(const HeartsRuleOption *option, HeartsRules *rules, int value) {
  G_STRUCT_MEMBER(int, rules, option->offset) = value;
}

gboolean hearts_option_is_written(const HeartsRuleOption *option, const HeartsRules *rules) {
  return option->since == 1 || hearts_option_get(option, rules) != option->default_value;
}

int hearts_rules_oldest_format(const HeartsRules *rules) {
  int format = 1;
  for (const HeartsRuleOption *option = options; option->key; option++) {
    if (hearts_option_is_written(option, rules))
      format = MAX(format, option->since);
    if (hearts_option_get(option, rules) == hearts_option_most(option))
      format = MAX(format, option->last_value_since);
  }
  return format;
}

HeartsRules hearts_rules_default(void) {
  HeartsRules rules = {0};
  for (const HeartsRuleOption *option = options; option->key; option++)
    hearts_option_set(option, &rules, option->default_value);
  return rules;
}

char *hearts_rules_get(const HeartsRules *rules, const char *key) {
  const HeartsRuleOption *option = hearts_option_find(key, NULL);
  g_return_val_if_fail(option, NULL);
  int value = hearts_option_get(option, rules);
  return option->values ? g_strdup(option->values[value]) : g_strdup_printf("%d", value);
}

static gboolean parse_number(const HeartsRuleOption *option, const char *text, int *value,
                             GError **error) {
  gint64 number = 0;
  if (!g_ascii_string_to_signed(text, 10, option->least, option->most, &number, NULL)) {
    g_autofree char *excerpt = hearts_error_excerpt(text, -1);
    return hearts_refuse(error, HEARTS_ERROR_SYNTAX, _("“%s” is not a whole number from %d to %d"),
                         excerpt, option->least, option->most);
  }
  *value = number;
  return TRUE;
}

gboolean hearts_rules_set(HeartsRules *rules, const char *key, const char *value, GError **error) {
  const HeartsRuleOption *option = hearts_option_find(key, error);
  if (!option)
    return FALSE;

  int *field = G_STRUCT_MEMBER_P(rules, option->offset);
  gboolean known = option->values ? hearts_word_parse(value, option->values, field, error)
                                  : parse_number(option, value, field, error);
  if (!known)
    g_prefix_error(error, "%s: ", option->key);
  return known;
}

static void append_option(GString *text, const HeartsRuleOption *option, const HeartsRules *rules) {
  g_autofree char *value = hearts_rules_get(rules, option->key);
  g_string_append_printf(text, "%s%s=%s", text->len ? "," : "", option->key, value);
}

char *hearts_rules_format(const HeartsRules *rules) {
  GString *text = g_string_new(NULL);
  for (const HeartsRuleOption *option = options; option->key; option++)
    if (hearts_option_is_written(option, rules))
      append_option(text, option, rules);
  return g_string_free(text, FALSE);
}

char *hearts_rules_format_difference(const HeartsRules *rules, const HeartsRules *base) {
  GString *text = g_string_new(NULL);
  for (const HeartsRuleOption *option = options; option->key; option++)
    if (hearts_option_get(option, rules) != hearts_option_get(option, base))
      append_option(text, option, rules);
  return g_string_free(text, FALSE);
}

static gboolean parse_pair(HeartsRules *rules, const char *text, size_t length, GError **error) {
  g_autofree char *key = g_strdup_printf("%.*s", (int)length, text);
  char *value = key + strcspn(key, "=");
  if (*value)
    *value++ = '\0';
  return hearts_rules_set(rules, key, value, error);
}

gboolean hearts_rules_parse(HeartsRules *rules, const char *text, GError **error) {
  HeartsRules parsed = *rules;
  for (gboolean more = *text != '\0'; more;) {
    size_t length = strcspn(text, ",");
    if (!parse_pair(&parsed, text, length, error))
      return FALSE;
    more = text[length] == ',';
    text += length + more;
  }
  if (!hearts_rules_check(&parsed, error))
    return FALSE;
  *rules = parsed;
  return TRUE;
}
