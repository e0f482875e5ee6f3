#include "rules/setup.h"

#include "rules/options.h"
#include "rules/score.h"

enum {
  LINEUPS_SINCE = 3 /* the format that brought unnamed levels, and a level for each seat */
};

int hearts_setup_oldest_format(const HeartsSetup *setup) {
  return MAX(hearts_rules_oldest_format(&setup->rules),
             hearts_lineup_is_named(setup->lineup) ? 1 : LINEUPS_SINCE);
}

HeartsStakes hearts_setup_stakes(const HeartsSetup *setup, int hand, const HeartsResult *previous) {
  HeartsStakes stakes = {.rules = setup->rules,
                         .direction = hearts_rules_direction(&setup->rules, hand),
                         .in_match = !setup->practice};
  memcpy(stakes.totals, previous->totals, sizeof stakes.totals);
  return stakes;
}

HeartsResult hearts_result_of(const HeartsView *view) {
  const HeartsStakes *stakes = &view->stakes;
  HeartsResult result = {.direction = stakes->direction};
  hearts_score_hand(stakes, view->tricks.taken, result.scores);
  hearts_score_totals(stakes, result.scores, result.totals);
  memcpy(result.taken, view->tricks.taken, sizeof result.taken);
  result.winners = stakes->in_match ? hearts_score_winners(&stakes->rules, result.totals)
                                    : hearts_score_lowest(hearts_view_shape(view), result.scores);
  return result;
}
