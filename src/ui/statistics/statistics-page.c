#include "ui/statistics/statistics-page.h"

#include "rules/names.h"
#include "ui/coach/chart.h"
#include "ui/coach/moment.h"
#include "ui/coach/tiles.h"
#include "ui/speaker.h"
#include "ui/template.h"
#include "ui/words.h"

/* Beyond this, neighbouring matches share a point of the chart. */
enum {
  MAX_POINTS = 40,
  N_TILES = 12
};

struct _HeartsStatisticsPage {
  AdwBin parent_instance;
  GPtrArray *entries;
  GtkDropDown *level;
  GtkFlowBox *tiles;
  HeartsChart *chart;
};

G_DEFINE_FINAL_TYPE(HeartsStatisticsPage, hearts_statistics_page, ADW_TYPE_BIN)

static const char *const captions[N_TILES] = {
    N_("Matches finished"), N_("Assisted matches"), N_("Wins"),           N_("Second place"),
    N_("Third place"),      N_("Fourth place"),     N_("Hands played"),   N_("Points per hand"),
    N_("Queens taken"),     N_("Moons shot"),       N_("Moons suffered"), N_("Given away per hand"),
};

static char *share(int part, int whole) {
  if (!whole)
    return hearts_words_number(part);
  g_autofree char *percent = g_strdup_printf(_("%d%%"), hearts_percent(part, whole));
  return g_strdup_printf("%d · %s", part, percent);
}

static char *mean(double sum, int count) {
  return count ? hearts_words_tenths(sum / count) : g_strdup("–");
}

static void show_tiles(HeartsStatisticsPage *self, HeartsLevel level) {
  HeartsStanding sum = hearts_statistics_sum(self->entries, level);
  HeartsTally tally = sum.tally;
  char *figures[N_TILES] = {
      hearts_words_number(sum.matches),          share(sum.assisted, sum.matches),
      share(sum.places[0], sum.matches),         share(sum.places[1], sum.matches),
      share(sum.places[2], sum.matches),         share(sum.places[3], sum.matches),
      hearts_words_number(tally.hands),          mean(tally.points, tally.hands),
      share(tally.queens, tally.hands),          hearts_words_number(tally.moons_shot),
      hearts_words_number(tally.moons_suffered), mean(tally.given_away / 100.0, tally.graded),
  };
  for (int i = 0; i < N_TILES; i++)
    hearts_tile_take(gtk_flow_box_child_get_child(gtk_flow_box_get_child_at_index(self->tiles, i)),
                     figures[i]);
}

static HeartsChartPoint point_of(const GPtrArray *tallies, guint from, guint to) {
  double given_away = 0, hands = 0;
  for (guint i = from; i < to; i++) {
    const HeartsTally *tally = tallies->pdata[i];
    given_away += tally->given_away / 100.0;
    hands += tally->graded;
  }
  return (HeartsChartPoint){(from + 1 + to) / 2.0, given_away / hands};
}

static void show_chart(HeartsStatisticsPage *self, HeartsLevel level) {
  g_autoptr(GPtrArray) tallies = g_ptr_array_new();
  for (guint i = 0; i < self->entries->len; i++) {
    HeartsEntry *entry = self->entries->pdata[i];
    if (entry->tally.graded && (level == HEARTS_N_LEVELS || entry->level == level))
      g_ptr_array_add(tallies, &entry->tally);
  }
  HeartsChartPoint points[MAX_POINTS];
  g_autoptr(GString) spoken = g_string_new(NULL);
  guint count = MIN(tallies->len, MAX_POINTS);
  for (guint i = 0; i < count; i++) {
    points[i] = point_of(tallies, i * tallies->len / count, (i + 1) * tallies->len / count);
    g_autofree char *figure = hearts_words_tenths(points[i].y);
    g_string_append_printf(spoken, "%s%s", i ? "; " : "", figure);
  }
  hearts_chart_begin(self->chart, _("Points given away per hand, match by match"), 1, tallies->len);
  hearts_chart_add_line(self->chart, NULL, points, count);
  hearts_describe(GTK_WIDGET(self->chart), spoken->str);
}

static void refresh(HeartsStatisticsPage *self) {
  guint selected = gtk_drop_down_get_selected(self->level);
  HeartsLevel level = selected ? selected - 1 : HEARTS_N_LEVELS;
  if (self->entries) {
    show_tiles(self, level);
    show_chart(self, level);
  }
}

void hearts_statistics_page_show(HeartsStatisticsPage *self, GPtrArray *entries) {
  G_GNUC_UNUSED g_autoptr(GPtrArray) old = self->entries;
  self->entries = g_ptr_array_ref(entries);
  refresh(self);
}

static void hearts_statistics_page_finalize(GObject *object) {
  g_clear_pointer(&HEARTS_STATISTICS_PAGE(object)->entries, g_ptr_array_unref);
  G_OBJECT_CLASS(hearts_statistics_page_parent_class)->finalize(object);
}

static void hearts_statistics_page_class_init(HeartsStatisticsPageClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_statistics_page_finalize;
  g_type_ensure(HEARTS_TYPE_CHART);
  HEARTS_TEMPLATE(class, "statistics/statistics-page.ui");
  HEARTS_BIND(class, HeartsStatisticsPage, level);
  HEARTS_BIND(class, HeartsStatisticsPage, tiles);
  HEARTS_BIND(class, HeartsStatisticsPage, chart);
  HEARTS_CALLBACK(class, refresh);
}

static void hearts_statistics_page_init(HeartsStatisticsPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (HeartsLevel level = 0; level < HEARTS_N_LEVELS; level++)
    gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(self->level)),
                           hearts_level_name(level));
  for (int i = 0; i < N_TILES; i++)
    gtk_flow_box_append(self->tiles, hearts_tile_new(_(captions[i])));
}
