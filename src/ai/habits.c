#include "ai/habits.h"

#include "ai/defence.h"
#include "ai/maxims.h"
#include "ai/moon.h"

/* Costs are compared only with others of their group. The values are fitted by self-play. */
enum {
  /* The cost of leading a suit. */
  LEAD_SURE_WIN = 97,
  LEAD_RISK = 40,
  LEAD_HEART_RISK = 60,
  LEAD_LOSER = 10,
  LEAD_LENGTH = 16,
  LEAD_INTO_VOID = 19,
  LEAD_INTO_QUEEN = 83,
  LEAD_HEART = 10,
  LEAD_DEAD = 230,
  LEAD_KEPT = 100,
  LEAD_FLUSH = 56,
  LEAD_FROM_CATCHER = 56,
  LEAD_FROM_QUEEN = 118,
  LEAD_CATCHER = 382,

  /* The gain from discarding a suit's top card. */
  DROP_TOP = 6,
  DROP_BOTTOM = 13,
  DROP_LENGTH = 12,
  DROP_HEART = 16,
  DROP_CATCHER = 18,
  DROP_GUARD = 48,
  DROP_DEAD = 42,

  /* A trick looks safe with this many cards of its suit out for every three other seats, and one
   * more for each seat to come. */
  SAFE_BASE = 6,
  SAFE_BASE_NO_QUEEN = 3,

  /* The levels of alarm at which a seat keeps its stoppers, keeps them out of clean tricks too,
   * leads a winning heart, and takes points although the queen may fall or has. */
  ALARM_KEEP = 10,
  ALARM_HOLD = 50,
  ALARM_LEAD = 45,
  ALARM_RISK_QUEEN = 70,
  ALARM_TAKE_QUEEN = 90,
  /* What a discard loses by costing a stopper, for each level of alarm. */
  STOP_SUIT = 5,
  STOP_HEARTS = 2,

  NEVER = 10000,
};

/* The seat on turn, and what it knows. */
typedef struct {
  const HeartsOutlook *outlook;
  const HeartsTricks *tricks;
  HeartsCards held;
  HeartsCards legal; /* and allowed by the maxims */
  HeartsCards unseen;
  const HeartsShape *shape;
  HeartsCards queens; /* see hearts_shape_queens() */
  HeartsCards jack;   /* J♦ if it scores */
  HeartsCards kept;   /* not played by choice, for fear of winning the queen or losing the jack */
  HeartsAlarm alarm;
} Turn;

static int count_under(const Turn *turn, HeartsCard card) {
  return hearts_suit_count(turn->unseen & hearts_cards_under(card));
}

static int count_over(const Turn *turn, HeartsCard card) {
  return hearts_suit_count(turn->unseen & hearts_cards_over(card));
}

static gboolean is_out(const Turn *turn, HeartsCards cards) {
  return (turn->unseen & cards) != 0;
}

/* The card of `suit` to keep against a moon, or nothing. */
static HeartsCards stopper(const Turn *turn, HeartsCards suit) {
  if (turn->alarm.level < ALARM_KEEP)
    return 0;
  return hearts_defence_stopper(turn->held & suit & ~turn->queens, turn->unseen);
}

static gboolean suspect_may_win(const Turn *turn) {
  return hearts_tricks_may_win(turn->tricks, turn->alarm.suspect);
}

/* Whether the seats still to play will probably all follow `suit`. */
static gboolean looks_safe(const Turn *turn, HeartsCards suit) {
  int to_come = hearts_tricks_to_come(turn->tricks);
  if (to_come == 0)
    return TRUE;
  int base = is_out(turn, turn->queens) ? SAFE_BASE : SAFE_BASE_NO_QUEEN;
  int needed = base * (turn->shape->n_seats - 1) / 3 + to_come;
  return suit != HEARTS_SUIT(HEARTS_HEARTS) && hearts_suit_count(turn->unseen & suit) >= needed &&
         !(hearts_outlook_discards(turn->outlook, turn->unseen, suit) & turn->shape->penalty_cards);
}

static int spade_lead_cost(const Turn *turn, HeartsCard card) {
  if (hearts_cards_has(turn->queens, card))
    return count_under(turn, card) == 0 && count_over(turn, card) > 0 ? -NEVER : NEVER;
  if (turn->held & turn->queens)
    return LEAD_FROM_QUEEN;
  if (!is_out(turn, turn->queens))
    return 0;
  if (card > HEARTS_QUEEN_OF_SPADES)
    return LEAD_CATCHER;
  return turn->held & HEARTS_QUEEN_CATCHERS ? LEAD_FROM_CATCHER : -LEAD_FLUSH;
}

