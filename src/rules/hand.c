#include "rules/hand.h"

HeartsAction hearts_action_for(const HeartsView *view, HeartsCards cards) {
  gboolean passing = view->phase == HEARTS_PHASE_PASSING;
  return (HeartsAction){passing ? HEARTS_ACTION_PASS : HEARTS_ACTION_PLAY, view->seat, cards};
}

HeartsSeats hearts_hand_waiting(const HeartsHand *hand) {
  HeartsSeats waiting = 0;
  HEARTS_FOR_EACH_SEAT (seat, hearts_hand_shape(hand))
    if (hearts_view_must_act(&hand->views[seat]))
      waiting |= HEARTS_SEAT(seat);
  return waiting;
}

static void open_when_all_have_passed(HeartsHand *hand) {
  if (hearts_hand_waiting(hand))
    return;

  HeartsCards got[HEARTS_MAX_SEATS] = {0};
  HeartsSeat opener = HEARTS_NO_SEAT;
  HEARTS_FOR_EACH_SEAT (seat, hearts_hand_shape(hand)) {
    const HeartsView *view = &hand->views[seat];
    got[seat] =
        hand->views[hearts_direction_giver(hearts_hand_shape(hand), view->stakes.direction, seat)]
            .gave;
    if (hearts_cards_has(view->held | got[seat], hearts_hand_shape(hand)->opening_card))
      opener = seat;
  }
  HEARTS_FOR_EACH_SEAT (seat, hearts_hand_shape(hand))
    g_warn_if_fail(hearts_view_open(&hand->views[seat], got[seat], opener, NULL));
}

void hearts_hand_begin(HeartsHand *hand, const HeartsStakes *stakes,
                       const HeartsCards dealt[HEARTS_MAX_SEATS]) {
  const HeartsStakes kept = *stakes; /* which may lie in `hand` */
  *hand = (HeartsHand){0};
  HEARTS_FOR_EACH_SEAT (seat, hearts_rules_shape(&kept.rules))
    g_warn_if_fail(hearts_view_deal(&hand->views[seat], &kept, seat, dealt[seat], NULL));
  open_when_all_have_passed(hand);
}

static gboolean play(HeartsHand *hand, HeartsSeat player, HeartsCards cards, GError **error) {
  if (!hearts_view_play_by(&hand->views[player], player, cards, error))
    return FALSE;
  HEARTS_FOR_EACH_SEAT (seat, hearts_hand_shape(hand))
    if (seat != player)
      hearts_view_play_unchecked(&hand->views[seat], hearts_cards_lowest(cards));
  return TRUE;
}

gboolean hearts_hand_act(HeartsHand *hand, const HeartsAction *action, GError **error) {
  g_return_val_if_fail(action->seat >= 0 && action->seat < hearts_hand_shape(hand)->n_seats, FALSE);
  if (action->kind == HEARTS_ACTION_PLAY)
    return play(hand, action->seat, action->cards, error);
  if (!hearts_view_pass(&hand->views[action->seat], action->cards, error))
    return FALSE;
  open_when_all_have_passed(hand);
  return TRUE;
}
