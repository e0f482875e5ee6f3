#include "config.h"

#include "rules/rules.h"

#include "rules/error.h"
#include "rules/options.h"

#include <glib/gi18n.h>

static const char *const preset_codes[] = {
    "harbor", "classic", "three-handed", "partners", "spot", "black-maria", NULL};
static const char *const direction_codes[] = {"left", "right", "across", "none", NULL};

static const char *const preset_options[HEARTS_PRESET_CUSTOM] = {
    [HEARTS_PRESET_HARBOR] = "",
    [HEARTS_PRESET_CLASSIC] = "early-heart=only-points,ties=play-on",
    [HEARTS_PRESET_THREE_HANDED] = "players=3",
    [HEARTS_PRESET_PARTNERS] = "partners=yes",
    [HEARTS_PRESET_SPOT] = "points=spot,target=500",
    [HEARTS_PRESET_BLACK_MARIA] = "players=3,points=black-maria,passing=right,target=150",
};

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

gboolean hearts_rules_check(const HeartsRules *rules, GError **error) {
  const HeartsShape *shape = hearts_rules_shape(rules);
  if (rules->partners && shape->n_sides == shape->n_seats)
    return hearts_refuse(error, HEARTS_ERROR_IMPOSSIBLE, _("Partners need exactly four players"));
  return hearts_direction_check(shape, hearts_rules_direction(rules, 0), error);
}

HeartsRules hearts_rules_for_preset(HeartsPreset preset) {
  HeartsRules rules = hearts_rules_default();
  hearts_rules_parse(&rules, preset_options[preset], NULL);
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
  static const HeartsDirection odd_cycle[] = {HEARTS_PASS_LEFT, HEARTS_PASS_RIGHT,
                                              HEARTS_PASS_NONE};
  if (rules->passing != HEARTS_PASS_CYCLE)
    return rules->passing;
  if (hearts_rules_shape(rules)->n_seats % 2)
    return odd_cycle[hand % G_N_ELEMENTS(odd_cycle)];
  return hand % HEARTS_N_DIRECTIONS;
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

gboolean hearts_direction_check(const HeartsShape *shape, HeartsDirection direction,
                                GError **error) {
  return direction != HEARTS_PASS_ACROSS || shape->n_seats % 2 == 0 ||
         hearts_refuse(error, HEARTS_ERROR_IMPOSSIBLE,
                       _("Passing across needs an even number of players"));
}

static int steps_to_receiver(const HeartsShape *shape, HeartsDirection direction) {
  const int steps[HEARTS_N_DIRECTIONS] = {
      [HEARTS_PASS_LEFT] = 1, [HEARTS_PASS_RIGHT] = -1, [HEARTS_PASS_ACROSS] = shape->n_seats / 2};
  return steps[direction];
}

HeartsSeat hearts_direction_receiver(const HeartsShape *shape, HeartsDirection direction,
                                     HeartsSeat seat) {
  return hearts_seat_after(shape, seat, steps_to_receiver(shape, direction));
}

HeartsSeat hearts_direction_giver(const HeartsShape *shape, HeartsDirection direction,
                                  HeartsSeat seat) {
  return hearts_seat_after(shape, seat, -steps_to_receiver(shape, direction));
}
