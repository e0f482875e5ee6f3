#include "ui/statistics/statistics-page.h"

#include "coach/sentence.h"
#include "rules/names.h"
#include "ui/coach/chart.h"
#include "ui/coach/tiles.h"
#include "ui/speech.h"
#include "ui/template.h"
#include "ui/words.h"

#include <math.h>

enum {
  N_TILES = 14
};

struct _HeartsStatisticsPage {
  AdwBin parent_instance;
  HeartsStatisticsModel *model; /* weak */
  GtkLabel *error, *old;
  GtkDropDown *level;
  GtkFlowBox *tiles;
  HeartsChart *chart;
  gboolean spoken;
};

G_DEFINE_FINAL_TYPE(HeartsStatisticsPage, hearts_statistics_page, ADW_TYPE_BIN)

static const char *const captions[N_TILES] = {
    N_("Matches finished"),
    N_("Assisted matches"),
    N_("Wins"),
    N_("Second place"),
    N_("Third place"),
    N_("Fourth place"),
    N_("Hands played"),
    N_("Points per hand"),
    N_("Queens taken"),
    N_("Moons shot"),
    N_("Moons suffered"),
    N_("Hands reviewed"),
    N_("Points given away per hand"),
    N_("Chance to win given away per hand"),
};

static char *share(int part, int whole) {
  if (!whole)
    return hearts_words_number(part);
  g_autofree char *percent = g_strdup_printf(_("%d%%"), hearts_percent(part, whole));
  return g_strdup_printf("%d · %s", part, percent);
}

static char *mean(double sum, int count) {
  return count ? hearts_sentence_tenths(lround(10 * sum / count), FALSE) : g_strdup("–");
}

static char *mean_percent(HeartsCosts costs) {
  g_autofree char *number = mean(costs.percent, costs.hands);
  /* Translators: a percentage; %s is a number with one decimal. */
  return costs.hands ? g_strdup_printf(_("%s%%"), number) : g_steal_pointer(&number);
}

static void show_old_measure(HeartsStatisticsPage *self, HeartsOldMeasure old) {
  g_autofree char *number = mean(old.hundredths / 100.0, old.hands);
  /* Translators: %s is a number with one decimal. */
  char *words =
      g_strdup_printf(_("Given away per hand, by the old measure: %s. An earlier version counted "
                        "it in another way, so it is not part of the figures above."),
                      number);
  hearts_label_take(self->old, words);
  gtk_widget_set_visible(GTK_WIDGET(self->old), old.hands > 0);
}

static void show_tiles(HeartsStatisticsPage *self, HeartsStanding sum) {
  HeartsTally tally = sum.tally;
  char *figures[N_TILES] = {
      hearts_words_number(sum.matches),
      share(sum.assisted, sum.matches),
      share(sum.places[0], sum.matches),
      share(sum.places[1], sum.matches),
      share(sum.places[2], sum.matches),
      share(sum.places[3], sum.matches),
      hearts_words_number(tally.hands),
      mean(tally.points, tally.hands),
      share(tally.queens, tally.hands),
      hearts_words_number(tally.moons_shot),
      hearts_words_number(tally.moons_suffered),
      hearts_words_number(tally.costs.hands),
      mean(tally.costs.tenths / 10.0, tally.costs.hands),
      mean_percent(tally.costs),
  };
  for (int i = 0; i < N_TILES; i++)
    hearts_tile_take(gtk_flow_box_child_get_child(gtk_flow_box_get_child_at_index(self->tiles, i)),
                     figures[i]);
}

static void show_chart(HeartsStatisticsPage *self, const HeartsOverview *overview) {
  HeartsChartPoint points[HEARTS_MAX_TREND_POINTS];
  g_autoptr(GString) spoken = g_string_new(NULL);
  for (int i = 0; i < overview->n_points; i++) {
    points[i] = (HeartsChartPoint){overview->trend[i].match, overview->trend[i].given_away};
    g_autofree char *figure = hearts_sentence_tenths(lround(10 * points[i].y), FALSE);
    g_string_append_printf(spoken, "%s%s", i ? "; " : "", figure);
  }
  hearts_chart_begin(self->chart, _("Points given away per hand, match by match"), 1,
                     overview->graded_matches);
  hearts_chart_add_line(self->chart, NULL, points, overview->n_points);
  hearts_describe(GTK_WIDGET(self->chart), spoken->str);
}

