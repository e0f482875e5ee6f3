#include "ai/habits.h"

#include "rules/score.h"

/* Costs are compared only with others of their group. The values are fitted by self-play. */
enum {
  /* A moon is taken seriously once its hearts, and this much for the queen, come to the alarm. */
  MOON_QUEEN = 3,
  MOON_ALARM = 7,

  /* The cost of leading a suit. */
  LEAD_SURE_WIN = 120,
  LEAD_UNDER = 16,
  LEAD_OVER = 2,
  LEAD_LENGTH = 4,
  LEAD_INTO_VOID = 30,
  LEAD_INTO_QUEEN = 40,
  LEAD_HEART = 5,
  LEAD_FLUSH = 30,
  LEAD_FROM_CATCHER = 30,
  LEAD_FROM_QUEEN = 50,
  LEAD_CATCHER = 200,
  LEAD_FRESH = 10,

  /* The gain from discarding a suit's top card. */
  DROP_TOP = 6,
  DROP_BOTTOM = 10,
  DROP_OVER = 4,
  DROP_LENGTH = 6,
  DROP_HEART = 15,
  DROP_CATCHER = 100,
  DROP_GUARD = 40,
  DROP_DEAD = 20,

  /* A trick looks safe to win with this many unseen cards of its suit for each seat to come. */
  SAFE_BASE = 4,
  SAFE_EACH = 2,
  SAFE_BASE_NO_QUEEN = 2,
  /* The lead is worth having with a card that beats at most this many. */
  EXIT_UNDER = 1,
  /* In a suit whose top card beats no more than this many, there is nothing to get rid of. */
  HARMLESS_UNDER = 1,

  NEVER = 10000,
};

/* The seat on turn, and what it knows. */
typedef struct {
  const HeartsOutlook *outlook;
  const HeartsTricks *tricks;
  HeartsCards held;
  HeartsCards legal;
  HeartsCards unseen;
  HeartsCards jack; /* J♦ if it scores */
  HeartsSeat threat;
} Turn;

static int count_under(const Turn *turn, HeartsCard card) {
  return hearts_cards_count(turn->unseen & hearts_cards_under(card));
}

static int count_over(const Turn *turn, HeartsCard card) {
  return hearts_cards_count(turn->unseen & hearts_cards_over(card));
}

/* The cards that a seat would rather not play by choice: they win the queen or lose the jack. */
static HeartsCards kept_back(const Turn *turn) {
  HeartsCards cards = HEARTS_THE_QUEEN | turn->jack;
  if (turn->unseen & turn->jack)
    cards |= HEARTS_JACK_CATCHERS;
  return cards;
}

/* Whether the seats still to play will probably all follow `suit`. */
static gboolean looks_safe(const Turn *turn, HeartsCards suit) {
  int to_come = HEARTS_N_SEATS - 1 - hearts_tricks_position(turn->tricks);
  if (to_come == 0)
    return TRUE;
  if (suit == HEARTS_SUIT(HEARTS_HEARTS))
    return FALSE;
  int base = turn->unseen & HEARTS_THE_QUEEN ? SAFE_BASE : SAFE_BASE_NO_QUEEN;
  return hearts_cards_count(turn->unseen & suit) >= base + SAFE_EACH * to_come &&
         !(hearts_outlook_discards(turn->outlook, turn->unseen, suit) & HEARTS_PENALTY_CARDS);
}

static int spade_lead_cost(const Turn *turn, HeartsCard card) {
  if (card == HEARTS_QUEEN_OF_SPADES)
    return count_under(turn, card) == 0 && count_over(turn, card) > 0 ? -NEVER : NEVER;
  if (turn->held & HEARTS_THE_QUEEN)
    return LEAD_FROM_QUEEN;
  if (!(turn->unseen & HEARTS_THE_QUEEN))
    return 0;
  if (card > HEARTS_QUEEN_OF_SPADES)
    return LEAD_CATCHER;
  return turn->held & HEARTS_QUEEN_CATCHERS ? LEAD_FROM_CATCHER : -LEAD_FLUSH;
}

static int lead_cost(const Turn *turn, HeartsCard card) {
  HeartsCards suit = hearts_suit_of(card);
  int under = count_under(turn, card);
  int over = count_over(turn, card);
  int cost = LEAD_LENGTH * hearts_cards_count(turn->held & suit);
  if (under + over == 0)
    cost += 2 * LEAD_SURE_WIN + LEAD_INTO_QUEEN;
  else if (under > 0) {
    HeartsCards discards = hearts_outlook_discards(turn->outlook, turn->unseen, suit);
    cost += LEAD_UNDER * MIN(under, 3) - LEAD_OVER * over - LEAD_FRESH * (under + over >= 8);
    cost += LEAD_SURE_WIN * (over == 0 && under < 8) + LEAD_INTO_VOID * (discards != 0);
    cost += LEAD_INTO_QUEEN * ((discards & HEARTS_THE_QUEEN) != 0);
  }
  if (suit == HEARTS_SUIT(HEARTS_SPADES))
    return cost + spade_lead_cost(turn, card);
  if (suit == HEARTS_SUIT(HEARTS_HEARTS))
    return cost + LEAD_HEART * (under - 1);
  return cost + (HEARTS_CARD(card) & kept_back(turn) ? LEAD_SURE_WIN : 0);
}

