#include "ai/player.h"

#include "ai/easy.h"
#include "ai/expert/instinct.h"
#include "ai/expert/search.h"
#include "ai/habits.h"
#include "ai/hard.h"
#include "ai/passing.h"

/* The levels between the named ones. Their figures are fitted so that the steps are even. */
enum {
  /* How often, in percent, a learner remembers Normal's habit and does not play as Easy would. */
  LEVEL_2_RECALL = 36,
  LEVEL_3_RECALL = 68,
  /* Level 5 is Normal, and level 8 the network alone, until this percentage of the cards has been
   * played. From there they think ahead, the one as Hard does and the other as a hurried Expert. */
  LEVEL_5_THINKS_FROM = 46,
  LEVEL_8_THINKS_FROM = 38,
  LEVEL_8_WORK = 5000,
};

static HeartsCards normal_choose(const HeartsView *view) {
  if (view->phase == HEARTS_PHASE_PASSING)
    return hearts_passing_choose(&view->stakes.rules, view->held);
  HeartsOutlook outlook = hearts_outlook_of(view);
  return HEARTS_CARD(hearts_habits_play(&outlook, view->held));
}

static HeartsCards learner_choose(const HeartsPlayer *player, const HeartsView *view, int recall) {
  HeartsRandom random = hearts_random_for_view(view, player->seed);
  return (int)hearts_random_below(&random, 100) < recall ? normal_choose(view)
                                                         : hearts_easy_choose(view);
}

static gboolean has_played(const HeartsView *view, int percent) {
  return view->tricks.count * 100 >= hearts_view_shape(view)->n_cards * percent;
}

static HeartsCards network_choose(const HeartsPlayer *player, const HeartsView *view, int work) {
  HeartsSearch search = {player->seed, player->threads, player->no_search ? 0 : work,
                         player->cancellable};
  return hearts_search(&search, view);
}

HeartsCards hearts_player_choose(const HeartsPlayer *player, const HeartsView *view) {
  g_return_val_if_fail(hearts_view_must_act(view), 0);
  switch (player->level) {
  case HEARTS_LEVEL_EASY:
    return hearts_easy_choose(view);
  case HEARTS_LEVEL_2:
    return learner_choose(player, view, LEVEL_2_RECALL);
  case HEARTS_LEVEL_3:
    return learner_choose(player, view, LEVEL_3_RECALL);
  case HEARTS_LEVEL_NORMAL:
    return normal_choose(view);
  case HEARTS_LEVEL_5:
    return has_played(view, LEVEL_5_THINKS_FROM) ? hearts_hard_choose(view, player->seed)
                                                 : normal_choose(view);
  case HEARTS_LEVEL_HARD:
    return hearts_hard_choose(view, player->seed);
  case HEARTS_LEVEL_7:
    return hearts_instinct_check(view, normal_choose(view));
  case HEARTS_LEVEL_8:
    return network_choose(player, view, has_played(view, LEVEL_8_THINKS_FROM) ? LEVEL_8_WORK : 0);
  default:
    return network_choose(player, view, HEARTS_EXPERT_WORK);
  }
}
