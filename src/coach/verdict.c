#include "coach/verdict.h"

#include "ai/player.h"
#include "coach/facts.h"

/* The least cost of each grade in standard Hearts, in tenths of a point and in percent. */
static const int least_costs[HEARTS_N_GRADES][HEARTS_N_UNITS] = {
    [HEARTS_GRADE_FINE] = {1, 1},
    [HEARTS_GRADE_SLIP] = {7, 2},
    [HEARTS_GRADE_MISTAKE] = {20, 4},
    [HEARTS_GRADE_BLUNDER] = {50, 10},
};

HeartsGrade hearts_grade_of_cost(int cost, HeartsUnit unit) {
  HeartsGrade grade = HEARTS_GRADE_BLUNDER;
  while (cost < least_costs[grade][unit])
    grade--;
  return grade;
}

static double standard_cost(const HeartsShape *shape, int cost, HeartsUnit unit) {
  return unit == HEARTS_UNIT_POINTS ? cost / hearts_facts_scale(shape) : cost;
}

HeartsGrade hearts_grade_at_table(const HeartsShape *shape, int cost, HeartsUnit unit) {
  return hearts_grade_of_cost(MAX((int)standard_cost(shape, cost, unit), cost > 0), unit);
}

double hearts_cost_weight(const HeartsShape *shape, int cost, HeartsUnit unit) {
  return standard_cost(shape, cost, unit) / least_costs[HEARTS_GRADE_BLUNDER][unit];
}

HeartsGrade hearts_grade_of_option(const HeartsAnalysis *analysis, int option) {
  if (hearts_cards_count(hearts_view_legal(&analysis->view)) == 1)
    return HEARTS_GRADE_FORCED;
  return analysis->all_alike
             ? HEARTS_GRADE_EQUAL
             : hearts_grade_at_table(hearts_view_shape(&analysis->view),
                                     hearts_analysis_cost(analysis, option), analysis->unit);
}

HeartsVerdict hearts_verdict_of(const HeartsAnalysis *analysis, HeartsCards cards) {
  int chosen = hearts_analysis_locate(analysis, cards);
  g_assert(chosen >= 0);
  return (HeartsVerdict){*analysis, cards, chosen, hearts_grade_of_option(analysis, chosen),
                         hearts_analysis_cost(analysis, chosen)};
}

int hearts_analysis_habit(const HeartsAnalysis *analysis) {
  return hearts_analysis_locate(
      analysis, hearts_player_choose(&(HeartsPlayer){HEARTS_LEVEL_NORMAL}, &analysis->view));
}

gboolean hearts_verdict_is_find(const HeartsVerdict *verdict) {
  int habit = verdict->grade == HEARTS_GRADE_BEST ? hearts_analysis_habit(&verdict->analysis) : -1;
  return habit >= 0 && hearts_grade_of_option(&verdict->analysis, habit) >= HEARTS_GRADE_MISTAKE;
}
