#include "config.h"

#include "rules/rules.h"

#include "rules/error.h"
#include "rules/options.h"

#include <glib/gi18n.h>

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
  HeartsRules rules = hearts_rules_default();
  if (preset == HEARTS_PRESET_CLASSIC)
    rules.early_heart_with_queen = rules.ties_play_on = TRUE;
  return rules;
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
