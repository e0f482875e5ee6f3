#include "rules/history.h"

int hearts_history_list(const HeartsHand *hand, HeartsAction actions[HEARTS_MAX_ACTIONS]) {
  int count = 0;
  HEARTS_FOR_EACH_SEAT (seat, hearts_hand_shape(hand))
    if (hand->views[seat].gave)
      actions[count++] = (HeartsAction){HEARTS_ACTION_PASS, seat, hand->views[seat].gave};
  for (int i = 0; i < hearts_hand_tricks(hand)->count; i++) {
    HeartsPlay play = hand->views[0].plays[i];
    actions[count++] = (HeartsAction){HEARTS_ACTION_PLAY, play.seat, HEARTS_CARD(play.card)};
  }
  return count;
}

HeartsHand hearts_history_rewind(const HeartsHand *hand, int count) {
  HeartsAction actions[HEARTS_MAX_ACTIONS];
  int length = hearts_history_list(hand, actions);
  HeartsCards dealt[HEARTS_MAX_SEATS] = {0};
  HEARTS_FOR_EACH_SEAT (seat, hearts_hand_shape(hand))
    dealt[seat] = hand->views[seat].dealt;

  HeartsHand earlier;
  hearts_hand_begin(&earlier, &hand->views[0].stakes, dealt);
  for (int i = 0; i < MIN(count, length); i++)
    g_warn_if_fail(hearts_hand_act(&earlier, &actions[i], NULL));
  return earlier;
}

int hearts_history_last_choice(const HeartsHand *hand, HeartsSeat seat) {
  HeartsAction actions[HEARTS_MAX_ACTIONS];
  int length = hearts_history_list(hand, actions);
  HeartsHand replay = hearts_history_rewind(hand, 0);
  int last = -1;
  for (int i = 0; i < length; i++) {
    if (actions[i].seat == seat && hearts_view_legal(&replay.views[seat]) != actions[i].cards)
      last = i;
    g_warn_if_fail(hearts_hand_act(&replay, &actions[i], NULL));
  }
  return last;
}