/* The highest card of the suit of `low` that is as good a lead, so that small cards are saved. */
static HeartsCard raise_lead(const Turn *turn, HeartsCard low) {
  HeartsCards suit = hearts_suit_of(low);
  HeartsCards cards = turn->legal & suit & ~kept_back(turn);
  if (turn->unseen & HEARTS_THE_QUEEN)
    cards &= ~HEARTS_QUEEN_CATCHERS;
  HeartsCards next = turn->unseen & hearts_cards_over(low);
  if (next && !looks_safe(turn, suit))
    cards &= hearts_cards_under(hearts_cards_lowest(next));
  return hearts_cards_highest(cards | HEARTS_CARD(low));
}

static HeartsCard lead(const Turn *turn) {
  if ((turn->legal & turn->jack) && !(turn->unseen & HEARTS_JACK_CATCHERS))
    return HEARTS_JACK_OF_DIAMONDS;
  HeartsCard best = hearts_cards_lowest(turn->legal);
  int lowest = G_MAXINT;
  for (HeartsCards rest = turn->legal; rest;) {
    HeartsCard card = hearts_cards_lowest(rest);
    int cost = lead_cost(turn, card);
    best = cost < lowest ? card : best;
    lowest = MIN(cost, lowest);
    rest &= ~hearts_suit_of(card);
  }
  return best == HEARTS_QUEEN_OF_SPADES ? best : raise_lead(turn, best);
}

static int discard_gain(const Turn *turn, HeartsCard card) {
  HeartsCards suit = hearts_suit_of(card);
  HeartsCards cards = turn->held & suit;
  int gain = DROP_TOP * count_under(turn, card) - DROP_OVER * count_over(turn, card) +
             DROP_BOTTOM * MIN(count_under(turn, hearts_cards_lowest(cards)), 3) -
             DROP_LENGTH * hearts_cards_count(cards) - DROP_DEAD * !(turn->unseen & suit);
  if (suit == HEARTS_SUIT(HEARTS_HEARTS))
    return gain + DROP_HEART;
  if (suit == HEARTS_SUIT(HEARTS_SPADES) && (turn->unseen & HEARTS_THE_QUEEN))
    return gain + (card > HEARTS_QUEEN_OF_SPADES ? DROP_CATCHER : -DROP_GUARD);
  return gain;
}

/* While a moon threatens, high cards are stoppers and hearts would only feed it. */
static HeartsCard discard_against_moon(const Turn *turn, HeartsCards cards) {
  HeartsCard best = hearts_cards_lowest(cards);
  HEARTS_FOR_EACH_CARD (card, cards)
    if (count_over(turn, card) > count_over(turn, best))
      best = card;
  return best;
}

static gboolean threat_may_win(const Turn *turn) {
  return turn->threat != HEARTS_NO_SEAT && (turn->tricks->winner == turn->threat ||
                                            hearts_tricks_plays_later(turn->tricks, turn->threat));
}

static HeartsCard discard(const Turn *turn) {
  if (turn->legal & HEARTS_THE_QUEEN)
    return HEARTS_QUEEN_OF_SPADES;
  HeartsCards cards = hearts_cards_sparing(turn->legal, turn->jack);
  cards = hearts_cards_sparing(cards, kept_back(turn));
  HeartsCards hearts = cards & HEARTS_SUIT(HEARTS_HEARTS);
  if (turn->threat == turn->tricks->winner)
    return discard_against_moon(turn, hearts_cards_sparing(cards, hearts));
  if (turn->threat != HEARTS_NO_SEAT && hearts)
    return threat_may_win(turn) ? hearts_cards_lowest(hearts) : hearts_cards_highest(hearts);

  HeartsCard best = hearts_cards_highest(cards);
  int highest = G_MININT;
  while (cards) {
    HeartsCard card = hearts_cards_highest(cards);
    int gain = discard_gain(turn, card);
    best = gain > highest ? card : best;
    highest = MAX(gain, highest);
    cards &= ~hearts_suit_of(card);
  }
  return best;
}

/* Whether the seat could give the lead away again after winning with `spent`. */
static gboolean has_exit(const Turn *turn, HeartsCard spent) {
  for (HeartsCards rest = turn->held & ~HEARTS_CARD(spent) & ~HEARTS_THE_QUEEN; rest;) {
    HeartsCard card = hearts_cards_lowest(rest);
    if (count_over(turn, card) > 0 && count_under(turn, card) <= EXIT_UNDER)
      return TRUE;
    rest &= ~hearts_suit_of(card);
  }
  return FALSE;
}

