/* Why a play costs points later in the hand. The tests are tried in the order in which a player
 * would think of them: the high spades, the lead, and then the shape of the hand. */
#include "coach/cause-private.h"

#define SMALL_SPADES hearts_cards_under(HEARTS_QUEEN_OF_SPADES)

enum {
  FEW_GUARDS = 2,
  FEW_SPADES = 3,
};

/* How much likelier one card must be to win the trick for that to be the point of it. */
static const double much_likelier = 0.3;

/* Whether the card (0) or the best (1) is much likelier than the other to win this trick. */
static gboolean wins_more(const Plays *plays, int side) {
  return plays->trace->wins_now[side] > plays->trace->wins_now[!side] + much_likelier;
}

/* The spades left after the card that can be played in place of `key`. */
static int count_guards(const Plays *plays, HeartsCard key) {
  HeartsCards guards =
      key == HEARTS_QUEEN_OF_SPADES ? hearts_facts_queen_guards(plays->shape) : SMALL_SPADES;
  return hearts_cards_count(plays->kept & guards);
}

/* Where K♠ and A♠ cost points of their own, they need guards and a way out as Q♠ does. */
static gboolean explain_costly_spades(Plays *plays) {
  HeartsCard card = plays->card, best = plays->best;
  HeartsCards costly = plays->kept & HEARTS_QUEEN_CATCHERS;
  if (plays->event != HEARTS_EVENT_HIGH_SPADE || !costly)
    return FALSE;
  if (hearts_cards_has(costly, best))
    return say(plays, HEARTS_CAUSE_KEEPS_COSTLY, best, plays->shape->points[best]);
  HeartsCard key = hearts_trace_top(plays->trace->later, costly);
  return hearts_cards_has(SMALL_SPADES, card) && !in_one_suit(card, best) &&
         count_out(plays, HEARTS_SUIT(HEARTS_SPADES)) > count_guards(plays, key) &&
         hearts_trace_sum(plays->trace->later, costly) >= plays->trace->points / 2 &&
         say(plays, HEARTS_CAUSE_SPENDS_GUARD, key, count_guards(plays, key));
}

static gboolean explain_spades(Plays *plays) {
  HeartsCards high = plays->kept & (HEARTS_THE_QUEEN | HEARTS_QUEEN_CATCHERS);
  HeartsCard card = plays->card, best = plays->best;
  gboolean queen = plays->event == HEARTS_EVENT_QUEEN;
  gboolean leading = !plays->tricks->trick;
  int out = count_out(plays, HEARTS_SUIT(HEARTS_SPADES));
  if (queen && best == HEARTS_QUEEN_OF_SPADES)
    return say(plays,
               leading && is_exit(plays, best) ? HEARTS_CAUSE_LEADS_QUEEN
                                               : HEARTS_CAUSE_KEEPS_QUEEN,
               best, count_guards(plays, best));
  if (queen && leading && (high & HEARTS_THE_QUEEN) && out && out <= FEW_SPADES &&
      hearts_card_suit(best) == HEARTS_SPADES && !in_one_suit(card, best))
    return say(plays, HEARTS_CAUSE_DRAWS_SPADES, best, out);
  if (hearts_cards_has(HEARTS_QUEEN_CATCHERS, best) && (plays->unseen & HEARTS_THE_QUEEN) &&
      plays->trace->later[best] >= plays->trace->points / 4)
    return say(plays, HEARTS_CAUSE_KEEPS_CATCHER, best, count_guards(plays, best));
  if (!queen || !out || hearts_trace_sum(plays->trace->later, high) < plays->trace->points / 2)
    return FALSE;
  HeartsCard key = high & HEARTS_THE_QUEEN ? HEARTS_QUEEN_OF_SPADES : hearts_cards_highest(high);
  /* With no more spades out than it has guards, leading them cannot force it out. */
  if (out <= count_guards(plays, key))
    return FALSE;
  if (hearts_card_suit(card) == HEARTS_SPADES)
    return !in_one_suit(card, best) &&
           (key == HEARTS_QUEEN_OF_SPADES ? !is_point(plays, card)
                                          : card < HEARTS_QUEEN_OF_SPADES) &&
           say(plays, HEARTS_CAUSE_SPENDS_GUARD, key, count_guards(plays, key));
  return wins_more(plays, 1) && count_guards(plays, key) <= FEW_GUARDS &&
         say(plays, HEARTS_CAUSE_GAINS_LEAD, key, count_guards(plays, key));
}

static gboolean has_exit(const Plays *plays) {
  HEARTS_FOR_EACH_CARD (card, plays->kept)
    if (is_exit(plays, card))
      return TRUE;
  return FALSE;
}

/* Whether most of the points come in tricks that the seat has to lead. */
static gboolean comes_on_lead(const Plays *plays) {
  return hearts_trace_sum(plays->trace->led, HEARTS_DECK) >= plays->trace->points / 2;
}

/* The card wins this trick, and the lead that comes with it is the trouble. */
static gboolean explain_taking_lead(Plays *plays) {
  HeartsCard card = plays->card, key = hearts_trace_top(plays->trace->led, plays->kept);
  gboolean leading = !plays->tricks->trick;
  if (!comes_on_lead(plays) || plays->trace->wins_now[0] < plays->trace->wins_now[1] + 0.1)
    return FALSE;
  if (leading && !count_out(plays, hearts_suit_of(card)))
    return say(plays, HEARTS_CAUSE_KEEPS_LEAD, card, 0);
  if (leading && is_exit(plays, plays->best))
    return say(plays, HEARTS_CAUSE_SURE_EXIT, plays->best, 0);
  return wins_more(plays, 0) &&
         say(plays, has_exit(plays) ? HEARTS_CAUSE_TAKES_LEAD : HEARTS_CAUSE_STUCK_ON_LEAD, key, 0);
}

