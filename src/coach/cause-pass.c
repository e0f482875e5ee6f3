#include "coach/cause.h"

#include "coach/facts.h"

#define SMALL_SPADES hearts_cards_under(HEARTS_QUEEN_OF_SPADES)
/* The twos to the sixes, and the queens to the aces. */
#define LOW_CARDS (HEARTS_TWOS * 0x1f)
#define TOP_CARDS (HEARTS_TWOS * 0x1c00)

/* Two passes side by side. */
typedef struct {
  const HeartsShape *shape;
  const HeartsTrace *trace;
  HeartsCards hand, better_hand; /* what each leaves */
  HeartsCards kept, given;       /* by the worse pass alone */
} Passes;

static HeartsCause cause(HeartsCauseKind kind, HeartsCard key, HeartsCards counted) {
  return (HeartsCause){kind, key, HEARTS_NO_SEAT, hearts_cards_count(counted)};
}

static const HeartsCause none = {HEARTS_CAUSE_NONE, HEARTS_NO_CARD, HEARTS_NO_SEAT};

static HeartsCause explain_spades(const Passes *passes) {
  const HeartsTrace *trace = passes->trace;
  HeartsCards guards = hearts_facts_queen_guards(passes->shape);
  HeartsCards catchers = passes->kept & HEARTS_QUEEN_CATCHERS;
  HeartsCards given_guards = passes->given & SMALL_SPADES;
  double by_spades = hearts_trace_sum(trace->later, HEARTS_THE_QUEEN | HEARTS_QUEEN_CATCHERS);
  if (passes->kept & HEARTS_THE_QUEEN)
    return cause(HEARTS_CAUSE_PASS_KEEPS_QUEEN, HEARTS_QUEEN_OF_SPADES, passes->hand & guards);
  if ((passes->given & HEARTS_THE_QUEEN) && hearts_cards_count(passes->better_hand & guards) > 2)
    return cause(HEARTS_CAUSE_PASS_GIVES_QUEEN, HEARTS_QUEEN_OF_SPADES,
                 passes->better_hand & guards);
  if (by_spades < trace->points / 3)
    return none;
  if (catchers && !(passes->hand & HEARTS_THE_QUEEN))
    return cause(HEARTS_CAUSE_PASS_KEEPS_CATCHER, hearts_cards_highest(catchers),
                 passes->hand & SMALL_SPADES);
  return given_guards ? cause(HEARTS_CAUSE_PASS_GIVES_GUARD, hearts_cards_lowest(given_guards),
                              passes->hand & SMALL_SPADES)
                      : none;
}

/* Where K♠ and A♠ cost points of their own. */
static HeartsCause explain_costly_spades(const Passes *passes) {
  HeartsCards costly = passes->kept & HEARTS_QUEEN_CATCHERS, guards = passes->given & SMALL_SPADES;
  if (costly) {
    HeartsCard key = hearts_trace_top(passes->trace->later, costly);
    return (HeartsCause){HEARTS_CAUSE_KEEPS_COSTLY, key, HEARTS_NO_SEAT,
                         passes->shape->points[key]};
  }
  return guards ? cause(HEARTS_CAUSE_PASS_GIVES_GUARD, hearts_cards_lowest(guards),
                        passes->hand & SMALL_SPADES)
                : none;
}

/* The better pass empties a suit, or leaves one card where the worse leaves several. */
static HeartsCause explain_length(const Passes *passes) {
  HeartsCause found = none;
  HEARTS_FOR_EACH_CARD (card, passes->kept) {
    HeartsCards suit = hearts_suit_of(card);
    if (!(passes->better_hand & suit))
      return cause(HEARTS_CAUSE_PASS_KEEPS_SUIT, card, 0);
    if (hearts_cards_count(passes->better_hand & suit) == 1 &&
        hearts_cards_count(passes->hand & suit) > 2)
      found = cause(HEARTS_CAUSE_PASS_STAYS_LONG, card, passes->hand & suit);
  }
  return found;
}

