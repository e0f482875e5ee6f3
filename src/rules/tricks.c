#include "config.h"

#include "rules/tricks.h"

#include "rules/error.h"

#include <glib/gi18n.h>

int hearts_tricks_cards_left(const HeartsTricks *tricks, HeartsSeat seat) {
  int place = hearts_seat_after(tricks->shape, seat, -hearts_tricks_leader(tricks));
  return tricks->shape->hand_size - hearts_tricks_finished(tricks) - (place < tricks->position);
}

HeartsCards hearts_tricks_ruled_out(const HeartsTricks *tricks, const HeartsRules *rules,
                                    HeartsCard card) {
  /* The rules treat the cards of each of these groups alike, so asking once a group is enough. */
  const HeartsCards penalty_cards = tricks->shape->penalty_cards;
  const HeartsCards groups[] = {
      HEARTS_SUIT(HEARTS_CLUBS),
      HEARTS_SUIT(HEARTS_DIAMONDS),
      HEARTS_SUIT(HEARTS_SPADES) & ~penalty_cards,
      HEARTS_SUIT(HEARTS_SPADES) & penalty_cards,
      HEARTS_SUIT(HEARTS_HEARTS),
  };
  HeartsCards ruled_out = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(groups); i++)
    if (!hearts_cards_has(hearts_tricks_legal(tricks, rules, groups[i] | HEARTS_CARD(card)), card))
      ruled_out |= groups[i];
  return ruled_out & ~HEARTS_CARD(card);
}

static const char *why_not(const HeartsTricks *tricks, HeartsCards held) {
  static const char *const follow[HEARTS_N_SUITS] = {
      N_("You must follow clubs"), N_("You must follow diamonds"), N_("You must follow spades"),
      N_("You must follow hearts")};
  static const char *const open[] = {N_("The two of clubs must open the hand"),
                                     N_("The three of clubs must open the hand"),
                                     N_("The four of clubs must open the hand")};

  if (tricks->count == 0)
    return _(open[hearts_card_rank(tricks->shape->opening_card)]);
  if (!tricks->trick)
    return _("You cannot lead a heart until hearts are broken");
  HeartsSuit led = hearts_card_suit(tricks->winning);
  if (held & HEARTS_SUIT(led))
    return _(follow[led]);
  if (hearts_cards_count(tricks->shape->penalty_cards & HEARTS_SUIT(HEARTS_SPADES)) > 1)
    return _("You cannot throw a card that costs points on the first trick");
  return _("You cannot throw a heart or the queen of spades on the first trick");
}

gboolean hearts_tricks_check(const HeartsTricks *tricks, const HeartsRules *rules, HeartsCards held,
                             HeartsCard card, GError **error) {
  return hearts_cards_has(hearts_tricks_legal(tricks, rules, held), card) ||
         hearts_refuse(error, HEARTS_ERROR_ILLEGAL, "%s", why_not(tricks, held));
}
