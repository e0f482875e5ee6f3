#include "coach/luck.h"

#include "ai/player.h"
#include "rules/history.h"
#include "rules/score.h"

/* Cards within this many points of an even share are average. */
static const double margin = 1.5;

/* Expert opponents share one allowance between the three of them. */
enum {
  OPPONENT_SHARE = HEARTS_N_SEATS - 1
};

HeartsLuck hearts_luck_of(const HeartsRules *rules, double expected) {
  double share = (double)hearts_score_cards(rules, HEARTS_DECK) / HEARTS_N_SEATS;
  return expected < share - margin   ? HEARTS_LUCK_GOOD
         : expected > share + margin ? HEARTS_LUCK_POOR
                                     : HEARTS_LUCK_AVERAGE;
}

static HeartsCards choose(const HeartsView *view, HeartsLevel level, HeartsEffort effort) {
  if (level != HEARTS_LEVEL_EXPERT)
    return hearts_player_choose(&(HeartsPlayer){level}, view);
  HeartsAnalysis analysis;
  hearts_search(&(HeartsSearch){.seed = effort.seed, .work = effort.work}, view, &analysis);
  return analysis.options[0].cards;
}

int hearts_luck_expert_score(const HeartsHand *hand, HeartsSeat seat, HeartsLevel level,
                             HeartsEffort effort, GCancellable *cancellable) {
  HeartsAction actions[HEARTS_MAX_ACTIONS];
  int length = hearts_history_list(hand, actions);
  HeartsHand replay = hearts_history_rewind(hand, 0);
  HeartsEffort share = {effort.work / OPPONENT_SHARE, effort.seed};
  gboolean parted = FALSE;
  for (int i = 0; i < length && !g_cancellable_is_cancelled(cancellable); i++) {
    /* The others do as they did for as long as they have seen nothing different. */
    HeartsAction action = actions[i];
    if (parted && action.kind == HEARTS_ACTION_PLAY)
      action.seat = hearts_hand_tricks(&replay)->turn;
    if (action.seat == seat)
      action.cards = choose(&replay.views[seat], HEARTS_LEVEL_EXPERT, effort);
    else if (parted && action.kind == HEARTS_ACTION_PLAY)
      action.cards = choose(&replay.views[action.seat], level, share);
    parted |= action.cards != actions[i].cards;
    g_warn_if_fail(hearts_hand_act(&replay, &action, NULL));
  }
  return hearts_result_of(&replay.views[seat]).scores[seat];
}
