#include "config.h"

#include "ui/help/rule-text.h"

#include "rules/names.h"

#include <glib/gi18n.h>

/* In the order in which they come up in a game. */
static const char all_options[] =
    "players partners deck passing opening first-trick-points queen-breaks early-heart points "
    "omnibus no-trick-bonus moon sun exact-target target ties";

static gboolean has_odd_seats(const HeartsShape *shape) {
  return shape->n_seats % 2;
}

static gboolean has_more_penalty_cards(const HeartsShape *shape) {
  return shape->penalty_cards != HEARTS_STANDARD_SHAPE->penalty_cards;
}

static gboolean has_sides(const HeartsShape *shape) {
  return shape->n_sides < shape->n_seats;
}

/* The first row that fits is used. */
static const struct {
  const char *setting;
  const char *text;
  gboolean (*only_if)(const HeartsShape *shape);
} sentences[] = {
    {"players=3", N_("Three players are dealt 17 cards each.")},
    {"players=4", N_("Four players are dealt 13 cards each.")},
    {"players=5", N_("Five players are dealt 10 cards each.")},
    {"players=6", N_("Six players are dealt 8 cards each.")},
    {"partners=no", N_("Everyone plays alone.")},
    {"partners=yes", N_("The player opposite is your partner: you pool your tricks, for the moon "
                        "too, and share one score.")},
    {"points=standard", N_("Each heart is 1 point and Q♠ is 13, which makes 26 to share out.")},
    {"points=spot", N_("Each heart costs its rank, with the jack 11, the queen 12, the king 13 and "
                       "the ace 14. Q♠ is 25, which makes 129 to share out.")},
    {"points=black-maria",
     N_("Each heart is 1 point, Q♠ is 13, K♠ 10 and A♠ 7, which makes 43 to share out.")},
    {"passing=cycle", N_("The pass goes left, then right; every third hand has none."),
     has_odd_seats},
    {"passing=cycle",
     N_("The pass goes left, then right, then across; every fourth hand has none.")},
    {"passing=left", N_("You pass to the player on your left.")},
    {"passing=right", N_("You pass to the player on your right.")},
    {"passing=across", N_("You pass to the player across the table.")},
    {"passing=none", N_("No cards are passed at this table.")},
    {"first-trick-points=no",
     N_("Nobody may throw a card that costs points on the first trick, unless they hold nothing "
        "else."),
     has_more_penalty_cards},
    {"first-trick-points=yes",
     N_("A player with no clubs may throw a card that costs points even on the first trick."),
     has_more_penalty_cards},
    {"first-trick-points=no",
     N_("Nobody may throw a heart or Q♠ on the first trick, unless they hold nothing else.")},
    {"first-trick-points=yes",
     N_("A player with no clubs may throw a heart or Q♠ even on the first trick.")},
    {"queen-breaks=no", N_("Playing Q♠ does not break hearts.")},
    {"queen-breaks=yes", N_("Playing Q♠ breaks hearts too.")},
    {"early-heart=only-hearts", N_("You may lead a heart early if you hold nothing but hearts.")},
    {"early-heart=only-points",
     N_("You may lead a heart early if every card you hold costs points."), has_more_penalty_cards},
    {"early-heart=only-points",
     N_("You may lead a heart early if you hold only hearts, or only hearts and Q♠.")},
    {"omnibus=no", N_("J♦ is an ordinary card.")},
    {"omnibus=yes", N_("Whoever takes J♦ scores −10.")},
    {"no-trick-bonus=no", N_("Taking no trick earns no bonus.")},
    {"no-trick-bonus=yes",
     N_("A side that takes no trick scores −5, unless the other shoots the moon."), has_sides},
    {"no-trick-bonus=yes", N_("Taking no trick scores −5, unless someone shoots the moon.")},
    {"sun=no", ""},
    {"sun=yes", N_("A moon that takes every trick is the sun, and counts double.")},
    {"exact-target=no", ""},
    {"exact-target=yes", N_("A total that lands exactly on the target is halved.")},
    {"ties=share", N_("If the sides tie, they share the win."), has_sides},
    {"ties=play-on", N_("If the sides tie, the match goes on."), has_sides},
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

static char *deck_text(const HeartsShape *shape) {
  g_autofree char *missing = hearts_cards_label(HEARTS_STANDARD_SHAPE->deck & ~shape->deck);
  /* Translators: %s is one or more cards, such as “2♣ 2♦”. */
  return *missing ? g_strdup_printf(_("To make the deal even, the deck lacks %s."), missing)
                  : g_strdup("");
}

static char *opening_text(const HeartsShape *shape) {
  /* Translators: %s is a card, such as “2♣”. */
  return g_strdup_printf(_("Whoever holds %s leads it to the first trick."),
                         hearts_card_label(shape->opening_card));
}

static char *plain_moon_text(const HeartsShape *shape, gboolean subtracts) {
  int points = shape->moon_points;
  if (has_sides(shape))
    /* Translators: in this and the next three, %d is all the points in the deck, such as 26. */
    return g_strdup_printf(subtracts ? _("A moon scores −%d for its side and 0 for the other.")
                                     : _("A moon scores 0 for its side and %d for the other."),
                           points);
  return g_strdup_printf(subtracts ? _("A moon scores −%d for the shooter and 0 for everyone else.")
                                   : _("A moon scores 0 for the shooter and %d for everyone else."),
                         points);
}

static char *moon_text(const HeartsRules *rules) {
  const HeartsShape *shape = hearts_rules_shape(rules);
  g_autofree char *usual = plain_moon_text(shape, rules->moon == HEARTS_MOON_SUBTRACT);
  if (rules->moon != HEARTS_MOON_SAFE)
    return g_steal_pointer(&usual);
  /* Translators: %d is all the points in the deck, such as 26. */
  g_autofree char *exception = g_strdup_printf(
      _("If that would lose the shooter the match, the shooter scores −%d instead."),
      shape->moon_points);
  return g_strconcat(usual, " ", exception, NULL);
}

/* A practice hand has a single pass, no totals, and no further hand that could settle a tie. */
static HeartsRules rules_in_force(const HeartsSetup *setup) {
  HeartsRules rules = setup->rules;
  if (setup->practice) {
    rules.passing = hearts_rules_direction(&rules, 0);
    rules.ties_play_on = rules.exact_target = FALSE;
    rules.moon = rules.moon == HEARTS_MOON_SAFE ? HEARTS_MOON_ADD : rules.moon;
  }
  return rules;
}

static char *listed_text(const HeartsRules *rules, const char *key) {
  g_autofree char *setting = setting_of(rules, key);
  for (size_t i = 0; i < G_N_ELEMENTS(sentences); i++)
    if (g_str_equal(sentences[i].setting, setting) &&
        (!sentences[i].only_if || sentences[i].only_if(hearts_rules_shape(rules))))
      return g_strdup(*sentences[i].text ? _(sentences[i].text) : "");
  g_return_val_if_reached(g_strdup(""));
}

char *hearts_rule_text(const HeartsSetup *setup, const char *key) {
  HeartsRules rules = rules_in_force(setup);
  if (g_str_equal(key, "target"))
    return target_text(setup);
  if (g_str_equal(key, "deck"))
    return deck_text(hearts_rules_shape(&rules));
  if (g_str_equal(key, "opening"))
    return opening_text(hearts_rules_shape(&rules));
  return g_str_equal(key, "moon") ? moon_text(&rules) : listed_text(&rules, key);
}

static void append_option(GString *text, const HeartsSetup *setup, const char *option,
                          const char *separator) {
  g_autofree char *key = g_strndup(option, strcspn(option, "="));
  g_autofree char *setting = strchr(option, '=') ? setting_of(&setup->rules, key) : NULL;
  if (setting && !g_str_equal(option, setting))
    return;
  g_autofree char *sentence = hearts_rule_text(setup, key);
  if (*sentence)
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
