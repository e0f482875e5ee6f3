#include "config.h"

#include "ui/words.h"

#include "rules/names.h"

#include <glib/gi18n.h>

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
  HeartsCards singles = HEARTS_CARD(HEARTS_QUEEN_OF_SPADES);
  if (rules->omnibus)
    singles |= HEARTS_CARD(HEARTS_JACK_OF_DIAMONDS);
  g_autofree char *labels = hearts_cards_label(taken & singles);
  int hearts = hearts_cards_count(taken & HEARTS_SUIT(HEARTS_HEARTS));
  return hearts ? g_strdup_printf("%s%s♥×%d", labels, *labels ? " " : "", hearts)
                : g_steal_pointer(&labels);
}

char *hearts_words_winners(HeartsSeats winners, gboolean match, HeartsSeat own,
                           const char *const names[HEARTS_MAX_SEATS]) {
  const char *others[HEARTS_MAX_SEATS] = {NULL};
  int count = 0;
  HEARTS_FOR_EACH_SEAT (seat, HEARTS_ASSUMED_SHAPE)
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