/* What may come of winning the trick with `card`. */
static int lead_risk(const Turn *turn, HeartsCard card) {
  HeartsCards suit = hearts_suit_of(card);
  int out = hearts_suit_count(turn->unseen & suit);
  int under = count_under(turn, card);
  if (under == 0)
    return out ? -LEAD_LOSER : LEAD_DEAD;
  if (looks_safe(turn, suit))
    return 0;
  HeartsCards discards = hearts_outlook_discards(turn->outlook, turn->unseen, suit);
  int stake = (suit == HEARTS_SUIT(HEARTS_HEARTS) ? LEAD_HEART_RISK : LEAD_RISK) +
              LEAD_INTO_VOID * (discards != 0) + LEAD_INTO_QUEEN * ((discards & turn->queens) != 0);
  return stake * under / out + LEAD_SURE_WIN * (under == out);
}

static int lead_cost(const Turn *turn, HeartsCard card) {
  HeartsCards suit = hearts_suit_of(card);
  int cost = LEAD_LENGTH * hearts_suit_count(turn->held & suit) + lead_risk(turn, card);
  if (suit == HEARTS_SUIT(HEARTS_SPADES))
    return cost + spade_lead_cost(turn, card);
  if (suit == HEARTS_SUIT(HEARTS_HEARTS))
    return cost + LEAD_HEART;
  return cost + LEAD_KEPT * hearts_cards_has(turn->kept, card);
}

/* The highest card of the suit of `low` that is as good a lead, so that small cards are saved. */
static HeartsCard raise_lead(const Turn *turn, HeartsCard low) {
  HeartsCards suit = hearts_suit_of(low);
  HeartsCards cards = turn->legal & suit & ~turn->kept;
  if (suit == HEARTS_SUIT(HEARTS_HEARTS) || turn->alarm.level >= ALARM_HOLD)
    cards &= ~stopper(turn, suit);
  if (is_out(turn, turn->queens))
    cards &= ~HEARTS_QUEEN_CATCHERS;
  HeartsCards over = turn->unseen & hearts_cards_over(low);
  if (over && !looks_safe(turn, suit))
    cards &= hearts_cards_under(hearts_cards_lowest(over));
  return hearts_cards_highest(cards | HEARTS_CARD(low));
}

static HeartsCard lead(const Turn *turn) {
  if ((turn->legal & turn->jack) && !is_out(turn, HEARTS_JACK_CATCHERS))
    return HEARTS_JACK_OF_DIAMONDS;
  HeartsCards hearts = turn->legal & HEARTS_SUIT(HEARTS_HEARTS);
  if (turn->alarm.level >= ALARM_LEAD && hearts > (turn->unseen & HEARTS_SUIT(HEARTS_HEARTS)))
    return hearts_cards_highest(hearts);
  HeartsCard best = hearts_cards_lowest(turn->legal);
  int lowest = G_MAXINT;
  for (HeartsCards rest = turn->legal; rest;) {
    HeartsCard card = hearts_cards_lowest(rest);
    int cost = lead_cost(turn, card);
    best = cost < lowest ? card : best;
    lowest = MIN(cost, lowest);
    rest &= ~hearts_suit_of(card);
  }
  return hearts_cards_has(turn->queens, best) ? best : raise_lead(turn, best);
}

static int discard_gain(const Turn *turn, HeartsCard card) {
  HeartsCards suit = hearts_suit_of(card);
  HeartsCards held = turn->held & suit;
  int bottom = count_under(turn, hearts_cards_lowest(held));
  int gain = DROP_TOP * (count_under(turn, card) - count_over(turn, card)) +
             DROP_BOTTOM * MIN(bottom, 3) - DROP_LENGTH * hearts_suit_count(held) -
             DROP_DEAD * !is_out(turn, suit);
  if (suit == HEARTS_SUIT(HEARTS_HEARTS))
    return gain + DROP_HEART * turn->shape->points[card] * HEARTS_STANDARD_SHAPE->moon_points /
                      turn->shape->moon_points;
  if (suit == HEARTS_SUIT(HEARTS_SPADES) && is_out(turn, turn->queens))
    return gain + (card > HEARTS_QUEEN_OF_SPADES ? DROP_CATCHER : -DROP_GUARD);
  return gain;
}

/* A discard weakens the defence if the suit has only a stopper and the guards that it needs. */
static int defence_loss(const Turn *turn, HeartsCards suit) {
  HeartsCards top = stopper(turn, suit);
  if (!top || hearts_suit_count(turn->held & suit) > count_over(turn, hearts_cards_lowest(top)) + 1)
    return 0;
  return turn->alarm.level * (suit == HEARTS_SUIT(HEARTS_HEARTS) ? STOP_HEARTS : STOP_SUIT);
}

