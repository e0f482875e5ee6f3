#include "coach/luck.h"

#include "ai/player.h"
#include "rules/history.h"

enum {
  /* Cards within this many tenths of a point of the table's average are average. */
  MARGIN = 15,
  /* Expert opponents get this small a share of the allowance, to keep a review quick. */
  OPPONENT_SHARE = 16,
};

HeartsLuck hearts_luck_of(int expected) {
  return expected < -MARGIN  ? HEARTS_LUCK_GOOD
         : expected > MARGIN ? HEARTS_LUCK_POOR
                             : HEARTS_LUCK_AVERAGE;
}

static HeartsCards choose_as_opponent(const HeartsView *view, HeartsLevel level,
                                      HeartsSearch search) {
  search.work /= OPPONENT_SHARE;
  return level == HEARTS_LEVEL_EXPERT ? hearts_search(&search, view)
                                      : hearts_player_choose(&(HeartsPlayer){level}, view);
}

HeartsHand hearts_luck_replay(const HeartsHand *hand, HeartsSeat seat, int n_known,
                              HeartsLevel level, const HeartsSearch *search) {
  HeartsAction actions[HEARTS_MAX_ACTIONS];
  int length = hearts_history_list(hand, actions);
  HeartsHand replay = hearts_history_rewind(hand, 0);
  gboolean diverged = FALSE;
  for (int i = 0; i < length; i++) {
    /* The others do as they did for as long as they have seen nothing different. */
    HeartsAction action = actions[i];
    gboolean anew = diverged && action.kind == HEARTS_ACTION_PLAY;
    if (anew)
      action.seat = hearts_hand_tricks(&replay)->turn;
    if (action.seat == seat && n_known-- <= 0)
      action.cards = hearts_search(search, &replay.views[seat]);
    else if (action.seat != seat && anew)
      action.cards = choose_as_opponent(&replay.views[action.seat], level, *search);
    diverged |= action.cards != actions[i].cards;
    g_warn_if_fail(hearts_hand_act(&replay, &action, NULL));
  }
  return replay;
}