/* Whether `card` beats at least a third of the cards out in its suit. */
static gboolean is_high(const Plays *plays, HeartsCard card) {
  int beats = count_out(plays, hearts_cards_under(card));
  return beats && 3 * beats >= count_out(plays, hearts_suit_of(card));
}

static gboolean spends_exit(const Plays *plays) {
  return comes_on_lead(plays) && is_exit(plays, plays->card) && !is_exit(plays, plays->best);
}

/* The card is the lower of two in one suit, and is the one to keep. */
static gboolean explain_order(Plays *plays) {
  HeartsCard best = plays->best;
  if (!in_one_suit(plays->card, best) || best < plays->card)
    return FALSE;
  if (spends_exit(plays) && plays->trace->wins_now[1] > much_likelier)
    return say(plays, HEARTS_CAUSE_EXIT_LAST, best, 0);
  if (is_high(plays, best) && plays->trace->points_now[1] < 0.6 * hearts_facts_scale(plays->shape))
    return say_height(plays, HEARTS_CAUSE_SAFE_TO_SHED, best);
  return say(plays, HEARTS_CAUSE_HIGH_FIRST, best, 0);
}

/* The best is a high card, and if it is kept its suit goes on to win `share` of the points. */
static gboolean explain_kept_high(Plays *plays, double share) {
  const HeartsTrace *trace = plays->trace;
  HeartsCard best = plays->best;
  return !in_one_suit(plays->card, best) && is_high(plays, best) &&
         hearts_trace_sum(trace->later, hearts_suit_of(best)) >= share * trace->points &&
         say_height(plays, HEARTS_CAUSE_KEEPS_HIGH, best);
}

/* The best leads spades at a queen that the seat cannot catch. */
static gboolean explain_flush(Plays *plays) {
  return plays->event == HEARTS_EVENT_QUEEN && !plays->tricks->trick &&
         !in_one_suit(plays->card, plays->best) && hearts_cards_has(SMALL_SPADES, plays->best) &&
         opponent_may_hold_queen(plays) && say(plays, HEARTS_CAUSE_FLUSHES_QUEEN, plays->best, 0);
}

/* The best brings the seat nearer to a void, where it can throw `key` away. */
static gboolean explain_void(Plays *plays, HeartsCard key) {
  HeartsCards suit = hearts_suit_of(plays->best);
  int left = hearts_cards_count(plays->kept & suit) - 1;
  if (left > 1 || in_one_suit(plays->card, plays->best) || !(plays->unseen & suit) ||
      hearts_cards_has(suit, key) || !(is_high(plays, key) || key == HEARTS_QUEEN_OF_SPADES) ||
      plays->trace->thrown[key] < 0.05)
    return FALSE;
  return say(plays, left ? HEARTS_CAUSE_SHORTENS_SUIT : HEARTS_CAUSE_EMPTIES_SUIT, key, left);
}

/* The card covers higher ones of its suit, which go on to win the points without it. */
static gboolean explain_cover(Plays *plays) {
  const HeartsTrace *trace = plays->trace;
  HeartsCards above = plays->kept & hearts_cards_over(plays->card);
  return above && !in_one_suit(plays->card, plays->best) &&
         hearts_trace_sum(trace->later, above) >= trace->points / 2 &&
         say(plays, HEARTS_CAUSE_SPENDS_LOW, hearts_trace_top(trace->later, above), 0);
}

/* Nobody else has the card's suit, and that is not so of the best. */
static gboolean explain_dead_suit(Plays *plays) {
  HeartsCard card = plays->card;
  if (count_out(plays, hearts_suit_of(card)) || !count_out(plays, hearts_suit_of(plays->best)))
    return FALSE;
  if (!plays->tricks->trick)
    return plays->trace->now > 0 && say(plays, HEARTS_CAUSE_SUIT_GONE, card, 0);
  return !is_ahead(plays, card) && count_out(plays, hearts_cards_under(plays->best)) &&
         say(plays, HEARTS_CAUSE_DEAD_SUIT, card, 0);
}

gboolean hearts_cause_explain_later(Plays *plays) {
  const HeartsTrace *trace = plays->trace;
  HeartsCard card = plays->card, key = hearts_trace_top(trace->later, plays->kept);
  if (explain_costly_spades(plays) || explain_spades(plays) || explain_taking_lead(plays) ||
      explain_order(plays) || explain_dead_suit(plays) || explain_flush(plays))
    return TRUE;
  if (spends_exit(plays))
    return say(plays, HEARTS_CAUSE_SPENDS_EXIT, card, 0);
  if (explain_kept_high(plays, 1.0 / 3) || explain_void(plays, key) || explain_cover(plays))
    return TRUE;
  if (hearts_card_suit(card) == HEARTS_HEARTS && in_one_suit(card, key) &&
      !is_point(plays, plays->best) &&
      !hearts_tricks_hearts_broken(plays->tricks, &plays->view->stakes.rules))
    return say(plays, HEARTS_CAUSE_BREAKS_HEARTS, key, 0);
  if (key == HEARTS_QUEEN_OF_SPADES && trace->led[key] >= trace->points / 2)
    return say(plays, HEARTS_CAUSE_STUCK_WITH_QUEEN, key, 0);
  if (explain_kept_high(plays, 0))
    return TRUE;
  return trace->later[key] >= trace->points / 3 && say(plays, HEARTS_CAUSE_WINS_LATER, key, 0);
}