static HeartsCard best_discard(const Turn *turn, HeartsCards cards) {
  HeartsCard best = hearts_cards_highest(cards);
  int highest = G_MININT;
  while (cards) {
    HeartsCards suit = hearts_suit_of(hearts_cards_highest(cards));
    HeartsCard card = hearts_cards_highest(hearts_cards_sparing(cards & suit, stopper(turn, suit)));
    int gain = discard_gain(turn, card) - defence_loss(turn, suit);
    best = gain > highest ? card : best;
    highest = MAX(gain, highest);
    cards &= ~suit;
  }
  return best;
}

static HeartsCard discard(const Turn *turn) {
  HeartsCards cards = turn->legal, hearts = cards & HEARTS_SUIT(HEARTS_HEARTS);
  HeartsSeat suspect = turn->alarm.suspect;
  if (hearts_tricks_partner_wins(turn->tricks)) {
    if ((cards & turn->jack) && hearts_tricks_to_come(turn->tricks) == 0)
      return HEARTS_JACK_OF_DIAMONDS;
    /* A small heart is a cheap way to end the other side's moon. */
    if (suspect != HEARTS_NO_SEAT && hearts)
      return hearts_cards_lowest(hearts);
    cards =
        hearts_cards_sparing(hearts_cards_sparing(cards, turn->queens), turn->shape->penalty_cards);
  }
  if (cards & turn->queens)
    return hearts_cards_lowest(cards & turn->queens);
  /* A heart on anyone else's trick ends the moon. */
  if (hearts && suspect != HEARTS_NO_SEAT && suspect != hearts_tricks_winning_side(turn->tricks))
    return suspect_may_win(turn) ? best_discard(turn, hearts) : hearts_cards_highest(hearts);
  return best_discard(turn,
                      hearts_cards_sparing(hearts_cards_sparing(cards, turn->jack), turn->kept));
}

/* Whether to get rid of `card` on a trick without points, although it may win. */
static gboolean can_unload(const Turn *turn, HeartsCard card) {
  const HeartsRules *rules = turn->outlook->rules;
  const HeartsTricks *tricks = turn->tricks;
  if (hearts_outlook_shuns_tricks(turn->outlook))
    return FALSE;
  if (tricks->count < turn->shape->n_seats && !rules->first_trick_points)
    return TRUE;
  if (hearts_cards_has(hearts_shape_catchers(turn->shape), card) && is_out(turn, turn->queens))
    return TRUE;
  return is_out(turn, hearts_cards_under(card)) && looks_safe(turn, hearts_suit_of(card)) &&
         hearts_has_exit(turn->held & ~HEARTS_CARD(card) & ~turn->queens, turn->unseen);
}

/* The level of alarm at which `trick` is worth taking to stop a moon. */
static int alarm_to_take(const Turn *turn, HeartsCards trick, HeartsCards behind) {
  if (trick & turn->queens)
    return ALARM_TAKE_QUEEN;
  return behind & turn->queens ? ALARM_RISK_QUEEN : 0;
}

/* The card with which to go for a trick that is worth having, or HEARTS_NO_CARD. */
static HeartsCard capture(const Turn *turn, HeartsCards winners, HeartsCards behind) {
  HeartsCards trick = turn->tricks->trick;
  HeartsCard top = hearts_cards_highest(hearts_cards_sparing(winners, turn->queens));
  if (suspect_may_win(turn) && (trick & turn->shape->penalty_cards) &&
      turn->alarm.level >= alarm_to_take(turn, trick | HEARTS_CARD(top), behind))
    return top;
  if (!turn->jack || (trick & turn->queens))
    return HEARTS_NO_CARD;
  if (trick & turn->jack)
    return top;
  if ((winners & turn->jack) && !(behind & HEARTS_JACK_CATCHERS))
    return HEARTS_JACK_OF_DIAMONDS;
  return HEARTS_NO_CARD;
}

/* The highest card that loses. A stopper stays unless this trick ends the moon. */
static HeartsCard duck(const Turn *turn, HeartsCards losers) {
  HeartsCards suit = hearts_suit_of(turn->tricks->winning);
  gboolean ends_moon = turn->alarm.suspect != HEARTS_NO_SEAT && !suspect_may_win(turn) &&
                       (turn->tricks->trick & turn->shape->penalty_cards);
  return hearts_cards_highest(ends_moon ? losers
                                        : hearts_cards_sparing(losers, stopper(turn, suit)));
}