/* Whether to get rid of `card` on this trick, although it may win. */
static gboolean can_unload(const Turn *turn, HeartsCard card) {
  if (turn->tricks->trick & HEARTS_PENALTY_CARDS)
    return FALSE;
  if (turn->outlook->rules->no_trick_bonus && !turn->tricks->taken[turn->tricks->turn] &&
      turn->tricks->count > HEARTS_N_CARDS / 3)
    return FALSE;
  if (turn->tricks->count < HEARTS_N_SEATS && !turn->outlook->rules->first_trick_points)
    return TRUE;
  if ((HEARTS_CARD(card) & HEARTS_QUEEN_CATCHERS) && (turn->unseen & HEARTS_THE_QUEEN))
    return TRUE;
  return count_under(turn, card) > HARMLESS_UNDER && looks_safe(turn, hearts_suit_of(card)) &&
         has_exit(turn, card);
}

/* The card with which to go for a trick that is worth having, or HEARTS_NO_CARD. */
static HeartsCard capture(const Turn *turn, HeartsCards winners, HeartsCards behind) {
  HeartsCards trick = turn->tricks->trick;
  if (!winners)
    return HEARTS_NO_CARD;
  if ((trick & HEARTS_PENALTY_CARDS) && threat_may_win(turn))
    return hearts_cards_highest(hearts_cards_sparing(winners, HEARTS_THE_QUEEN));
  if (trick & HEARTS_THE_QUEEN)
    return HEARTS_NO_CARD;
  if (trick & turn->jack)
    return hearts_cards_highest(hearts_cards_sparing(winners, HEARTS_THE_QUEEN));
  if ((winners & turn->jack) && !(behind & HEARTS_JACK_CATCHERS))
    return HEARTS_JACK_OF_DIAMONDS;
  return HEARTS_NO_CARD;
}

static HeartsCard follow(const Turn *turn) {
  HeartsCards winners = turn->legal & hearts_cards_over(turn->tricks->winning);
  if (turn->legal & ~winners & HEARTS_THE_QUEEN)
    return HEARTS_QUEEN_OF_SPADES;
  HeartsCards behind = hearts_outlook_behind(turn->outlook, turn->unseen);
  HeartsCard card = capture(turn, winners, behind);
  if (card != HEARTS_NO_CARD)
    return card;

  HeartsCards cards = hearts_cards_sparing(turn->legal, HEARTS_THE_QUEEN | turn->jack);
  HeartsCards losers = cards & ~winners;
  cards = hearts_cards_sparing(cards, kept_back(turn));
  if (behind & HEARTS_THE_QUEEN)
    cards = hearts_cards_sparing(cards, HEARTS_QUEEN_CATCHERS & winners);
  HeartsCard top = hearts_cards_highest(cards);
  gboolean exposed = (behind & HEARTS_THE_QUEEN) && (HEARTS_CARD(top) & HEARTS_QUEEN_CATCHERS);
  if (!exposed && can_unload(turn, top))
    return top;
  if (losers)
    return turn->threat == HEARTS_NO_SEAT ? hearts_cards_highest(losers)
                                          : hearts_cards_lowest(losers);
  HeartsCard low = hearts_cards_lowest(cards);
  return behind & hearts_cards_over(low) ? low : top;
}

HeartsSeat hearts_habits_threat(const HeartsTricks *tricks) {
  HeartsSeat seat = hearts_tricks_sole_scorer(tricks);
  if (seat == HEARTS_NO_SEAT || seat == tricks->turn)
    return HEARTS_NO_SEAT;
  HeartsCards points = (tricks->taken[seat] | tricks->trick) & HEARTS_PENALTY_CARDS;
  int progress = hearts_cards_count(points & ~HEARTS_THE_QUEEN) +
                 MOON_QUEEN * ((tricks->taken[seat] & HEARTS_THE_QUEEN) != 0);
  gboolean made = hearts_cards_penalty(tricks->taken[seat]) == HEARTS_MOON_POINTS;
  return progress >= MOON_ALARM && !made ? seat : HEARTS_NO_SEAT;
}

HeartsCard hearts_habits_play(const HeartsOutlook *outlook, HeartsCards held) {
  const HeartsTricks *tricks = &outlook->tricks;
  HeartsCards legal = hearts_tricks_legal(tricks, outlook->rules, held);
  if (!(legal & (legal - 1)))
    return hearts_cards_lowest(legal);

  Turn turn = {.outlook = outlook,
               .tricks = tricks,
               .held = held,
               .legal = legal,
               .unseen = hearts_outlook_unseen(outlook, held),
               .jack = outlook->rules->omnibus ? HEARTS_THE_JACK : 0,
               .threat = hearts_habits_threat(tricks)};
  if (!tricks->trick)
    return lead(&turn);
  return legal & hearts_suit_of(tricks->winning) ? follow(&turn) : discard(&turn);
}