static void speak_once(HeartsStatisticsPage *self, HeartsStanding sum) {
  if (self->spoken || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  self->spoken = TRUE;
  /* Translators: spoken by a screen reader; each %d is a count. */
  g_autofree char *words =
      g_strdup_printf(_("Statistics. Matches finished: %d. Wins: %d."), sum.matches, sum.places[0]);
  hearts_speak(GTK_WIDGET(self), words);
}

/* The list has all strengths, then each strength, and then online matches. */
static int selected_group(HeartsStatisticsPage *self) {
  int selected = gtk_drop_down_get_selected(self->level);
  return selected > HEARTS_N_LEVELS ? HEARTS_GROUP_ONLINE
         : selected > 0             ? selected - 1
                                    : HEARTS_GROUP_SOLO;
}

static void show_overview(HeartsStatisticsPage *self) {
  const HeartsOverview *overview =
      self->model ? hearts_statistics_model_get_overview(self->model, selected_group(self)) : NULL;
  if (!overview)
    return;
  show_tiles(self, overview->standing);
  show_chart(self, overview);
  show_old_measure(self, overview->standing.tally.old);
  speak_once(self, overview->standing);
}

static gboolean is_text(GBinding *binding, const GValue *text, GValue *result, gpointer unused) {
  g_value_set_boolean(result, g_value_get_string(text) != NULL);
  return TRUE;
}

GtkWidget *hearts_statistics_page_new(HeartsStatisticsModel *model, gboolean online) {
  HeartsStatisticsPage *self = g_object_new(HEARTS_TYPE_STATISTICS_PAGE, NULL);
  g_set_weak_pointer(&self->model, model);
  g_object_bind_property(model, "error", self->error, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property_full(model, "error", self->error, "visible", G_BINDING_SYNC_CREATE,
                              is_text, NULL, NULL, NULL);
  g_signal_connect_object(model, "notify::overviews", G_CALLBACK(show_overview), self,
                          G_CONNECT_SWAPPED);
  gtk_drop_down_set_selected(self->level, online ? 1 + HEARTS_N_LEVELS : 0);
  show_overview(self);
  return GTK_WIDGET(self);
}

static void hearts_statistics_page_finalize(GObject *object) {
  g_clear_weak_pointer(&HEARTS_STATISTICS_PAGE(object)->model);
  G_OBJECT_CLASS(hearts_statistics_page_parent_class)->finalize(object);
}

static void hearts_statistics_page_class_init(HeartsStatisticsPageClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_statistics_page_finalize;
  g_type_ensure(HEARTS_TYPE_CHART);
  HEARTS_TEMPLATE(class, "statistics/statistics-page.ui");
  HEARTS_BIND(class, HeartsStatisticsPage, level);
  HEARTS_BIND(class, HeartsStatisticsPage, tiles);
  HEARTS_BIND(class, HeartsStatisticsPage, chart);
  HEARTS_BIND(class, HeartsStatisticsPage, error);
  HEARTS_BIND(class, HeartsStatisticsPage, old);
  HEARTS_CALLBACK(class, show_overview);
}

static void hearts_statistics_page_init(HeartsStatisticsPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (HeartsLevel level = 0; level < HEARTS_N_LEVELS; level++)
    gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(self->level)),
                           hearts_level_name(level));
  gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(self->level)),
                         _("Online Matches"));
  g_signal_connect_after(self, "map", G_CALLBACK(show_overview), NULL);
  for (int i = 0; i < N_TILES; i++)
    gtk_flow_box_append(self->tiles, hearts_tile_new(_(captions[i])));
}
