/* Finds the cause for a play, and explains those that lie in this trick or in J♦. */
#include "coach/cause-private.h"

/* With no more than this many cards of a suit out, a void is to be expected. */
static int short_suit(const HeartsShape *shape) {
  return shape->n_seats + 3;
}

/* The first opponent still to play that holds none of `none` and may hold some of `some`. */
static HeartsSeat find_later_seat(const Plays *plays, HeartsCards none, HeartsCards some) {
  for (int step = 1; step <= hearts_tricks_to_come(plays->tricks); step++) {
    HeartsSeat seat = hearts_seat_after(plays->shape, plays->view->seat, step);
    HeartsCards possible = plays->view->possible[seat] & plays->unseen;
    if (!(possible & none) && (possible & some) && !hearts_facts_is_ours(plays->view, seat))
      return seat;
  }
  return HEARTS_NO_SEAT;
}

/* The penalty cards that the event is about. */
static HeartsCards feared_cards(const Plays *plays) {
  return plays->event == HEARTS_EVENT_QUEEN        ? HEARTS_THE_QUEEN
         : plays->event == HEARTS_EVENT_HIGH_SPADE ? HEARTS_QUEEN_CATCHERS
                                                   : HEARTS_SUIT(HEARTS_HEARTS);
}

static gboolean explain_points_in_trick(Plays *plays) {
  int points = hearts_shape_penalty(plays->shape, plays->tricks->trick);
  if (!(plays->tricks->trick & feared_cards(plays)))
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
  if (plays->event == HEARTS_EVENT_HIGH_SPADE && hearts_cards_has(HEARTS_QUEEN_CATCHERS, card))
    return say(plays, HEARTS_CAUSE_COSTLY_WINS, card, plays->shape->points[card]);
  if (queen && hearts_cards_has(HEARTS_QUEEN_CATCHERS, card) &&
      (plays->behind & HEARTS_THE_QUEEN)) {
    plays->cause.seat = hearts_facts_holder(plays->view, HEARTS_QUEEN_OF_SPADES);
    return say(plays, HEARTS_CAUSE_ABOVE_QUEEN, card, 0);
  }
  if (!(plays->unseen & suit) && !in_one_suit(card, plays->best))
    return say(plays, HEARTS_CAUSE_SUIT_GONE, card, 0);
  if (plays->event == HEARTS_EVENT_HEARTS && hearts_card_suit(card) == HEARTS_HEARTS)
    return say_height(plays, HEARTS_CAUSE_HIGH_HEART, card);
  plays->cause.seat = find_later_seat(
      plays, suit,
      plays->event == HEARTS_EVENT_HEARTS ? plays->shape->penalty_cards : feared_cards(plays));
  if (plays->cause.seat != HEARTS_NO_SEAT)
    return say(plays, HEARTS_CAUSE_VOID_BEHIND, card, 0);
  int out = count_out(plays, suit);
  return say(plays,
             out && out <= short_suit(plays->shape) ? HEARTS_CAUSE_SUIT_SHORT
                                                    : HEARTS_CAUSE_MAY_WIN,
             card, out);
}

static gboolean explain_own_points(Plays *plays) {
  const HeartsTrace *trace = plays->trace;
  if (plays->event == HEARTS_EVENT_QUEEN && !plays->tricks->trick &&
      hearts_cards_has(hearts_cards_under(HEARTS_QUEEN_OF_SPADES), plays->best) &&
      !in_one_suit(plays->card, plays->best) &&
      (plays->unseen & HEARTS_SUIT(HEARTS_SPADES)) == HEARTS_THE_QUEEN &&
      opponent_may_hold_queen(plays))
    return say(plays, HEARTS_CAUSE_FORCES_QUEEN, plays->best, 0);
  if (hearts_cause_explain_partner(plays))
    return TRUE;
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
                 .shape = hearts_view_shape(view),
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
  if (hearts_event_is_penalty(plays.event))
    explain_own_points(&plays);
  else if (plays.event == HEARTS_EVENT_OTHER_MOON)
    hearts_cause_explain_other_moon(&plays);
  else if (plays.event == HEARTS_EVENT_OWN_MOON)
    hearts_cause_explain_own_moon(&plays);
  else if (plays.event == HEARTS_EVENT_JACK)
    explain_jack(&plays);
  return plays.cause;
}