/* The trick is the side's whatever the last seat plays, so it may as well spend a high card. */
static HeartsCard join_partner(const Turn *turn, HeartsCards cards) {
  if (turn->legal & turn->jack)
    return HEARTS_JACK_OF_DIAMONDS;
  return cards & hearts_shape_unique_cards(turn->shape) ? hearts_cards_lowest(cards)
                                                        : hearts_cards_highest(cards);
}

static HeartsCard follow(const Turn *turn) {
  HeartsCards winners = turn->legal & hearts_cards_over(turn->tricks->winning);
  HeartsCards cards = hearts_cards_sparing(turn->legal, turn->queens | turn->jack);
  HeartsCards losers = cards & ~winners;
  if (hearts_tricks_partner_wins(turn->tricks) && hearts_tricks_to_come(turn->tricks) == 0)
    return join_partner(turn, cards);
  HeartsCards under = turn->legal & ~winners & turn->queens;
  if (under && !hearts_tricks_partner_wins(turn->tricks))
    return hearts_cards_lowest(under);
  if (!winners)
    return duck(turn, hearts_cards_sparing(losers, turn->kept));
  HeartsCards behind = hearts_outlook_behind(turn->outlook, turn->unseen);
  HeartsCard card = capture(turn, winners, behind);
  if (card != HEARTS_NO_CARD)
    return card;

  HeartsCards exposed =
      hearts_cards_if((behind & turn->queens) != 0, HEARTS_QUEEN_CATCHERS & winners);
  cards = hearts_cards_sparing(hearts_cards_sparing(cards, turn->kept), exposed);
  gboolean clean = !(turn->tricks->trick & turn->shape->penalty_cards);
  if (clean && turn->alarm.level >= ALARM_HOLD)
    cards = hearts_cards_sparing(cards, stopper(turn, hearts_suit_of(turn->tricks->winning)));
  HeartsCard top = hearts_cards_highest(cards), low = hearts_cards_lowest(cards);
  if (turn->alarm.suspect != HEARTS_NO_SEAT && turn->shape->n_sides < turn->shape->n_seats)
    return low; /* against two shooters, every high card is a stopper */
  if (clean && !hearts_cards_has(exposed, top) && can_unload(turn, top))
    return top;
  if (losers)
    return duck(turn, losers);
  /* The lowest winner is worth playing only if it may be beaten and the trick may cost. */
  gboolean may_cost =
      !clean || (behind & turn->queens) || hearts_outlook_shuns_tricks(turn->outlook);
  return may_cost && (behind & hearts_cards_over(low)) ? low : top;
}

/* Partners who have the queen and all the other points so far go on for the moon, unless this one's
 * hearts look like losers. */
static gboolean joins_moon(const HeartsOutlook *outlook, HeartsCards held) {
  const HeartsTricks *tricks = &outlook->tricks;
  HeartsCards mine = held & HEARTS_SUIT(HEARTS_HEARTS);
  HeartsCards others = hearts_outlook_unseen(outlook, held) & HEARTS_SUIT(HEARTS_HEARTS);
  return (hearts_shape_pool(tricks->shape, tricks->taken, tricks->turn) & HEARTS_THE_QUEEN) &&
         hearts_moon_open(tricks, tricks->turn) && (!mine || mine > others);
}

HeartsCard hearts_habits_play(const HeartsOutlook *outlook, HeartsCards held) {
  const HeartsTricks *tricks = &outlook->tricks;
  HeartsCards legal = hearts_tricks_legal(tricks, outlook->rules, held);
  if (!(legal & (legal - 1)))
    return hearts_cards_lowest(legal);

  if (hearts_shape_partner(tricks->shape, tricks->turn) != HEARTS_NO_SEAT &&
      joins_moon(outlook, held))
    return hearts_moon_play(outlook, held);

  legal = hearts_maxims_allowed(outlook, held, legal);
  Turn turn = {.outlook = outlook,
               .tricks = tricks,
               .held = held,
               .legal = legal,
               .unseen = hearts_outlook_unseen(outlook, held),
               .shape = tricks->shape,
               .queens = hearts_shape_queens(tricks->shape),
               .jack = tricks->shape->bonus_cards};
  turn.alarm = hearts_defence_alarm(tricks, turn.unseen);
  turn.kept =
      turn.queens | turn.jack | hearts_cards_if(is_out(&turn, turn.jack), HEARTS_JACK_CATCHERS);
  if (!tricks->trick)
    return lead(&turn);
  return legal & hearts_suit_of(tricks->winning) ? follow(&turn) : discard(&turn);
}
