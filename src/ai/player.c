#include "ai/player.h"

#include "ai/easy.h"
#include "ai/expert/search.h"
#include "ai/habits.h"
#include "ai/hard.h"
#include "ai/passing.h"

static HeartsCards normal_choose(const HeartsView *view) {
  if (view->phase == HEARTS_PHASE_PASSING)
    return hearts_passing_choose(&view->stakes.rules, view->held);
  HeartsOutlook outlook = hearts_outlook_of(view);
  return HEARTS_CARD(hearts_habits_play(&outlook, view->held));
}

static HeartsCards expert_choose(const HeartsPlayer *player, const HeartsView *view) {
  int work = player->no_search ? 0 : HEARTS_EXPERT_WORK;
  return hearts_search(&(HeartsSearch){player->seed, player->threads, work, player->cancellable},
                       view);
}

HeartsCards hearts_player_choose(const HeartsPlayer *player, const HeartsView *view) {
  g_return_val_if_fail(hearts_view_must_act(view), 0);
  switch (player->level) {
  case HEARTS_LEVEL_EASY:
    return hearts_easy_choose(view);
  case HEARTS_LEVEL_NORMAL:
    return normal_choose(view);
  case HEARTS_LEVEL_EXPERT:
    return expert_choose(player, view);
  default:
    return hearts_hard_choose(view, player->seed);
  }
}
