#include "coach/cause.h"

#include "ai/outlook.h"

#define SMALL_SPADES hearts_cards_under(HEARTS_QUEEN_OF_SPADES)

enum {
  /* With no more than this many cards of a suit out, a void is to be expected. */
  SHORT_SUIT = 7,
  FEW_GUARDS = 2,
  FEW_SPADES = 3,
};

/* How much likelier one card must be to win the trick for that to be the point of it. */
static const double much_likelier = 0.3;

/* Two plays side by side. Each explain_…() sets `cause` and returns TRUE if it applies. */
typedef struct {
  const HeartsView *view;
  const HeartsTricks *tricks;
  const HeartsTrace *trace;
  HeartsEvent event;
  HeartsOutlook outlook;
  HeartsCard card, best;
  HeartsCards kept; /* after the card */
  HeartsCards unseen;
  HeartsCards behind; /* what the seats still to play may hold */
  HeartsCause cause;
} Plays;

static gboolean say(Plays *plays, HeartsCauseKind kind, HeartsCard key, int count) {
  plays->cause.kind = kind;
  plays->cause.key = key;
  plays->cause.count = count;
  return TRUE;
}

static int count_out(const Plays *plays, HeartsCards cards) {
  return hearts_cards_count(plays->unseen & cards);
}

/* With how many of the cards out in its suit `key` beats. */
static gboolean say_height(Plays *plays, HeartsCauseKind kind, HeartsCard key) {
  plays->cause.total = count_out(plays, hearts_suit_of(key));
  return say(plays, kind, key, count_out(plays, hearts_cards_under(key)));
}

static gboolean is_ahead(const Plays *plays, HeartsCard card) {
  return hearts_tricks_beaten_by(plays->tricks, card);
}

static gboolean is_point(HeartsCard card) {
  return hearts_cards_has(HEARTS_PENALTY_CARDS, card);
}

static gboolean in_one_suit(HeartsCard one, HeartsCard other) {
  return hearts_card_suit(one) == hearts_card_suit(other);
}

/* Whether leading `card` is sure to give the lead away. */
static gboolean is_exit(const Plays *plays, HeartsCard card) {
  return count_out(plays, hearts_cards_over(card)) && !count_out(plays, hearts_cards_under(card));
}

/* Whether the card (0) or the best (1) is much likelier than the other to win this trick. */
static gboolean wins_more(const Plays *plays, int side) {
  return plays->trace->wins_now[side] > plays->trace->wins_now[!side] + much_likelier;
}

/* The first seat still to play that holds none of `none` and may hold some of `some`. */
static HeartsSeat find_later_seat(const Plays *plays, HeartsCards none, HeartsCards some) {
  for (int step = 1; step < HEARTS_N_SEATS; step++) {
    HeartsCards possible = hearts_outlook_later(&plays->outlook, step) & plays->unseen;
    if (!(possible & none) && (possible & some))
      return hearts_seat_after(plays->view->seat, step);
  }
  return HEARTS_NO_SEAT;
}

/* The seat that must hold Q♠, or HEARTS_NO_SEAT. */
static HeartsSeat known_queen_holder(const Plays *plays) {
  HeartsSeats seats = 0;
  HEARTS_FOR_EACH_SEAT (seat)
    seats |= hearts_cards_has(plays->view->possible[seat], HEARTS_QUEEN_OF_SPADES) << seat;
  return hearts_cards_count(seats) == 1 ? hearts_cards_lowest(seats) : HEARTS_NO_SEAT;
}

static gboolean explain_points_in_trick(Plays *plays) {
  HeartsCards feared =
      plays->event == HEARTS_EVENT_QUEEN ? HEARTS_THE_QUEEN : HEARTS_SUIT(HEARTS_HEARTS);
  int points = hearts_cards_penalty(plays->tricks->trick);
  if (!(plays->tricks->trick & feared))
    return FALSE;
  if (!is_ahead(plays, plays->best))
    return say(plays, HEARTS_CAUSE_POINTS_IN_TRICK, plays->tricks->winning, points);
  return plays->card > plays->best && say(plays, HEARTS_CAUSE_HARDER_TO_BEAT, plays->card, points);
}

