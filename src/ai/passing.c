#include "ai/passing.h"

#include "ai/defence.h"
#include "ai/maxims.h"

/* What it costs to keep a card. The values are fitted by self-play. */
enum {
  /* Each rank by which a card stands above those below it that cover it. */
  KEEP_CLUB = 7,
  KEEP_DIAMOND = 6,
  KEEP_HEART = 12,
  COVER = 2,
  COVER_HEART = 3,
  /* Holding a suit at all, and a second card of it. */
  KEEP_SUIT = 6,
  KEEP_SECOND = 8,
  /* High spades, less something for each small spade that guards them. */
  KEEP_QUEEN = 330,
  QUEEN_GUARD = 89,
  KEEP_CATCHER = 90,
  CATCHER_GUARD = 6,
  KEEP_GUARD = 6,
  /* What a heart that could stop a moon is worth. */
  STOPPER_WORTH = 30,
  /* What J♦, when it scores, and each card that can catch it is worth. */
  JACK_WORTH = 60,
  JACK_CATCHER_WORTH = 45,
};

/* The figures are for the standard game. A guard is worth more in a short hand, and a spade less
 * when it is a smaller part of all the points. */
static int spade_cost(const HeartsShape *shape, HeartsCards spades) {
  int guards = hearts_cards_count(spades & hearts_cards_under(HEARTS_QUEEN_OF_SPADES));
  int catchers = hearts_cards_count(spades & hearts_shape_catchers(shape));
  int cost = -KEEP_GUARD * guards, points = hearts_shape_penalty(shape, spades);
  if (!points)
    return cost + catchers * MAX(KEEP_CATCHER - CATCHER_GUARD * guards, 0);
  int cover =
      QUEEN_GUARD * (guards + catchers) * HEARTS_STANDARD_SHAPE->hand_size / shape->hand_size;
  return cost + MAX(KEEP_QUEEN - cover, 0) * 2 * points / shape->moon_points;
}

static int suit_cost(const HeartsShape *shape, HeartsSuit suit, HeartsCards cards) {
  if (suit == HEARTS_SPADES)
    return spade_cost(shape, cards);
  int weight = suit == HEARTS_CLUBS ? KEEP_CLUB : suit == HEARTS_HEARTS ? KEEP_HEART : KEEP_DIAMOND;
  int cost = KEEP_SUIT * (cards != 0) + KEEP_SECOND * ((cards & (cards - 1)) != 0);
  int covered = 0;
  HEARTS_FOR_EACH_CARD (card, cards) {
    cost += weight * MAX(hearts_card_rank(card) - covered, 0);
    covered += suit == HEARTS_HEARTS ? COVER_HEART : COVER;
  }
  if (suit == HEARTS_HEARTS && hearts_defence_stopper(cards, HEARTS_SUIT(suit) & ~cards))
    cost -= STOPPER_WORTH;
  if (shape->bonus_cards)
    cost -= JACK_WORTH * hearts_cards_count(cards & HEARTS_THE_JACK) +
            JACK_CATCHER_WORTH * hearts_cards_count(cards & HEARTS_JACK_CATCHERS);
  return cost;
}

static int hand_cost(const HeartsShape *shape, HeartsCards kept) {
  int cost = 0;
  for (HeartsSuit suit = 0; suit <= HEARTS_HEARTS; suit++)
    cost += suit_cost(shape, suit, kept & HEARTS_SUIT(suit));
  return cost;
}

/* The top card of each of three suits in turn, or nothing if one runs out. */
static HeartsCards take_tops(HeartsCards held, const HeartsSuit suits[HEARTS_PASS_SIZE]) {
  HeartsCards pass = 0;
  for (int i = 0; i < HEARTS_PASS_SIZE; i++) {
    HeartsCards cards = held & ~pass & HEARTS_SUIT(suits[i]);
    if (!cards)
      return 0;
    pass |= HEARTS_CARD(cards & HEARTS_THE_QUEEN ? HEARTS_QUEEN_OF_SPADES
                                                 : hearts_cards_highest(cards));
  }
  return pass;
}

static int list_passes(HeartsCards held, HeartsCards passes[HEARTS_MAX_PASSES]) {
  int count = 0;
  for (HeartsSuit a = 0; a <= HEARTS_HEARTS; a++)
    for (HeartsSuit b = a; b <= HEARTS_HEARTS; b++)
      for (HeartsSuit c = b; c <= HEARTS_HEARTS; c++) {
        passes[count] = take_tops(held, (HeartsSuit[]){a, b, c});
        count += passes[count] != 0;
      }
  return count;
}

int hearts_passing_rank(const HeartsRules *rules, HeartsCards held,
                        HeartsCards passes[HEARTS_MAX_PASSES]) {
  const HeartsShape *shape = hearts_rules_shape(rules);
  int count = list_passes(held & ~shape->bonus_cards & ~hearts_maxims_kept(held), passes);
  int costs[HEARTS_MAX_PASSES];
  for (int i = 0; i < count; i++) {
    HeartsCards pass = passes[i];
    int cost = hand_cost(shape, held & ~pass);
    int place = i;
    for (; place > 0 && costs[place - 1] > cost; place--) {
      costs[place] = costs[place - 1];
      passes[place] = passes[place - 1];
    }
    costs[place] = cost;
    passes[place] = pass;
  }
  return count;
}

HeartsCards hearts_passing_choose(const HeartsRules *rules, HeartsCards held) {
  HeartsCards passes[HEARTS_MAX_PASSES];
  hearts_passing_rank(rules, held, passes);
  return passes[0];
}
