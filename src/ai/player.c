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
  /* Level 5 thinks ahead as Hard does only once this percentage of the cards has been played. */
  LEVEL_5_THINKS_FROM = 38,
  /* How freely level 7 strays from the network's favourite: see hearts_instinct_choose(). */
  LEVEL_7_TEMPERATURE = 512,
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

static HeartsCards level_5_choose(const HeartsPlayer *player, const HeartsView *view) {
  return view->tricks.count * 100 >= hearts_view_shape(view)->n_cards * LEVEL_5_THINKS_FROM
             ? hearts_hard_choose(view, player->seed)
             : normal_choose(view);
}

static HeartsCards expert_choose(const HeartsPlayer *player, const HeartsView *view, int work) {
  return hearts_search(&(HeartsSearch){player->seed, player->threads, work, player->cancellable},
                       view);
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
    return level_5_choose(player, view);
  case HEARTS_LEVEL_HARD:
    return hearts_hard_choose(view, player->seed);
  case HEARTS_LEVEL_7:
    return hearts_instinct_choose(view, player->seed, LEVEL_7_TEMPERATURE);
  case HEARTS_LEVEL_8:
    return expert_choose(player, view, 0);
  default:
    return expert_choose(player, view, player->no_search ? 0 : HEARTS_EXPERT_WORK);
  }
}
