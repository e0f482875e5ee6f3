#include "ai/moon.h"

enum {
  /* A losing heart gives a point away for certain; another loser only may. */
  HEART_LOSER = 3,
  /* The losers that a shooter puts up with: more once it has the queen and would pay anyway. */
  LOSERS_ALLOWED = 1,
  LOSERS_WITH_QUEEN = 3,
  /* While this many cards of a suit are unseen, a trick in it can be lost without points. */
  FRESH_SUIT = 8,
};

/* The tricks lost in running a suit from the top, if one opponent has about half of the rest. */
static int suit_losers(HeartsCards cards, HeartsCards unseen) {
  int losers = 0;
  for (int rounds = hearts_suit_count(unseen) / 2 + 1; rounds > 0 && cards && unseen; rounds--) {
    HeartsCard top = hearts_cards_highest(cards);
    HeartsCard rival = hearts_cards_highest(unseen);
    losers += rival > top;
    unseen &= ~HEARTS_CARD(rival > top ? rival : hearts_cards_lowest(unseen));
    cards &= ~HEARTS_CARD(top);
  }
  return losers;
}

gboolean hearts_moon_open(const HeartsTricks *tricks, HeartsSeat seat) {
  const HeartsShape *shape = tricks->shape;
  HeartsCards missing = shape->penalty_cards & ~hearts_shape_pool(shape, tricks->taken, seat);
  return missing && !(missing & tricks->played & ~tricks->trick);
}

gboolean hearts_moon_tempts(const HeartsTricks *tricks, HeartsSeat seat, HeartsCards held) {
  if (!hearts_moon_open(tricks, seat))
    return FALSE;
  HeartsCards unseen = tricks->shape->deck & ~tricks->played & ~held;
  int allowed = hearts_shape_pool(tricks->shape, tricks->taken, seat) & HEARTS_THE_QUEEN
                    ? LOSERS_WITH_QUEEN
                    : LOSERS_ALLOWED;
  for (int suit = HEARTS_HEARTS; suit >= 0 && allowed >= 0; suit--)
    allowed -= suit_losers(held & HEARTS_SUIT(suit), unseen & HEARTS_SUIT(suit)) *
               (suit == HEARTS_HEARTS ? HEART_LOSER : 1);
  return allowed >= 0;
}

/* The card that is least likely ever to win a trick: low, and in a short suit. */
static HeartsCard weakest(HeartsCards cards, HeartsCards held, HeartsCards unseen) {
  HeartsCard worst = hearts_cards_lowest(cards);
  int most = G_MININT;
  while (cards) {
    HeartsCard card = hearts_cards_lowest(cards);
    int weakness = hearts_suit_count(unseen & hearts_cards_over(card)) -
                   hearts_suit_count(held & hearts_suit_of(card));
    worst = weakness > most ? card : worst;
    most = MAX(weakness, most);
    cards &= ~hearts_suit_of(card);
  }
  return worst;
}

HeartsCards hearts_moon_pass(const HeartsShape *shape, HeartsCards held) {
  HeartsCards kept = held;
  for (int i = 0; i < HEARTS_PASS_SIZE; i++)
    kept &= ~HEARTS_CARD(weakest(kept, kept, shape->deck & ~held));
  return held & ~kept;
}

/* Winners first, hearts last among equals; but a loser goes while it can still go for nothing. */
static HeartsCard lead(const HeartsShape *shape, HeartsCards legal, HeartsCards held,
                       HeartsCards unseen) {
  HeartsCard best = hearts_cards_highest(legal);
  int fewest = G_MAXINT;
  while (legal) {
    HeartsCards suit = hearts_suit_of(hearts_cards_lowest(legal));
    HeartsCard top = hearts_cards_highest(legal & suit);
    int over = hearts_suit_count(unseen & hearts_cards_over(top));
    gboolean costly = (HEARTS_CARD(top) & shape->penalty_cards) != 0;
    if (!costly && hearts_suit_count(unseen & suit) >= FRESH_SUIT &&
        suit_losers(held & suit, unseen & suit) > 0)
      return hearts_cards_lowest(legal & suit);
    over *= costly ? HEARTS_N_RANKS : 1;
    best = over < fewest ? top : best;
    fewest = MIN(over, fewest);
    legal &= ~suit;
  }
  return best;
}

static gboolean partner_holds_the_trick(const HeartsOutlook *outlook, HeartsCards unseen) {
  return hearts_tricks_partner_wins(&outlook->tricks) &&
         !(hearts_outlook_behind(outlook, unseen) & hearts_cards_over(outlook->tricks.winning));
}

HeartsCard hearts_moon_play(const HeartsOutlook *outlook, HeartsCards held) {
  const HeartsTricks *tricks = &outlook->tricks;
  HeartsCards legal = hearts_tricks_legal(tricks, outlook->rules, held);
  HeartsCards unseen = hearts_outlook_unseen(outlook, held);
  if (!tricks->trick)
    return lead(tricks->shape, legal, held, unseen);
  if (partner_holds_the_trick(outlook, unseen))
    return weakest(hearts_cards_sparing(legal, ~tricks->shape->penalty_cards), held, unseen);

  HeartsCards winners = legal & hearts_cards_over(tricks->winning);
  HeartsCards suit = hearts_suit_of(tricks->winning);
  gboolean clean = !(tricks->trick & tricks->shape->penalty_cards);
  if (!winners || (clean && hearts_suit_count(unseen & suit) >= FRESH_SUIT - 2))
    return weakest(hearts_cards_sparing(legal, tricks->shape->penalty_cards), held, unseen);
  return hearts_outlook_behind(outlook, unseen) ? hearts_cards_highest(winners)
                                                : hearts_cards_lowest(winners);
}
