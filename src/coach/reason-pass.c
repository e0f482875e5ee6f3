#include "coach/reason-pass.h"

#include "ai/outlook.h"

enum {
  MOON_HIGH_CARDS = 5,
  ENOUGH_GUARDS = 3
};

static HeartsReason reason(HeartsReasonKind kind, HeartsCard card, int count) {
  return (HeartsReason){kind, card, HEARTS_NO_CARD, HEARTS_NO_SEAT, count};
}

static HeartsCards from_rank(HeartsCards cards, int rank) {
  return cards & ~(HEARTS_TWOS * (HEARTS_CARD(rank) - 1));
}

static HeartsReason for_queen(HeartsCards dealt) {
  int guards = hearts_cards_count(dealt & hearts_cards_under(HEARTS_QUEEN_OF_SPADES));
  HeartsReasonKind kind = guards == 0               ? HEARTS_REASON_PASS_BARE_QUEEN
                          : guards <= ENOUGH_GUARDS ? HEARTS_REASON_PASS_THIN_QUEEN
                                                    : HEARTS_REASON_PASS_QUEEN;
  return reason(kind, HEARTS_QUEEN_OF_SPADES, guards);
}

/* The passed card whose suit is left shortest. */
static HeartsReason for_shape(HeartsCards kept, HeartsCards pass) {
  HeartsReason best = reason(HEARTS_REASON_PASS_SHORTEN, HEARTS_NO_CARD, HEARTS_HAND_SIZE);
  HEARTS_FOR_EACH_CARD (card, pass) {
    int left = hearts_cards_count(kept & hearts_suit_of(card));
    if (left <= best.count)
      best = reason(left ? HEARTS_REASON_PASS_SHORTEN : HEARTS_REASON_PASS_VOID, card, left);
  }
  return best;
}

HeartsReason hearts_reason_for_pass(HeartsCards dealt, HeartsCards pass) {
  HeartsCards kept = dealt & ~pass;
  HeartsCards high = from_rank(pass, HEARTS_TEN);
  HeartsReason shape = for_shape(kept, pass);
  int guards = hearts_cards_count(kept & HEARTS_SUIT(HEARTS_SPADES) & ~HEARTS_THE_QUEEN);

  if (pass & HEARTS_THE_QUEEN)
    return for_queen(dealt);
  if ((pass & HEARTS_QUEEN_CATCHERS) && !(dealt & HEARTS_THE_QUEEN))
    return reason(HEARTS_REASON_PASS_CATCHER,
                  hearts_cards_highest_rank(pass & HEARTS_QUEEN_CATCHERS), 0);
  if (!from_rank(pass, HEARTS_JACK) &&
      hearts_cards_count(from_rank(kept, HEARTS_JACK)) >= MOON_HIGH_CARDS)
    return reason(HEARTS_REASON_PASS_MOON, hearts_cards_highest_rank(pass), 0);
  if (shape.kind == HEARTS_REASON_PASS_VOID)
    return shape;
  if ((kept & HEARTS_THE_QUEEN) && guards >= ENOUGH_GUARDS)
    return reason(HEARTS_REASON_PASS_KEEP_QUEEN, hearts_cards_highest_rank(pass), guards);
  if (high & HEARTS_SUIT(HEARTS_HEARTS))
    return reason(HEARTS_REASON_PASS_HEART, hearts_cards_highest(high), 0);
  return high ? reason(HEARTS_REASON_PASS_HIGH, hearts_cards_highest_rank(high), 0) : shape;
}
