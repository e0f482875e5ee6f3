#include "coach/rule-of-thumb-pass.h"

#include "coach/facts.h"

enum {
  LEAST_MOON_CARDS = 4,
  ENOUGH_GUARDS = 3
};

static HeartsRuleOfThumb thumb(HeartsThumbKind kind, HeartsCard card, int count) {
  return (HeartsRuleOfThumb){kind, card, HEARTS_NO_CARD, HEARTS_NO_SEAT, count};
}

static HeartsCards from_rank(HeartsCards cards, int rank) {
  return cards & ~(HEARTS_TWOS * (HEARTS_CARD(rank) - 1));
}

static HeartsRuleOfThumb for_queen(const HeartsShape *shape, HeartsCards dealt) {
  int guards = hearts_cards_count(dealt & hearts_cards_under(HEARTS_QUEEN_OF_SPADES));
  HeartsThumbKind kind = guards == 0               ? HEARTS_THUMB_PASS_BARE_QUEEN
                         : guards <= ENOUGH_GUARDS ? HEARTS_THUMB_PASS_THIN_QUEEN
                                                   : HEARTS_THUMB_PASS_QUEEN;
  return thumb(kind, HEARTS_QUEEN_OF_SPADES,
               kind == HEARTS_THUMB_PASS_QUEEN ? shape->points[HEARTS_QUEEN_OF_SPADES] : guards);
}

/* The passed card whose suit is left shortest. */
static HeartsRuleOfThumb for_length(HeartsCards kept, HeartsCards pass) {
  HeartsRuleOfThumb best = thumb(HEARTS_THUMB_PASS_SHORTEN, HEARTS_NO_CARD, HEARTS_N_RANKS);
  HEARTS_FOR_EACH_CARD (card, pass) {
    int left = hearts_cards_count(kept & hearts_suit_of(card));
    if (left <= best.count)
      best = thumb(left ? HEARTS_THUMB_PASS_SHORTEN : HEARTS_THUMB_PASS_VOID, card, left);
  }
  return best;
}

HeartsRuleOfThumb hearts_rule_of_thumb_for_pass(const HeartsShape *shape, HeartsCards dealt,
                                                HeartsCards pass) {
  HeartsCards kept = dealt & ~pass;
  HeartsCards high = from_rank(pass, HEARTS_TEN);
  HeartsRuleOfThumb length = for_length(kept, pass);
  int guards = hearts_cards_count(kept & hearts_facts_queen_guards(shape));
  HeartsCards costly = pass & HEARTS_QUEEN_CATCHERS & shape->penalty_cards;

  if (pass & HEARTS_THE_QUEEN)
    return for_queen(shape, dealt);
  if (costly)
    return thumb(HEARTS_THUMB_PASS_COSTLY, hearts_cards_lowest(costly),
                 shape->points[hearts_cards_lowest(costly)]);
  if ((pass & HEARTS_QUEEN_CATCHERS) && !(dealt & HEARTS_THE_QUEEN))
    return thumb(HEARTS_THUMB_PASS_CATCHER, hearts_cards_highest_rank(pass & HEARTS_QUEEN_CATCHERS),
                 0);
  if (!from_rank(pass, HEARTS_JACK) && hearts_cards_count(from_rank(kept, HEARTS_JACK)) >=
                                           MAX(LEAST_MOON_CARDS, hearts_cards_count(kept) / 2))
    return thumb(HEARTS_THUMB_PASS_MOON, hearts_cards_highest_rank(pass), 0);
  if (length.kind == HEARTS_THUMB_PASS_VOID)
    return length;
  if ((kept & HEARTS_THE_QUEEN) && guards >= ENOUGH_GUARDS)
    return thumb(HEARTS_THUMB_PASS_KEEP_QUEEN, hearts_cards_highest_rank(pass), guards);
  if (high & HEARTS_SUIT(HEARTS_HEARTS))
    return thumb(HEARTS_THUMB_PASS_HEART, hearts_cards_highest(high), 0);
  return high ? thumb(HEARTS_THUMB_PASS_HIGH, hearts_cards_highest_rank(high), 0) : length;
}
