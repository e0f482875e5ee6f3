#include "config.h"

#include "ui/coach/totals-graph.h"

#include "ui/speech.h"
#include "ui/words.h"

#include <glib/gi18n.h>

char *hearts_words_totals(const int totals[HEARTS_MAX_SEATS], HeartsNames names) {
  GString *text = g_string_new(NULL);
  HEARTS_FOR_EACH_SEAT (seat, HEARTS_ASSUMED_SHAPE) {
    g_autofree char *number = hearts_words_number(totals[seat]);
    g_string_append_printf(text, "%s%s\u00a0%s", seat ? ", " : "", names[seat], number);
  }
  return g_string_free(text, FALSE);
}

void hearts_totals_graph_show(HeartsChart *chart, const HeartsResult *results, int count,
                              HeartsNames names) {
  g_autofree HeartsChartPoint *points = g_new0(HeartsChartPoint, count + 1);
  hearts_chart_begin(chart, _("Totals, hand by hand"), 0, count);
  HEARTS_FOR_EACH_SEAT (seat, HEARTS_ASSUMED_SHAPE) {
    for (int i = 0; i < count; i++)
      points[i + 1] = (HeartsChartPoint){i + 1, results[i].totals[seat]};
    hearts_chart_add_line(chart, names[seat], points, count + 1);
  }
  g_autofree char *totals = count ? hearts_words_totals(results[count - 1].totals, names) : NULL;
  hearts_describe(GTK_WIDGET(chart), totals);
}
