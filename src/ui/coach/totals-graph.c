#include "config.h"

#include "ui/coach/totals-graph.h"

#include "ui/speech.h"
#include "ui/words.h"

#include <glib/gi18n.h>

char *hearts_words_totals(const HeartsRules *rules, const int totals[HEARTS_MAX_SEATS],
                          HeartsNames names) {
  GString *text = g_string_new(NULL);
  for (HeartsSeat seat = 0; seat < hearts_rules_shape(rules)->n_sides; seat++) {
    g_autofree char *name = hearts_words_side(rules, seat, names);
    g_autofree char *number = hearts_words_number(totals[seat]);
    g_string_append_printf(text, "%s%s\u00a0%s", seat ? ", " : "", name, number);
  }
  return g_string_free(text, FALSE);
}

void hearts_totals_graph_show(HeartsChart *chart, const HeartsRules *rules,
                              const HeartsResult *results, int count, HeartsNames names) {
  g_autofree HeartsChartPoint *points = g_new0(HeartsChartPoint, count + 1);
  hearts_chart_begin(chart, _("Totals, hand by hand"), 0, count);
  for (HeartsSeat seat = 0; seat < hearts_rules_shape(rules)->n_sides; seat++) {
    g_autofree char *name = hearts_words_side(rules, seat, names);
    for (int i = 0; i < count; i++)
      points[i + 1] = (HeartsChartPoint){i + 1, results[i].totals[seat]};
    hearts_chart_add_line(chart, name, points, count + 1);
  }
  g_autofree char *totals =
      count ? hearts_words_totals(rules, results[count - 1].totals, names) : NULL;
  hearts_describe(GTK_WIDGET(chart), totals);
}