static gboolean explain_this_trick(Plays *plays) {
  HeartsCard card = plays->card;
  HeartsCards suit = hearts_suit_of(card);
  gboolean queen = plays->event == HEARTS_EVENT_QUEEN;
  if (card == HEARTS_QUEEN_OF_SPADES)
    return say(plays, HEARTS_CAUSE_QUEEN_WINS, card,
               hearts_cards_count(plays->behind & HEARTS_QUEEN_CATCHERS));
  if (explain_points_in_trick(plays))
    return TRUE;
  if (queen && hearts_cards_has(HEARTS_QUEEN_CATCHERS, card) &&
      (plays->behind & HEARTS_THE_QUEEN)) {
    plays->cause.seat = known_queen_holder(plays);
    return say(plays, HEARTS_CAUSE_ABOVE_QUEEN, card, 0);
  }
  if (!(plays->unseen & suit) && !in_one_suit(card, plays->best))
    return say(plays, HEARTS_CAUSE_SUIT_GONE, card, 0);
  if (!queen && is_point(card))
    return say_height(plays, HEARTS_CAUSE_HIGH_HEART, card);
  plays->cause.seat = find_later_seat(plays, suit, queen ? HEARTS_THE_QUEEN : HEARTS_PENALTY_CARDS);
  if (plays->cause.seat != HEARTS_NO_SEAT)
    return say(plays, HEARTS_CAUSE_VOID_BEHIND, card, 0);
  int out = count_out(plays, suit);
  return say(plays, out && out <= SHORT_SUIT ? HEARTS_CAUSE_SUIT_SHORT : HEARTS_CAUSE_MAY_WIN, card,
             out);
}

/* The spades left after the card that can be played in place of `key`. */
static int count_guards(const Plays *plays, HeartsCard key) {
  HeartsCards guards = key == HEARTS_QUEEN_OF_SPADES ? HEARTS_QUEEN_CATCHERS : 0;
  return hearts_cards_count(plays->kept & (guards | SMALL_SPADES));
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
  if (hearts_card_suit(card) == HEARTS_SPADES)
    return !in_one_suit(card, best) &&
           (key == HEARTS_QUEEN_OF_SPADES || card < HEARTS_QUEEN_OF_SPADES) &&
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
  if (is_high(plays, best) && plays->trace->points_now[1] < 0.6)
    return say_height(plays, HEARTS_CAUSE_SAFE_TO_SHED, best);
  return say(plays, HEARTS_CAUSE_HIGH_FIRST, best, 0);
}

/* The best is a high card, and its suit goes on to win the points if it is kept. */
static gboolean explain_kept_high(Plays *plays) {
  const HeartsTrace *trace = plays->trace;
  HeartsCard best = plays->best;
  return !in_one_suit(plays->card, best) && is_high(plays, best) &&
         hearts_trace_sum(trace->later, hearts_suit_of(best)) >= trace->points / 3 &&
         say_height(plays, HEARTS_CAUSE_KEEPS_HIGH, best);
}

/* The best leads spades at a queen that the seat cannot catch. */
static gboolean explain_flush(Plays *plays) {
  return plays->event == HEARTS_EVENT_QUEEN && !plays->tricks->trick &&
         !in_one_suit(plays->card, plays->best) && hearts_cards_has(SMALL_SPADES, plays->best) &&
         (plays->unseen & HEARTS_THE_QUEEN) &&
         say(plays, HEARTS_CAUSE_FLUSHES_QUEEN, plays->best, 0);
}

