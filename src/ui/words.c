#include "config.h"

#include "ui/words.h"

#include "rules/names.h"

#include <glib/gi18n.h>

const char *hearts_words_regular(HeartsSeat seat) {
  static const char *const regulars[] = {"Marta", "Otto", "Inès", "Kofi", "Hana"};
  G_STATIC_ASSERT(G_N_ELEMENTS(regulars) == HEARTS_MAX_SEATS - 1);
  g_return_val_if_fail(seat > HEARTS_SOUTH && seat < HEARTS_MAX_SEATS, "");
  return regulars[seat - 1];
}

char *hearts_words_side(const HeartsRules *rules, HeartsSeat seat, HeartsNames names) {
  HeartsSeat partner = hearts_shape_partner(hearts_rules_shape(rules), seat);
  if (partner == HEARTS_NO_SEAT)
    return g_strdup(names[seat]);
  /* Translators: the names of two partners. The first may be “You”. */
  return g_strdup_printf(C_("partners", "%s and %s"), names[seat], names[partner]);
}

char *hearts_words_number(int number) {
  return g_strdup_printf("%s%d", number < 0 ? "−" : "", abs(number));
}

const char *hearts_words_direction(HeartsDirection direction) {
  static const char *const words[] = {N_("Pass left"), N_("Pass right"), N_("Pass across"),
                                      N_("No pass")};
  return _(words[direction]);
}

char *hearts_words_next_pass(const HeartsRules *rules, int played) {
  static const char *const words[] = {N_("The next pass goes left"), N_("The next pass goes right"),
                                      N_("The next pass goes across"),
                                      N_("The next hand has no pass")};
  return g_strdup(_(words[hearts_rules_direction(rules, played)]));
}

char *hearts_words_haul(const HeartsRules *rules, HeartsCards taken) {
  taken &= hearts_shape_scoring_cards(hearts_rules_shape(rules));
  g_autofree char *labels = hearts_cards_label(taken & ~HEARTS_SUIT(HEARTS_HEARTS));
  int hearts = hearts_cards_count(taken & HEARTS_SUIT(HEARTS_HEARTS));
  return hearts ? g_strdup_printf("%s%s♥×%d", labels, *labels ? " " : "", hearts)
                : g_steal_pointer(&labels);
}

static char *tell_winning_side(const HeartsShape *shape, HeartsSeats winners, gboolean match,
                               HeartsSeat own, HeartsNames names) {
  HeartsSeat first = hearts_seats_first(winners);
  if (winners != hearts_shape_side(shape, first))
    return g_strdup(_("Both teams share first place"));
  if (winners & HEARTS_SEAT(own))
    /* Translators: %s is the name of the player's partner. */
    return g_strdup_printf(match ? _("You and %s win the match!") : _("You and %s win the hand!"),
                           names[hearts_shape_partner(shape, own)]);
  /* Translators: the names of two partners. */
  return g_strdup_printf(match ? _("%s and %s win the match") : _("%s and %s win the hand"),
                         names[first], names[hearts_shape_partner(shape, first)]);
}

char *hearts_words_winners(const HeartsRules *rules, HeartsSeats winners, gboolean match,
                           HeartsSeat own, HeartsNames names) {
  const HeartsShape *shape = hearts_rules_shape(rules);
  if (hearts_shape_partner(shape, own) != HEARTS_NO_SEAT)
    return tell_winning_side(shape, winners, match, own, names);

  const char *others[HEARTS_MAX_SEATS] = {NULL};
  int count = 0;
  HEARTS_FOR_EACH_SEAT (seat, shape)
    if (seat != own && (winners & HEARTS_SEAT(seat)))
      others[count++] = names[seat];
  g_autofree char *list = g_strjoinv(", ", (char **)others);

  if (winners == HEARTS_SEAT(own))
    return g_strdup(match ? _("You win the match!") : _("You win the hand!"));
  if (winners & HEARTS_SEAT(own))
    /* Translators: %s is one name, or several with commas between. */
    return g_strdup_printf(_("You share first place with %s"), list);
  if (count > 1)
    /* Translators: %s is several names with commas between. */
    return g_strdup_printf(_("First place is shared: %s"), list);
  /* Translators: %s is a player's name. */
  return g_strdup_printf(match ? _("%s wins the match") : _("%s wins the hand"), list);
}
