/* Rules of thumb: how the other seats play in Hard's simulations. They are plainer than Normal's
 * habits, several times quicker, and inline because play-outs do little else. */
#pragma once

#include "ai/outlook.h"

enum {
  /* For this many cards into a hand, a trick without points is worth winning with a high card. */
  HEARTS_EARLY_CARDS = 12
};

static inline HeartsCard hearts_reflex_lead(HeartsCards cards, HeartsCards unseen) {
  HeartsCards spades = HEARTS_SUIT(HEARTS_SPADES);
  if (cards & HEARTS_THE_QUEEN)
    cards = hearts_cards_sparing(hearts_cards_sparing(cards, HEARTS_THE_QUEEN), spades);
  else if ((unseen & HEARTS_THE_QUEEN) && (cards & spades) && !(cards & HEARTS_QUEEN_CATCHERS))
    return hearts_cards_highest(cards & spades);

  HeartsCard card = hearts_cards_lowest_rank(cards);
  if (unseen & hearts_cards_over(card))
    return card;
  return hearts_cards_lowest_rank(hearts_cards_sparing(cards, hearts_suit_of(card)));
}

static inline HeartsCard hearts_reflex_discard(const HeartsOutlook *outlook, HeartsCards cards,
                                               HeartsCards unseen) {
  if (cards & HEARTS_THE_QUEEN)
    return HEARTS_QUEEN_OF_SPADES;
  if (outlook->threat == outlook->tricks.winner)
    return hearts_cards_lowest_rank(hearts_cards_sparing(cards, HEARTS_PENALTY_CARDS));
  HeartsCards catchers = hearts_cards_if((unseen & HEARTS_THE_QUEEN) != 0, HEARTS_QUEEN_CATCHERS);
  return hearts_cards_highest_rank(hearts_cards_sparing(cards, ~catchers));
}

static inline HeartsCard hearts_reflex_follow(const HeartsOutlook *outlook, HeartsCards cards,
                                              HeartsCards unseen, HeartsCards jack) {
  const HeartsTricks *tricks = &outlook->tricks;
  HeartsCards losers = cards & (HEARTS_CARD(tricks->winning) - 1);
  if (losers & HEARTS_THE_QUEEN)
    return HEARTS_QUEEN_OF_SPADES;
  gboolean last = hearts_tricks_position(tricks) == HEARTS_N_SEATS - 1;
  cards = hearts_cards_sparing(cards, HEARTS_THE_QUEEN);
  cards = hearts_cards_sparing(
      cards, hearts_cards_if(!last & ((unseen & HEARTS_THE_QUEEN) != 0), HEARTS_QUEEN_CATCHERS));

  gboolean points = (tricks->trick & HEARTS_PENALTY_CARDS) != 0;
  if (outlook->threat != HEARTS_NO_SEAT && hearts_tricks_may_win(tricks, outlook->threat) &&
      (!(tricks->trick & HEARTS_THE_QUEEN) || hearts_tricks_threat(tricks) != HEARTS_NO_SEAT))
    return points && (cards & ~losers) ? hearts_cards_highest(cards) : hearts_cards_lowest(cards);
  gboolean wanted = (tricks->trick & (jack | HEARTS_THE_QUEEN)) == jack && jack;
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
  HeartsCards jack = hearts_cards_if(outlook->rules->omnibus, HEARTS_THE_JACK);
  if (legal & jack) {
    if (!(unseen & HEARTS_JACK_CATCHERS) &&
        hearts_tricks_beaten_by(tricks, HEARTS_JACK_OF_DIAMONDS))
      return HEARTS_JACK_OF_DIAMONDS;
    legal = hearts_cards_sparing(legal, jack);
  }
  if (!tricks->trick)
    return hearts_reflex_lead(legal, unseen);
  if (legal & hearts_suit_of(tricks->winning))
    return hearts_reflex_follow(outlook, legal, unseen, jack);
  return hearts_reflex_discard(outlook, legal, unseen);
}
