#include "coach/verdict.h"

/* A loss is believed beyond this many standard errors. */
static const double noise = 2.5;

/* The least loss of a slip, a mistake and a blunder. Any less is a trifle. */
static const double slip = 0.4, mistake = 2, blunder = 5;

/* Without a choice the search only has to find the expected score. */
enum {
  FORCED_SHARE = 4
};

static gboolean all_alike(const HeartsAnalysis *analysis) {
  const HeartsOption *options = analysis->options;
  for (int i = 1; i < analysis->n_options; i++)
    if (options[i].error > 0 || options[i].utility != options[0].utility)
      return FALSE;
  return TRUE;
}

static HeartsGrade grade_of(const HeartsAnalysis *analysis, int chosen, double loss) {
  const HeartsOption *option = &analysis->options[chosen];
  if (analysis->n_options == 1 && hearts_cards_count(option->equals) == 1)
    return HEARTS_GRADE_FORCED;
  if (all_alike(analysis))
    return HEARTS_GRADE_EQUAL;
  if (chosen == 0 || loss <= 0)
    return HEARTS_GRADE_BEST;
  if (loss < slip || loss <= noise * option->error)
    return HEARTS_GRADE_FINE;
  return loss < mistake   ? HEARTS_GRADE_SLIP
         : loss < blunder ? HEARTS_GRADE_MISTAKE
                          : HEARTS_GRADE_BLUNDER;
}

HeartsVerdict hearts_verdict_of(const HeartsAnalysis *analysis, HeartsCards cards) {
  HeartsVerdict verdict = {*analysis};
  for (int i = 0; i < analysis->n_options; i++)
    if (!(cards & ~analysis->options[i].equals))
      verdict.chosen = i;
  double loss = analysis->options[0].utility - analysis->options[verdict.chosen].utility;
  verdict.grade = grade_of(analysis, verdict.chosen, loss);
  verdict.cost = verdict.grade >= HEARTS_GRADE_SLIP ? loss : 0;
  return verdict;
}

HeartsVerdict hearts_verdict_find(const HeartsView *view, HeartsCards cards, HeartsEffort effort) {
  gboolean forced = hearts_view_legal(view) == cards;
  gboolean passing = view->phase == HEARTS_PHASE_PASSING;
  /* A pass has many options, and all of them are shown. */
  int work = passing ? 2 * effort.work : effort.work;
  HeartsSearch search = {.seed = effort.seed,
                         .work = forced ? 1 + work / FORCED_SHARE : work,
                         .thorough = TRUE,
                         .own_pass = passing ? cards : 0};
  HeartsAnalysis analysis;
  hearts_search(&search, view, &analysis);
  return hearts_verdict_of(&analysis, cards);
}
