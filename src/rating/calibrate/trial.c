#include "rating/calibrate/trial.h"

#include "ai/player.h"
#include "rules/options.h"

/* With the coach's seed, which is 0, Expert would repeat the coach's own search. */
enum {
  PLAYERS_SEED = 1
};

void hearts_trial_clear(HeartsTrial *trial) {
  g_clear_pointer(&trial->match, hearts_record_free);
}

/* The opponents are a level below, the same and one above, but never the slow Expert. */
static HeartsLevel level_at(const HeartsTrial *trial, HeartsSeat seat) {
  int own = hearts_trial_level(trial->number);
  int near = own + (seat + trial->n_matches) % 3 - 1;
  return seat == HEARTS_SOUTH ? own : CLAMP(near, HEARTS_LEVEL_EASY, HEARTS_LEVEL_8);
}

static void begin_match(HeartsTrial *trial) {
  g_autofree char *seed = g_strdup_printf("rating %d %d", trial->number, trial->n_matches++);
  hearts_trial_clear(trial);
  trial->match = hearts_record_new(&(HeartsSetup){hearts_rules_default()}, seed, seed);
}

void hearts_trial_play(HeartsTrial *trial) {
  if (!trial->match || hearts_record_get_winners(trial->match))
    begin_match(trial);
  g_warn_if_fail(hearts_record_deal(trial->match, NULL, NULL));
  const HeartsHand *hand = hearts_record_get_current(trial->match);
  while (hearts_hand_waiting(hand)) {
    const HeartsView *view = &hand->views[__builtin_ctz(hearts_hand_waiting(hand))];
    HeartsPlayer player = {.level = level_at(trial, view->seat), .seed = PLAYERS_SEED};
    HeartsAction action = hearts_action_for(view, hearts_player_choose(&player, view));
    g_warn_if_fail(hearts_record_act(trial->match, &action, NULL));
  }
}

HeartsTrialHand hearts_trial_judge(const HeartsTrial *trial, const HeartsSearch *search) {
  const HeartsHand *hand = hearts_record_get_current(trial->match);
  HeartsAction actions[HEARTS_MAX_ACTIONS];
  HeartsTrialHand judged = {0};
  for (int moment = 0, count = hearts_history_list(hand, actions); moment < count; moment++) {
    HeartsView view = hearts_history_rewind(hand, moment).views[HEARTS_SOUTH];
    if (actions[moment].seat != HEARTS_SOUTH || hearts_cards_count(hearts_view_legal(&view)) == 1)
      continue;
    HeartsAnalysis analysis = hearts_analysis_find(search, &view, actions[moment].cards);
    HeartsVerdict verdict = hearts_verdict_of(&analysis, actions[moment].cards);
    if (hearts_grade_counts(verdict.grade))
      judged.choices[judged.n_choices++] = hearts_rated_choice_of(&verdict);
  }
  return judged;
}
