#include "config.h"

#include "rules/view.h"

#include "rules/error.h"
#include "rules/names.h"

#include <glib/gi18n.h>

static gboolean is_set_of(HeartsCards cards, int count) {
  return !(cards & ~HEARTS_DECK) && hearts_cards_count(cards) == count;
}

/* Hall's condition: the unplayed cards can be shared out if every group of seats may hold, between
 * them, as many cards as they have. */
static gboolean can_be_dealt(const HeartsView *view) {
  const HeartsShape *shape = hearts_view_shape(view);
  for (HeartsSeats group = 1; group <= hearts_shape_seats(shape); group++) {
    HeartsCards offered = 0;
    int needed = 0;
    HEARTS_FOR_EACH_SEAT (seat, shape) {
      if (group & HEARTS_SEAT(seat)) {
        offered |= view->possible[seat];
        needed += hearts_tricks_cards_left(&view->tricks, seat);
      }
    }
    if (hearts_cards_count(offered) < needed)
      return FALSE;
  }
  return TRUE;
}

static void place_cards(HeartsView *view, HeartsSeat holder, HeartsCards cards) {
  HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(view))
    if (seat != holder)
      view->possible[seat] &= ~cards;
}

static gboolean check_in_deck(const HeartsShape *shape, HeartsCards cards, GError **error) {
  HeartsCards left_out = cards & ~shape->deck;
  /* Translators: a card, such as 2♦, and 3, 5 or 6. */
  return !left_out ||
         hearts_refuse(error, HEARTS_ERROR_IMPOSSIBLE, _("%s is left out when %d play"),
                       hearts_card_label(hearts_cards_lowest(left_out)), shape->n_seats);
}

gboolean hearts_view_deal(HeartsView *view, const HeartsStakes *stakes, HeartsSeat seat,
                          HeartsCards dealt, GError **error) {
  const HeartsShape *shape = hearts_rules_shape(&stakes->rules);
  if (!is_set_of(dealt, shape->hand_size))
    /* Translators: %d is 8, 10, 13 or 17. */
    return hearts_refuse(error, HEARTS_ERROR_IMPOSSIBLE, _("A player is dealt %d cards"),
                         shape->hand_size);
  if (!check_in_deck(shape, dealt, error) ||
      !hearts_direction_check(shape, stakes->direction, error))
    return FALSE;
  *view = (HeartsView){.stakes = *stakes, .seat = seat, .dealt = dealt, .held = dealt};
  view->tricks = hearts_tricks_begin(shape, HEARTS_SOUTH);
  return TRUE;
}

static gboolean check_held(const HeartsShape *shape, HeartsSeat seat, HeartsCards missing,
                           GError **error) {
  /* Translators: a seat, such as West, and a card, such as 9♠. */
  return !missing || hearts_refuse(error, HEARTS_ERROR_NOT_HELD, _("%s does not hold %s"),
                                   hearts_seat_name(shape, seat),
                                   hearts_card_label(hearts_cards_lowest(missing)));
}

static gboolean check_pass_size(HeartsCards cards, GError **error) {
  return is_set_of(cards, HEARTS_PASS_SIZE) ||
         hearts_refuse(error, HEARTS_ERROR_ILLEGAL, _("A pass is three cards"));
}

gboolean hearts_view_pass(HeartsView *view, HeartsCards gave, GError **error) {
  if (view->phase != HEARTS_PHASE_PASSING || !hearts_view_must_act(view))
    return hearts_refuse(error, HEARTS_ERROR_OUT_OF_TURN, _("This is not the time to pass"));
  if (!check_pass_size(gave, error) ||
      !check_held(hearts_view_shape(view), view->seat, gave & ~view->held, error))
    return FALSE;
  view->gave = gave;
  view->held &= ~gave;
  return TRUE;
}

static gboolean check_arrival(const HeartsView *view, HeartsCards got, GError **error) {
  if (view->phase != HEARTS_PHASE_PASSING || hearts_view_must_act(view))
    return hearts_refuse(error, HEARTS_ERROR_OUT_OF_TURN, _("Play opens once, after the pass"));
  if (view->stakes.direction == HEARTS_PASS_NONE)
    return !got || hearts_refuse(error, HEARTS_ERROR_IMPOSSIBLE, _("This hand has no pass"));
  if (got & view->dealt)
    return hearts_refuse(error, HEARTS_ERROR_IMPOSSIBLE,
                         _("A player cannot be both dealt and passed %s"),
                         hearts_card_label(hearts_cards_lowest(got & view->dealt)));
  return check_pass_size(got, error) && check_in_deck(hearts_view_shape(view), got, error);
}

