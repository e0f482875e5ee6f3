#include "config.h"

#include "rules/rules.h"

#include "rules/error.h"

#include <glib/gi18n.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
  const char *key;
  size_t offset;
  const char *const *values; /* NULL for the target, which is a number */
} Option;

static const Option options[] = {
    {"early-heart", offsetof(HeartsRules, early_heart_with_queen),
     WORDS("only-hearts", "only-points")},
    {"ties", offsetof(HeartsRules, ties_play_on), WORDS("share", "play-on")},
    {"target", offsetof(HeartsRules, target), NULL},
    {"passing", offsetof(HeartsRules, passing), WORDS("left", "right", "across", "none", "cycle")},
    {"moon", offsetof(HeartsRules, moon_subtracts), WORDS("add", "subtract")},
    {"omnibus", offsetof(HeartsRules, omnibus), WORDS("no", "yes")},
    {"queen-breaks", offsetof(HeartsRules, queen_breaks), WORDS("no", "yes")},
    {"first-trick-points", offsetof(HeartsRules, first_trick_points), WORDS("no", "yes")},
    {"no-trick-bonus", offsetof(HeartsRules, no_trick_bonus), WORDS("no", "yes")},
};

static const char *const preset_codes[] = {"harbor", "classic", NULL};
static const char *const direction_codes[] = {"left", "right", "across", "none", NULL};
static const int direction_steps[] = {1, 3, 2, 0};

gboolean hearts_word_parse(const char *word, const char *const *choices, int *index,
                           GError **error) {
  for (int i = 0; choices[i]; i++) {
    if (g_ascii_strcasecmp(word, choices[i]) == 0) {
      *index = i;
      return TRUE;
    }
  }
  g_autofree char *excerpt = hearts_error_excerpt(word, -1);
  g_autofree char *list = g_strjoinv(", ", (char **)choices);
  /* Translators: a mistyped word, then a list of the words that would do. */
  return hearts_refuse(error, HEARTS_ERROR_SYNTAX, _("“%s” is not one of: %s"), excerpt, list);
}

HeartsRules hearts_rules_for_preset(HeartsPreset preset) {
  gboolean classic = preset == HEARTS_PRESET_CLASSIC;
  return (HeartsRules){.early_heart_with_queen = classic,
                       .ties_play_on = classic,
                       .target = 100,
                       .passing = HEARTS_PASS_CYCLE};
}

HeartsPreset hearts_rules_preset(const HeartsRules *rules) {
  for (HeartsPreset preset = 0; preset < HEARTS_PRESET_CUSTOM; preset++) {
    HeartsRules named = hearts_rules_for_preset(preset);
    if (memcmp(rules, &named, sizeof named) == 0)
      return preset;
  }
  return HEARTS_PRESET_CUSTOM;
}

const char *hearts_preset_code(HeartsPreset preset) {
  return preset == HEARTS_PRESET_CUSTOM ? "custom" : preset_codes[preset];
}

gboolean hearts_rules_set_preset(HeartsRules *rules, const char *code, GError **error) {
  int preset = 0;
  if (!hearts_word_parse(code, preset_codes, &preset, error))
    return FALSE;
  *rules = hearts_rules_for_preset(preset);
  return TRUE;
}

const char *hearts_rules_key(int index) {
  return index < (int)G_N_ELEMENTS(options) ? options[index].key : NULL;
}

static const Option *find_option(const char *key, GError **error) {
  const char *keys[G_N_ELEMENTS(options) + 1];
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
    keys[i] = hearts_rules_key(i);
  int index = 0;
  return hearts_word_parse(key, keys, &index, error) ? &options[index] : NULL;
}

char *hearts_rules_get(const HeartsRules *rules, const char *key) {
  const Option *option = find_option(key, NULL);
  g_return_val_if_fail(option, NULL);
  int value = G_STRUCT_MEMBER(int, rules, option->offset);
  return option->values ? g_strdup(option->values[value]) : g_strdup_printf("%d", value);
}

static gboolean parse_target(const char *text, int *target, GError **error) {
  gint64 number = 0;
  if (!g_ascii_string_to_signed(text, 10, HEARTS_MIN_TARGET, HEARTS_MAX_TARGET, &number, NULL)) {
    g_autofree char *excerpt = hearts_error_excerpt(text, -1);
    return hearts_refuse(error, HEARTS_ERROR_SYNTAX, _("“%s” is not a whole number from %d to %d"),
                         excerpt, HEARTS_MIN_TARGET, HEARTS_MAX_TARGET);
  }
  *target = number;
  return TRUE;
}

gboolean hearts_rules_set(HeartsRules *rules, const char *key, const char *value, GError **error) {
  const Option *option = find_option(key, error);
  if (!option)
    return FALSE;

  int *field = G_STRUCT_MEMBER_P(rules, option->offset);
  gboolean known = option->values ? hearts_word_parse(value, option->values, field, error)
                                  : parse_target(value, field, error);
  if (!known)
    g_prefix_error(error, "%s: ", option->key);
  return known;
}

HeartsDirection hearts_rules_direction(const HeartsRules *rules, int hand) {
  return rules->passing == HEARTS_PASS_CYCLE ? hand % HEARTS_N_DIRECTIONS : rules->passing;
}

const char *hearts_direction_code(HeartsDirection direction) {
  return direction_codes[direction];
}

gboolean hearts_direction_parse(const char *code, HeartsDirection *direction, GError **error) {
  int index = 0;
  if (!hearts_word_parse(code, direction_codes, &index, error))
    return FALSE;
  *direction = index;
  return TRUE;
}

HeartsSeat hearts_direction_receiver(HeartsDirection direction, HeartsSeat seat) {
  return hearts_seat_after(seat, direction_steps[direction]);
}

HeartsSeat hearts_direction_giver(HeartsDirection direction, HeartsSeat seat) {
  return hearts_seat_after(seat, -direction_steps[direction]);
}