/* Blames the suit in which the worse pass loses most. */
static HeartsCause explain_shape(const Passes *passes) {
  const HeartsTrace *trace = passes->trace;
  HeartsCause found = none;
  double most = 0;
  HEARTS_FOR_EACH_CARD (card, passes->kept | passes->given) {
    HeartsCards suit = hearts_suit_of(card);
    double points = hearts_trace_sum(trace->later, suit);
    HeartsCause own = none;
    if (hearts_cards_has(passes->given, card)) {
      if (hearts_cards_has(LOW_CARDS, card) && (passes->hand & suit & ~LOW_CARDS))
        own = cause(HEARTS_CAUSE_PASS_GIVES_LOW, card, 0);
    } else if (!hearts_cards_has(LOW_CARDS, card)) {
      own = cause(HEARTS_CAUSE_PASS_KEEPS_HIGH, card, passes->hand & suit & LOW_CARDS);
    }
    if (own.kind != HEARTS_CAUSE_NONE && points >= most) {
      most = points;
      found = own;
    }
  }
  HeartsCause shorter = explain_length(passes);
  /* A card is only to blame in its own right if it is high, and its suit takes most of the points.
   */
  gboolean to_blame = found.kind != HEARTS_CAUSE_NONE && most >= 0.6 * trace->points &&
                      (found.kind != HEARTS_CAUSE_PASS_KEEPS_HIGH || !found.count);
  return to_blame || shorter.kind == HEARTS_CAUSE_NONE ? found : shorter;
}

static HeartsCause explain_own_moon(const Passes *passes) {
  HeartsCards winners = passes->given & TOP_CARDS, losers = passes->kept & ~TOP_CARDS;
  HeartsCause longest = none;
  int long_suit = passes->shape->hand_size / HEARTS_N_SUITS + 1;
  HEARTS_FOR_EACH_CARD (card, passes->given) {
    HeartsCause own =
        cause(HEARTS_CAUSE_PASS_BREAKS_SUIT, card, passes->better_hand & hearts_suit_of(card));
    if (own.count >=
        MAX(longest.count, hearts_cards_has(winners, card) ? long_suit : long_suit + 2))
      longest = own;
  }
  if (longest.count)
    return longest;
  if (winners)
    return cause(HEARTS_CAUSE_PASS_GIVES_WINNER, hearts_cards_highest_rank(winners), 0);
  losers = hearts_cards_sparing(losers, ~HEARTS_SUIT(HEARTS_HEARTS));
  return losers ? cause(HEARTS_CAUSE_PASS_KEEPS_LOSER, hearts_cards_lowest_rank(losers), 0) : none;
}

HeartsCause hearts_cause_of_pass(const HeartsView *view, HeartsCards pass, HeartsCards best,
                                 const HeartsDifference *difference, const HeartsTrace *trace) {
  const HeartsShape *shape = hearts_view_shape(view);
  HeartsSeat receiver = hearts_direction_receiver(shape, view->stakes.direction, view->seat);
  Passes passes = {shape,        trace,       view->dealt & ~pass, view->dealt & ~best,
                   best & ~pass, pass & ~best};
  if (difference->event == HEARTS_EVENT_OWN_MOON)
    return explain_own_moon(&passes);
  if (difference->event == HEARTS_EVENT_OTHER_MOON && (passes.given & TOP_CARDS) &&
      !hearts_facts_is_ours(view, receiver))
    return cause(HEARTS_CAUSE_PASS_GIVES_STOPPER,
                 hearts_cards_highest_rank(passes.given & TOP_CARDS), 0);
  if (!hearts_event_is_penalty(difference->event))
    return none;
  if (trace->partner_later > MAX(0, trace->points / 2))
    return (HeartsCause){HEARTS_CAUSE_PARTNER_WINS_LATER, HEARTS_NO_CARD,
                         hearts_shape_partner(shape, view->seat)};
  HeartsCause spades = difference->event == HEARTS_EVENT_QUEEN ? explain_spades(&passes)
                       : difference->event == HEARTS_EVENT_HIGH_SPADE
                           ? explain_costly_spades(&passes)
                           : none;
  return spades.kind != HEARTS_CAUSE_NONE ? spades : explain_shape(&passes);
}