gboolean hearts_view_open(HeartsView *view, HeartsCards got, HeartsSeat opener, GError **error) {
  const HeartsShape *shape = hearts_view_shape(view);
  g_return_val_if_fail(opener >= 0 && opener < shape->n_seats, FALSE);
  if (!check_arrival(view, got, error))
    return FALSE;

  HeartsView next = *view;
  next.phase = HEARTS_PHASE_PLAYING;
  next.got = got;
  next.held |= got;
  next.tricks = hearts_tricks_begin(shape, opener);
  HEARTS_FOR_EACH_SEAT (seat, shape)
    next.possible[seat] = seat == next.seat ? next.held : hearts_view_unseen(&next);
  place_cards(&next, hearts_direction_receiver(shape, next.stakes.direction, next.seat), next.gave);

  HeartsCards opening = HEARTS_CARD(shape->opening_card);
  if (!check_held(shape, opener, opening & ~next.possible[opener], error))
    return FALSE;
  place_cards(&next, opener, opening);
  *view = next;
  return TRUE;
}

void hearts_view_play_unchecked(HeartsView *view, HeartsCard card) {
  HeartsSeat player = view->tricks.turn;
  view->possible[player] &= ~hearts_tricks_ruled_out(&view->tricks, &view->stakes.rules, card);
  place_cards(view, HEARTS_NO_SEAT, HEARTS_CARD(card));
  view->held &= ~HEARTS_CARD(card);
  view->plays[view->tricks.count] = (HeartsPlay){player, card};
  hearts_tricks_play(&view->tricks, card);
  if (hearts_tricks_over(&view->tricks))
    view->phase = HEARTS_PHASE_OVER;
}

gboolean hearts_view_play(HeartsView *view, HeartsCard card, GError **error) {
  g_return_val_if_fail(card >= 0 && card < HEARTS_N_CARDS, FALSE);
  if (view->phase != HEARTS_PHASE_PLAYING)
    return hearts_refuse(error, HEARTS_ERROR_OUT_OF_TURN, _("This is not the time to play a card"));

  const HeartsShape *shape = hearts_view_shape(view);
  HeartsSeat player = view->tricks.turn;
  HeartsCards known = player == view->seat ? view->held : HEARTS_CARD(card);
  if (!check_in_deck(shape, HEARTS_CARD(card), error) ||
      !check_held(shape, player, HEARTS_CARD(card) & ~view->possible[player], error) ||
      !hearts_tricks_check(&view->tricks, &view->stakes.rules, known, card, error))
    return FALSE;

  HeartsView next = *view;
  hearts_view_play_unchecked(&next, card);
  if (!can_be_dealt(&next))
    /* Translators: a seat, such as West, and a card, such as 9♠. */
    return hearts_refuse(error, HEARTS_ERROR_IMPOSSIBLE, _("No deal lets %s play %s here"),
                         hearts_seat_name(shape, player), hearts_card_label(card));
  *view = next;
  return TRUE;
}

gboolean hearts_view_play_by(HeartsView *view, HeartsSeat player, HeartsCards cards,
                             GError **error) {
  if (view->phase == HEARTS_PHASE_PLAYING && view->tricks.turn != player)
    /* Translators: %s is a seat, such as West. */
    return hearts_refuse(error, HEARTS_ERROR_OUT_OF_TURN, _("%s plays next"),
                         hearts_seat_name(hearts_view_shape(view), view->tricks.turn));
  if (!is_set_of(cards, 1))
    return hearts_refuse(error, HEARTS_ERROR_ILLEGAL, _("A play is one card"));
  return hearts_view_play(view, hearts_cards_lowest(cards), error);
}

gboolean hearts_view_must_act(const HeartsView *view) {
  if (view->phase == HEARTS_PHASE_PASSING)
    return view->stakes.direction != HEARTS_PASS_NONE && !view->gave;
  return view->phase == HEARTS_PHASE_PLAYING && view->tricks.turn == view->seat;
}

HeartsCards hearts_view_legal(const HeartsView *view) {
  if (!hearts_view_must_act(view))
    return 0;
  if (view->phase == HEARTS_PHASE_PASSING)
    return view->held;
  return hearts_tricks_legal(&view->tricks, &view->stakes.rules, view->held);
}
