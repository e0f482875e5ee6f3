/* Finds the cause for a play, and explains those that lie in this trick or in J♦. */
#include "coach/cause-private.h"

/* With no more than this many cards of a suit out, a void is to be expected. */
enum {
  SHORT_SUIT = 7
};

/* The first seat still to play that holds none of `none` and may hold some of `some`. */
static HeartsSeat find_later_seat(const Plays *plays, HeartsCards none, HeartsCards some) {
  for (int step = 1; step < HEARTS_N_SEATS; step++) {
    HeartsCards possible = hearts_outlook_later(&plays->outlook, step) & plays->unseen;
    if (!(possible & none) && (possible & some))
      return hearts_seat_after(HEARTS_ASSUMED_SHAPE, plays->view->seat, step);
  }
  return HEARTS_NO_SEAT;
}

/* The seat that must hold Q♠, or HEARTS_NO_SEAT. */
static HeartsSeat known_queen_holder(const Plays *plays) {
  HeartsSeats seats = 0;
  HEARTS_FOR_EACH_SEAT (seat, HEARTS_ASSUMED_SHAPE)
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

static gboolean explain_own_points(Plays *plays) {
  const HeartsTrace *trace = plays->trace;
  if (plays->event == HEARTS_EVENT_QUEEN && !plays->tricks->trick &&
      hearts_cards_has(hearts_cards_under(HEARTS_QUEEN_OF_SPADES), plays->best) &&
      !in_one_suit(plays->card, plays->best) &&
      (plays->unseen & HEARTS_SUIT(HEARTS_SPADES)) == HEARTS_THE_QUEEN)
    return say(plays, HEARTS_CAUSE_FORCES_QUEEN, plays->best, 0);
  return trace->now > 0 && trace->now >= trace->points / 2 ? explain_this_trick(plays)
                                                           : hearts_cause_explain_later(plays);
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
    hearts_cause_explain_other_moon(&plays);
  else if (plays.event == HEARTS_EVENT_OWN_MOON)
    hearts_cause_explain_own_moon(&plays);
  else if (plays.event == HEARTS_EVENT_JACK)
    explain_jack(&plays);
  return plays.cause;
}
