#include "ai/easy.h"

#include "ai/outlook.h"

/* Points look worst, whatever their rank, so small hearts go while a bare ace stays. */
static HeartsCard discard(const HeartsShape *shape, HeartsCards cards) {
  if (cards & hearts_shape_queens(shape))
    return hearts_cards_lowest(cards & hearts_shape_queens(shape));
  return hearts_cards_highest_rank(hearts_cards_sparing(cards, ~shape->penalty_cards));
}

/* The queen however well guarded, then the highest cards, with no thought for a void. */
static HeartsCards pass(HeartsCards cards) {
  HeartsCards given = cards & HEARTS_THE_QUEEN;
  while (hearts_cards_count(given) < HEARTS_PASS_SIZE)
    given |= HEARTS_CARD(hearts_cards_highest_rank(cards & ~given));
  return given;
}

/* It ducks points that it can see. Otherwise it spends its small cards and keeps the big ones. */
static HeartsCard follow(const HeartsTricks *tricks, HeartsCards cards, HeartsCards jack) {
  HeartsCards losers = cards & hearts_cards_under(tricks->winning);
  HeartsCards queens = hearts_shape_queens(tricks->shape);
  if (losers & queens)
    return hearts_cards_lowest(losers & queens);
  if (losers && (tricks->trick & tricks->shape->penalty_cards))
    return hearts_cards_highest(losers);
  cards = hearts_cards_sparing(cards, queens);
  gboolean wanted = (tricks->trick & jack) && (cards & ~losers);
  return wanted ? hearts_cards_highest(cards) : hearts_cards_lowest(cards);
}

HeartsCards hearts_easy_choose(const HeartsView *view) {
  const HeartsShape *shape = hearts_view_shape(view);
  HeartsCards jack = shape->bonus_cards;
  HeartsCards cards = hearts_cards_sparing(hearts_view_legal(view), jack);
  if (view->phase == HEARTS_PHASE_PASSING)
    return pass(cards);
  if (!view->tricks.trick)
    return HEARTS_CARD(
        hearts_cards_lowest_rank(hearts_cards_sparing(cards, hearts_shape_queens(shape))));
  if (hearts_tricks_partner_wins(&view->tricks))
    cards = hearts_cards_sparing(hearts_cards_sparing(cards, hearts_shape_queens(shape)),
                                 shape->penalty_cards);
  if (cards & hearts_suit_of(view->tricks.winning))
    return HEARTS_CARD(follow(&view->tricks, cards, jack));
  return HEARTS_CARD(discard(shape, cards));
}