/* The best brings the seat nearer to a void, where it can throw `key` away. */
static gboolean explain_void(Plays *plays, HeartsCard key) {
  HeartsCards suit = hearts_suit_of(plays->best);
  int left = hearts_cards_count(plays->kept & suit) - 1;
  if (left > 1 || in_one_suit(plays->card, plays->best) || !(plays->unseen & suit) ||
      hearts_cards_has(suit, key) || plays->trace->thrown[key] < 0.05)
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

static gboolean explain_later(Plays *plays) {
  const HeartsTrace *trace = plays->trace;
  HeartsCard card = plays->card, key = hearts_trace_top(trace->later, plays->kept);
  if (explain_spades(plays) || explain_taking_lead(plays) || explain_order(plays) ||
      explain_dead_suit(plays) || explain_flush(plays))
    return TRUE;
  if (spends_exit(plays))
    return say(plays, HEARTS_CAUSE_SPENDS_EXIT, card, 0);
  if (explain_kept_high(plays) || explain_void(plays, key) || explain_cover(plays))
    return TRUE;
  if (hearts_card_suit(card) == HEARTS_HEARTS && in_one_suit(card, key) && !is_point(plays->best) &&
      !hearts_tricks_hearts_broken(plays->tricks, &plays->view->stakes.rules))
    return say(plays, HEARTS_CAUSE_BREAKS_HEARTS, key, 0);
  return trace->later[key] >= trace->points / 3 && say(plays, HEARTS_CAUSE_WINS_LATER, key, 0);
}

static gboolean explain_own_points(Plays *plays) {
  const HeartsTrace *trace = plays->trace;
  return trace->now > 0 && trace->now >= trace->points / 2 ? explain_this_trick(plays)
                                                           : explain_later(plays);
}

static gboolean explain_other_moon(Plays *plays) {
  const HeartsTrace *trace = plays->trace;
  HeartsCard card = plays->card, best = plays->best;
  HeartsSeat scorer = plays->cause.seat = hearts_tricks_sole_scorer(plays->tricks);
  int points = scorer == HEARTS_NO_SEAT ? 0 : hearts_cards_penalty(plays->tricks->taken[scorer]);
  HeartsCard stopper = hearts_trace_top(trace->stopped_by, plays->view->held);
  if (trace->stopped_now >= 0.4)
    return say(plays, HEARTS_CAUSE_STOPS_MOON, best, points);
  if (stopper == card && trace->stopped_by[card] >= 0.3)
    return say(plays, HEARTS_CAUSE_SPENDS_STOPPER, card, points);
  if (is_point(best) && !is_point(card) && trace->stopped_by[stopper] < 0.4)
    return say(plays, HEARTS_CAUSE_SPLITS_POINTS, best, points);
  if (is_point(card) && !is_point(best) && !is_ahead(plays, card))
    return say(plays, HEARTS_CAUSE_FEEDS_MOON, card, points);
  return trace->stopped_by[stopper] >= 0.3 &&
         say(plays, HEARTS_CAUSE_LATER_STOPPER, stopper, points);
}

static gboolean explain_own_moon(Plays *plays) {
  const HeartsTrace *trace = plays->trace;
  HeartsCard card = plays->card, best = plays->best;
  gboolean loses_more = trace->wins_now[0] < trace->wins_now[1] - 0.1;
  gboolean has_point = (plays->tricks->trick & HEARTS_PENALTY_CARDS) != 0;
  int above_best = count_out(plays, hearts_cards_over(best));
  if ((has_point || is_point(card)) && (loses_more || !is_ahead(plays, card)))
    return say(plays, HEARTS_CAUSE_GIVES_POINT, card, 0);
  if (loses_more && trace->wins_now[1] >= 0.7)
    return say(plays, HEARTS_CAUSE_KEEPS_CONTROL, best, 0);
  if (above_best && !has_point && !is_point(best) &&
      above_best > count_out(plays, hearts_cards_over(card)))
    return say(plays, HEARTS_CAUSE_SHEDS_LOSER, best, above_best);
  return (!is_ahead(plays, card) || (in_one_suit(card, best) && card > best)) &&
         count_out(plays, hearts_cards_over(card)) <= 1 &&
         say(plays, HEARTS_CAUSE_SPENDS_WINNER, card, 0);
}

static gboolean explain_jack(Plays *plays) {
  if (((plays->tricks->trick | HEARTS_CARD(plays->best)) & HEARTS_THE_JACK) &&
      is_ahead(plays, plays->best))
    return say(plays, HEARTS_CAUSE_JACK_IN_TRICK, plays->best, 0);
  if (plays->card == HEARTS_JACK_OF_DIAMONDS)
    return say(plays, HEARTS_CAUSE_GIVES_JACK, plays->card, 0);
  return hearts_cards_has(HEARTS_JACK_CATCHERS, plays->card) &&
         !hearts_cards_has(HEARTS_JACK_CATCHERS, plays->best) &&
         !(plays->tricks->played & HEARTS_THE_JACK) &&
         say(plays, HEARTS_CAUSE_JACK_CATCHER, plays->card, 0);
}

HeartsCause hearts_cause_of_play(const HeartsView *view, HeartsCard card, HeartsCard best,
                                 const HeartsDifference *difference, const HeartsTrace *trace) {
  Plays plays = {.view = view,
                 .tricks = &view->tricks,
                 .trace = trace,
                 .event = difference->event,
                 .outlook = hearts_outlook_of(view),
                 .card = card,
                 .best = best,
                 .kept = view->held & ~HEARTS_CARD(card),
                 .unseen = hearts_view_unseen(view),
                 .cause = {HEARTS_CAUSE_NONE, HEARTS_NO_CARD, HEARTS_NO_SEAT}};
  plays.behind = hearts_outlook_behind(&plays.outlook, plays.unseen);
  if (plays.event == HEARTS_EVENT_QUEEN || plays.event == HEARTS_EVENT_HEARTS)
    explain_own_points(&plays);
  else if (plays.event == HEARTS_EVENT_OTHER_MOON)
    explain_other_moon(&plays);
  else if (plays.event == HEARTS_EVENT_OWN_MOON)
    explain_own_moon(&plays);
  else if (plays.event == HEARTS_EVENT_JACK)
    explain_jack(&plays);
  return plays.cause;
}
