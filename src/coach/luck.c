#include "coach/luck.h"

#include "ai/player.h"
#include "coach/facts.h"
#include "rules/history.h"

enum {
  /* In standard Hearts, cards within this many tenths of a point of the table's average are
   * average. */
  MARGIN = 15,
  /* To keep a review quick, Expert and Expert opponents get these shares of the allowance, and
   * no weaker level searches with the network. */
  OWN_SHARE = 4,
  OPPONENT_SHARE = 16,
};

HeartsLuck hearts_luck_of(const HeartsShape *shape, int expected) {
  double margin = MARGIN * hearts_facts_scale(shape);
  return expected < -margin  ? HEARTS_LUCK_GOOD
         : expected > margin ? HEARTS_LUCK_POOR
                             : HEARTS_LUCK_AVERAGE;
}

static HeartsCards choose(const HeartsView *view, HeartsLevel level, HeartsSearch search,
                          int share) {
  search.work = MAX(1, search.work / share);
  if (level == HEARTS_LEVEL_EXPERT)
    return hearts_search(&search, view);
  HeartsPlayer player = {level, .threads = search.threads, .no_search = TRUE, search.cancellable};
  return hearts_player_choose(&player, view);
}

HeartsHand hearts_luck_replay(const HeartsHand *hand, HeartsSeat seat, int n_known,
                              HeartsLineup lineup, const HeartsSearch *search) {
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
      action.cards = choose(&replay.views[seat], HEARTS_LEVEL_EXPERT, *search, OWN_SHARE);
    else if (action.seat != seat && anew)
      action.cards =
          choose(&replay.views[action.seat], lineup.seats[action.seat], *search, OPPONENT_SHARE);
    diverged |= action.cards != actions[i].cards;
    g_warn_if_fail(hearts_hand_act(&replay, &action, NULL));
  }
  return replay;
}
