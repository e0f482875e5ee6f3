#include "arena/baselines.h"

#include "ai/random.h"

typedef HeartsCard Pick(const HeartsView *view, HeartsCards cards);

static HeartsCards pass_by(Pick *pick, const HeartsView *view) {
  HeartsCards pass = 0;
  for (int i = 0; i < HEARTS_PASS_SIZE; i++)
    pass |= HEARTS_CARD(pick(view, view->held & ~pass));
  return pass;
}

/* Drawn from the view, so that a round comes out the same whichever job plays it. */
static HeartsCard any_of(const HeartsView *view, HeartsCards cards) {
  HeartsRandom random = hearts_random_for_view(view, cards);
  for (guint64 skip = hearts_random_below(&random, hearts_cards_count(cards)); skip; skip--)
    cards &= cards - 1;
  return hearts_cards_lowest(cards);
}

static HeartsCards random_choose(const HeartsView *view) {
  return view->phase == HEARTS_PHASE_PASSING ? pass_by(any_of, view)
                                             : HEARTS_CARD(any_of(view, hearts_view_legal(view)));
}

/* Q♠, then the spades that catch her, then by rank, with a heart ahead of its equals. */
static int danger_of(HeartsCard card) {
  if (card == HEARTS_QUEEN_OF_SPADES)
    return 4 * HEARTS_N_RANKS;
  HeartsSuit suit = hearts_card_suit(card);
  int rank = hearts_card_rank(card);
  if (suit == HEARTS_SPADES && rank > HEARTS_QUEEN)
    return 2 * HEARTS_N_RANKS + rank;
  return 2 * rank + (suit == HEARTS_HEARTS);
}

static HeartsCard furthest(HeartsCards cards, int sign) {
  HeartsCard best = hearts_cards_lowest(cards);
  HEARTS_FOR_EACH_CARD (card, cards)
    if (sign * danger_of(card) > sign * danger_of(best))
      best = card;
  return best;
}

static HeartsCard most_dangerous(const HeartsView *view, HeartsCards cards) {
  return furthest(cards, 1);
}

static HeartsCards ducker_choose(const HeartsView *view) {
  if (view->phase == HEARTS_PHASE_PASSING)
    return pass_by(most_dangerous, view);
  HeartsCards legal = hearts_view_legal(view), losers = 0;
  HEARTS_FOR_EACH_CARD (card, legal)
    if (!hearts_tricks_beaten_by(&view->tricks, card))
      losers |= HEARTS_CARD(card);
  if (losers)
    return HEARTS_CARD(most_dangerous(view, losers));
  /* A trick that it cannot stay under takes its highest card, unless that is Q♠. */
  HeartsCards spare = view->tricks.trick ? legal & ~HEARTS_CARD(HEARTS_QUEEN_OF_SPADES) : 0;
  return HEARTS_CARD(spare ? hearts_cards_highest(spare) : furthest(legal, -1));
}

HeartsBaseline *hearts_baseline_find(const char *name) {
  if (g_str_equal(name, "random"))
    return random_choose;
  return g_str_equal(name, "ducker") ? ducker_choose : NULL;
}
