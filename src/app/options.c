#include "config.h"

#include "app/options.h"

#include "rules/options.h"
#include "rules/record.h"

#include <glib/gi18n.h>

void hearts_options_add(GApplication *application) {
  static const GOptionEntry entries[] = {
      /* Bytes, so that a seed deals the same cards in every locale. */
      {"seed", 0, 0, G_OPTION_ARG_FILENAME, NULL,
       N_("Start a game whose deals follow from this text"), N_("TEXT")},
      {"practice", 0, 0, G_OPTION_ARG_STRING, NULL, N_("Play one practice hand with this pass"),
       "left|right|across|none"},
      {"level", 0, 0, G_OPTION_ARG_STRING, NULL,
       /* Translators: the four names and the example stay as they are. */
       N_("Start a game against this strength: easy, normal, hard, expert or 1 to 9, or one for "
          "each seat, such as “3,normal,7”"),
       N_("LEVEL[,LEVEL…]")},
      {"rules", 0, 0, G_OPTION_ARG_STRING, NULL,
       /* Translators: the example stays as it is. */
       N_("Start a game under these rules, such as “partners” or “harbor,players=5”"),
       N_("NAME[,KEY=VALUE…]")},
      {"check", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_("Say what a saved game holds, and exit"),
       N_("FILE")},
      {"version", 0, 0, G_OPTION_ARG_NONE, NULL, N_("Print the version and exit"), NULL},
      {NULL},
  };
  g_application_add_main_option_entries(application, entries);
  g_application_set_option_context_parameter_string(application, _("[FILE or LINK]"));
  g_application_set_option_context_summary(
      application, _("Play Hearts. Without options, the last game carries on where it stopped."));
}

gboolean hearts_options_want_new_game(GVariantDict *options) {
  return g_variant_dict_contains(options, "seed") || g_variant_dict_contains(options, "practice") ||
         g_variant_dict_contains(options, "level") || g_variant_dict_contains(options, "rules");
}

static gboolean blame(const char *option, GError **error) {
  g_prefix_error(error, "--%s: ", option);
  return FALSE;
}

static gboolean parse_rules(const char *text, HeartsRules *rules, GError **error) {
  size_t length = strcspn(text, ",");
  g_autofree char *name = g_strndup(text, length);
  return hearts_rules_set_preset(rules, name, error) &&
         (!text[length] || hearts_rules_parse(rules, text + length + 1, error));
}

static gboolean apply(GVariantDict *options, HeartsSetup *setup, gboolean table_is_known,
                      const char **seed, GError **error) {
  const char *word = NULL;
  if (g_variant_dict_lookup(options, "seed", "^&ay", seed) && !hearts_seed_check(*seed, error))
    return blame("seed", error);
  if (g_variant_dict_lookup(options, "rules", "&s", &word) &&
      !parse_rules(word, &setup->rules, error))
    return blame("rules", error);
  const HeartsShape *shape = hearts_rules_shape(&setup->rules);
  setup->lineup = hearts_lineup_fit(setup->lineup, shape);
  if (g_variant_dict_lookup(options, "level", "&s", &word) &&
      !hearts_lineup_parse(word, table_is_known ? shape : NULL, &setup->lineup, error))
    return blame("level", error);

  if (g_variant_dict_lookup(options, "practice", "&s", &word)) {
    HeartsDirection direction = HEARTS_PASS_NONE;
    if (!hearts_direction_parse(word, &direction, error) ||
        !hearts_direction_check(shape, direction, error))
      return blame("practice", error);
    setup->practice = TRUE;
    setup->rules.passing = direction;
  }
  return TRUE;
}

gboolean hearts_options_check(GVariantDict *options, GError **error) {
  const char *seed = NULL;
  return apply(options, &(HeartsSetup){0}, g_variant_dict_contains(options, "rules"), &seed, error);
}

gboolean hearts_options_apply(GVariantDict *options, HeartsSetup *setup, const char **seed,
                              GError **error) {
  return apply(options, setup, TRUE, seed, error);
}
