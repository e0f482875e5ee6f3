/* Rules of thumb: how the other seats play in Hard's simulations. They are plainer than Normal's
 * habits, several times quicker, and inline because play-outs do little else. */
#pragma once

#include "ai/outlook.h"

enum {
  /* For this many cards into a hand, a trick without points is worth winning with a high card. */
  HEARTS_EARLY_CARDS = 12
};

static inline HeartsCard hearts_reflex_lead(const HeartsShape *shape, HeartsCards cards,
                                            HeartsCards unseen) {
  HeartsCards spades = HEARTS_SUIT(HEARTS_SPADES), queens = hearts_shape_queens(shape);
  if (cards & queens)
    cards = hearts_cards_sparing(hearts_cards_sparing(cards, queens), spades);
  else if ((unseen & queens) && (cards & spades) && !(cards & HEARTS_QUEEN_CATCHERS))
    return hearts_cards_highest(cards & spades);

  HeartsCard card = hearts_cards_lowest_rank(cards);
  if (unseen & hearts_cards_over(card))
    return card;
  return hearts_cards_lowest_rank(hearts_cards_sparing(cards, hearts_suit_of(card)));
}

static inline HeartsCard hearts_reflex_discard(const HeartsOutlook *outlook, HeartsCards cards,
                                               HeartsCards unseen) {
  const HeartsShape *shape = outlook->tricks.shape;
  if (hearts_tricks_partner_wins(&outlook->tricks)) {
    HeartsCards hearts = cards & HEARTS_SUIT(HEARTS_HEARTS);
    if (hearts && outlook->threat != HEARTS_NO_SEAT)
      return hearts_cards_lowest(hearts); /* which ends the other side's moon, or feeds its own */
    cards = hearts_cards_sparing(cards, shape->penalty_cards);
  }
  if (cards & hearts_shape_queens(shape))
    return hearts_cards_lowest(cards & hearts_shape_queens(shape));
  if (outlook->threat == hearts_tricks_winning_side(&outlook->tricks))
    return hearts_cards_lowest_rank(hearts_cards_sparing(cards, shape->penalty_cards));
  HeartsCards catchers = hearts_cards_if((unseen & HEARTS_THE_QUEEN) != 0, HEARTS_QUEEN_CATCHERS);
  return hearts_cards_highest_rank(hearts_cards_sparing(cards, ~catchers));
}

static inline HeartsCard hearts_reflex_follow(const HeartsOutlook *outlook, HeartsCards cards,
                                              HeartsCards unseen, HeartsCards jack) {
  const HeartsTricks *tricks = &outlook->tricks;
  HeartsCards losers = cards & (HEARTS_CARD(tricks->winning) - 1);
  HeartsCards queens = hearts_shape_queens(tricks->shape);
  if ((losers & queens) && !hearts_tricks_partner_wins(tricks))
    return hearts_cards_lowest(losers & queens);
  gboolean last = hearts_tricks_to_come(tricks) == 0;
  cards = hearts_cards_sparing(cards, queens);
  losers &= cards;
  cards = hearts_cards_sparing(
      cards, hearts_cards_if(!last & ((unseen & HEARTS_THE_QUEEN) != 0), HEARTS_QUEEN_CATCHERS));

  gboolean points = (tricks->trick & tricks->shape->penalty_cards) != 0;
  if (outlook->threat != HEARTS_NO_SEAT && hearts_tricks_may_win(tricks, outlook->threat) &&
      (!(tricks->trick & queens) || hearts_tricks_threat(tricks) != HEARTS_NO_SEAT))
    return points && (cards & ~losers) ? hearts_cards_highest(cards) : hearts_cards_lowest(cards);
  gboolean wanted = (tricks->trick & (jack | queens)) == jack && jack;
  gboolean harmless = !points && (last | (tricks->count < HEARTS_EARLY_CARDS));
  HeartsCards choice = losers | hearts_cards_if(!losers, cards & -cards);
  return hearts_cards_highest(choice |
                              hearts_cards_if(wanted | harmless | (last & !losers), cards));
}

/* The card for the seat on turn, which holds `held` and may play `legal`. */
static inline HeartsCard hearts_reflex_play(const HeartsOutlook *outlook, HeartsCards held,
                                            HeartsCards legal) {
  const HeartsTricks *tricks = &outlook->tricks;
  HeartsCards unseen = hearts_outlook_unseen(outlook, held);
  HeartsCards jack = tricks->shape->bonus_cards;
  if (legal & jack) {
    if (!(unseen & HEARTS_JACK_CATCHERS) &&
        hearts_tricks_beaten_by(tricks, HEARTS_JACK_OF_DIAMONDS))
      return HEARTS_JACK_OF_DIAMONDS;
    legal = hearts_cards_sparing(legal, jack);
  }
  if (!tricks->trick)
    return hearts_reflex_lead(tricks->shape, legal, unseen);
  if (legal & hearts_suit_of(tricks->winning))
    return hearts_reflex_follow(outlook, legal, unseen, jack);
  return hearts_reflex_discard(outlook, legal, unseen);
}
