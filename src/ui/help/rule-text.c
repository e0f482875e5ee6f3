#include "config.h"

#include "ui/help/rule-text.h"

#include <glib/gi18n.h>

/* In the order in which they come up in a game. */
static const char all_options[] = "passing first-trick-points queen-breaks early-heart omnibus "
                                  "no-trick-bonus moon target ties";

static const struct {
  const char *setting;
  const char *text;
} sentences[] = {
    {"passing=cycle",
     N_("The pass goes left, then right, then across; every fourth hand has none.")},
    {"passing=left", N_("You pass to the player on your left.")},
    {"passing=right", N_("You pass to the player on your right.")},
    {"passing=across", N_("You pass to the player across the table.")},
    {"passing=none", N_("No cards are passed at this table.")},
    {"first-trick-points=no",
     N_("Nobody may throw a heart or Q♠ on the first trick, unless they hold nothing else.")},
    {"first-trick-points=yes",
     N_("A player with no clubs may throw a heart or Q♠ even on the first trick.")},
    {"queen-breaks=no", N_("Playing Q♠ does not break hearts.")},
    {"queen-breaks=yes", N_("Playing Q♠ breaks hearts too.")},
    {"early-heart=only-hearts", N_("You may lead a heart early if you hold nothing but hearts.")},
    {"early-heart=only-points",
     N_("You may lead a heart early if you hold only hearts, or only hearts and Q♠.")},
    {"omnibus=no", N_("J♦ is an ordinary card.")},
    {"omnibus=yes", N_("Whoever takes J♦ scores −10.")},
    {"no-trick-bonus=no", N_("Taking no trick earns no bonus.")},
    {"no-trick-bonus=yes", N_("Taking no trick scores −5, unless someone shoots the moon.")},
    {"moon=add", N_("A moon scores 0 for the shooter and 26 for everyone else.")},
    {"moon=subtract", N_("A moon scores −26 for the shooter and 0 for everyone else.")},
    {"ties=share", N_("Players who tie for lowest share the win.")},
    {"ties=play-on", N_("If players tie for lowest, the match goes on.")},
};

static char *setting_of(const HeartsRules *rules, const char *key) {
  g_autofree char *value = hearts_rules_get(rules, key);
  return g_strconcat(key, "=", value, NULL);
}

static char *target_text(const HeartsSetup *setup) {
  int target = setup->rules.target;
  if (setup->practice)
    return g_strdup(_("Practice ends after a single hand."));
  /* Translators: %d is the target, from 25 to 500. */
  return g_strdup_printf(
      ngettext("The match ends when a hand leaves anyone with %d point or more.",
               "The match ends when a hand leaves anyone with %d points or more.", target),
      target);
}

char *hearts_rule_text(const HeartsSetup *setup, const char *key) {
  if (g_str_equal(key, "target"))
    return target_text(setup);
  /* A practice hand has a single pass, and no further hand can settle a tie. */
  HeartsRules rules = setup->rules;
  if (setup->practice) {
    rules.passing = hearts_rules_direction(&rules, 0);
    rules.ties_play_on = FALSE;
  }
  g_autofree char *setting = setting_of(&rules, key);
  for (size_t i = 0; i < G_N_ELEMENTS(sentences); i++)
    if (g_str_equal(sentences[i].setting, setting))
      return g_strdup(_(sentences[i].text));
  g_return_val_if_reached(g_strdup(""));
}

static void append_option(GString *text, const HeartsSetup *setup, const char *option,
                          const char *separator) {
  g_autofree char *key = g_strndup(option, strcspn(option, "="));
  g_autofree char *setting = setting_of(&setup->rules, key);
  if (strchr(option, '=') && !g_str_equal(option, setting))
    return;
  g_autofree char *sentence = hearts_rule_text(setup, key);
  g_string_append_printf(text, "%s%s", text->len ? separator : "", sentence);
}

char *hearts_rule_text_for(const HeartsSetup *setup, const char *options) {
  gboolean all = g_str_equal(options, "all");
  g_auto(GStrv) list = g_strsplit(all ? all_options : options, " ", -1);
  GString *text = g_string_new(NULL);
  for (char **option = list; *option; option++)
    append_option(text, setup, *option, all ? "\n" : " ");
  return g_string_free(text, FALSE);
}
