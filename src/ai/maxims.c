#include "ai/maxims.h"

#include "ai/defence.h"

enum {
  /* K♠ or A♠ is unguarded with no more small spades than this. */
  FEW_GUARDS = 1,
  /* With more seats to come, a low winner may save the seat from a discard. */
  FEW_TO_COME = 1,
};

#define LOW_HEARTS (HEARTS_SUIT(HEARTS_HEARTS) & HEARTS_TWOS * 7)

HeartsCards hearts_maxims_kept(HeartsCards held) {
  HeartsCards spades = held & hearts_cards_under(HEARTS_QUEEN_OF_SPADES);
  HeartsCards hearts = held & LOW_HEARTS;
  return (spades & -spades) | (hearts & -hearts);
}

/* An unguarded K♠ or A♠ goes at the first chance while the queen is out. */
static HeartsCards allowed_discards(const HeartsOutlook *outlook, HeartsCards held,
                                    HeartsCards legal) {
  const HeartsShape *shape = outlook->tricks.shape;
  HeartsCards catchers = legal & hearts_shape_catchers(shape);
  if (!catchers || !(hearts_outlook_unseen(outlook, held) & HEARTS_THE_QUEEN))
    return legal;
  /* Against a moon, one guard makes it a stopper. */
  int guards = hearts_suit_count(held & hearts_cards_under(HEARTS_QUEEN_OF_SPADES));
  if (guards > (hearts_defence_is_urgent(&outlook->tricks) ? 0 : FEW_GUARDS))
    return legal;
  /* A partner's trick is also the place for J♦, or for the heart that ends a moon. */
  if (hearts_tricks_partner_wins(&outlook->tricks))
    return catchers | (legal & hearts_shape_scoring_cards(shape));
  return catchers;
}

/* A trick without points is won with the highest card that cannot catch the queen, if at all. */
static HeartsCards allowed_follows(const HeartsOutlook *outlook, HeartsCards held,
                                   HeartsCards legal) {
  const HeartsTricks *tricks = &outlook->tricks;
  HeartsCards winners = legal & hearts_cards_over(tricks->winning);
  if (!(winners & (winners - 1)) || (tricks->trick & tricks->shape->penalty_cards))
    return legal;
  /* High cards are saved to stop a moon, or to catch J♦. */
  if (hearts_defence_is_urgent(tricks) ||
      (tricks->shape->bonus_cards & hearts_suit_of(tricks->winning) & ~tricks->played))
    return legal;
  HeartsCards unseen = hearts_outlook_unseen(outlook, held);
  HeartsCards behind = hearts_outlook_behind(outlook, unseen);
  HeartsCards queens = hearts_shape_queens(tricks->shape);
  winners &= ~queens & ~hearts_cards_if((behind & queens) != 0, HEARTS_QUEEN_CATCHERS);
  if (!winners)
    return legal;
  HeartsCard top = hearts_cards_highest(winners);
  gboolean may_lose = (behind & hearts_cards_over(hearts_cards_lowest(winners))) != 0;
  if (may_lose &&
      (hearts_tricks_to_come(tricks) > FEW_TO_COME || hearts_outlook_shuns_tricks(outlook) ||
       !hearts_has_exit(held & ~HEARTS_CARD(top) & ~queens, unseen)))
    return legal;
  return legal & ~(winners & hearts_cards_under(top));
}

HeartsCards hearts_maxims_allowed(const HeartsOutlook *outlook, HeartsCards held,
                                  HeartsCards legal) {
  if (!outlook->tricks.trick)
    return legal;
  return legal & hearts_suit_of(outlook->tricks.winning) ? allowed_follows(outlook, held, legal)
                                                         : allowed_discards(outlook, held, legal);
}
