#include "engine/coaching.h"

#include "coach/explanation.h"
#include "rules/names.h"

static const char *const grade_codes[HEARTS_N_GRADES] = {"none", "none", "none",    "best",
                                                         "fine", "slip", "mistake", "blunder"};

static void name_seats(const HeartsAnalysis *analysis, const char *names[HEARTS_MAX_SEATS]) {
  const HeartsShape *shape = hearts_view_shape(&analysis->view);
  HEARTS_FOR_EACH_SEAT (seat, shape)
    names[seat] = hearts_seat_name(shape, seat);
}

char *hearts_engine_format_hint(const HeartsAnalysis *analysis) {
  g_autofree char *best = hearts_cards_format(analysis->options[0].cards);
  const char *names[HEARTS_MAX_SEATS] = {NULL};
  name_seats(analysis, names);
  g_autofree char *why = hearts_explain_best(analysis, names);
  return g_strdup_printf("best=%s why=%s", best, why);
}

static void append_figure(GString *text, int figure, HeartsUnit unit) {
  if (unit == HEARTS_UNIT_POINTS)
    g_string_append_printf(text, "%s%d.%d", figure < 0 ? "-" : "", ABS(figure) / 10,
                           ABS(figure) % 10);
  else
    g_string_append_printf(text, "%d", figure);
}

char *hearts_engine_format_grade(const HeartsAnalysis *analysis, HeartsCards cards) {
  HeartsVerdict verdict = hearts_verdict_of(analysis, cards);
  GString *text = g_string_new(NULL);
  g_string_printf(text, "grade=%s unit=%s cost=", grade_codes[verdict.grade],
                  analysis->unit == HEARTS_UNIT_POINTS ? "points" : "percent");
  append_figure(text, verdict.cost, analysis->unit);
  for (int i = 0; i < analysis->n_options; i++) {
    g_autofree char *code =
        hearts_cards_format(i == verdict.chosen ? cards : analysis->options[i].cards);
    g_string_append_printf(text, "%s%s:", i ? ";" : " figures=", code);
    append_figure(text, analysis->options[i].figure, analysis->unit);
  }
  const char *names[HEARTS_MAX_SEATS] = {NULL};
  name_seats(analysis, names);
  g_autofree char *why = hearts_explain_verdict(&verdict, names);
  g_string_append_printf(text, " why=%s", why);
  return g_string_free(text, FALSE);
}
