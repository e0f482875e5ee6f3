#include "ui/statistics/results.h"

#include "coach/sentence.h"
#include "rules/names.h"
#include "ui/coach/chart.h"
#include "ui/coach/match-words.h"
#include "ui/coach/tiles.h"
#include "ui/speech.h"
#include "ui/statistics/bars.h"
#include "ui/statistics/headline.h"
#include "ui/template.h"
#include "ui/words.h"

#include <math.h>

struct _HeartsResults {
  GtkBox parent_instance;
  HeartsHeadline *headline;
  GtkWidget *cards, *places_card, *strengths_card, *mixed, *choices;
  GtkGrid *places, *strengths;
  GtkFlowBox *hand_tiles, *choice_tiles;
  GtkLabel *assisted, *old;
  HeartsChart *chart;
};

G_DEFINE_FINAL_TYPE(HeartsResults, hearts_results, GTK_TYPE_BOX)

static const char *const hand_captions[] = {
    N_("Points per hand"),
    N_("Queens taken"),
    N_("Moons shot"),
    N_("Moons suffered"),
    N_("Hands played"),
    N_("Most wins in a row"),
    NULL,
};

static const char *const choice_captions[] = {
    N_("Points given away per hand"),
    N_("Chance to win given away per hand"),
    N_("Hands reviewed"),
    NULL,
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

static void show_old_measure(HeartsResults *self, HeartsOldMeasure old) {
  g_autofree char *number = mean(old.hundredths / 100.0, old.hands);
  /* Translators: %s is a number with one decimal. */
  char *words =
      g_strdup_printf(_("Given away per hand, by the old measure: %s. An earlier version counted "
                        "it in another way, so it is not part of the figures above."),
                      number);
  hearts_label_take(self->old, words);
  gtk_widget_set_visible(GTK_WIDGET(self->old), old.hands > 0);
}

static void show_places(HeartsResults *self, const HeartsStanding *sum, int n_sides) {
  for (int i = 0; i < HEARTS_MAX_SEATS; i++) {
    g_autofree char *figure = share(sum->places[i], sum->matches);
    hearts_bars_show(self->places, i, i < n_sides ? hearts_words_place(i + 1) : NULL,
                     sum->places[i], sum->matches, figure);
  }
  hearts_bars_describe(self->places, self->places_card);
  /* Translators: %d is a count of matches. */
  hearts_label_take(self->assisted,
                    g_strdup_printf(_("Matches with undo, hints or the tutor: %d"), sum->assisted));
  gtk_widget_set_visible(GTK_WIDGET(self->assisted), sum->assisted > 0);
}

/* Only those that a match has been finished against. */
static void show_strengths(HeartsResults *self, HeartsStatisticsModel *model, int variant) {
  for (HeartsLevel level = 0; level < HEARTS_N_LEVELS; level++) {
    const HeartsStanding *sum =
        &hearts_statistics_model_get_overview(model, hearts_group_of(variant, level))->standing;
    /* Translators: matches won, then matches finished. */
    g_autofree char *figure = g_strdup_printf(C_("wins", "%d of %d"), sum->places[0], sum->matches);
    hearts_bars_show(self->strengths, level, sum->matches ? hearts_level_name(level) : NULL,
                     sum->places[0], sum->matches, figure);
  }
  hearts_bars_describe(self->strengths, self->strengths_card);
}

/* Takes a figure for each tile. */
static void fill_tiles(GtkFlowBox *tiles, char **figures) {
  for (int i = 0; figures[i]; i++)
    hearts_tile_take(gtk_flow_box_child_get_child(gtk_flow_box_get_child_at_index(tiles, i)),
                     figures[i]);
}

static void show_tiles(HeartsResults *self, const HeartsOverview *overview) {
  HeartsTally tally = overview->standing.tally;
  fill_tiles(self->hand_tiles,
             (char *[]){mean(tally.points, tally.hands), share(tally.queens, tally.hands),
                        hearts_words_number(tally.moons_shot),
                        hearts_words_number(tally.moons_suffered), hearts_words_number(tally.hands),
                        hearts_words_number(overview->longest_streak), NULL});
  fill_tiles(self->choice_tiles,
             (char *[]){mean(tally.costs.tenths / 10.0, tally.costs.hands),
                        mean_percent(tally.costs), hearts_words_number(tally.costs.hands), NULL});
}

static void show_chart(HeartsResults *self, const HeartsOverview *overview) {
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
  gtk_widget_set_visible(GTK_WIDGET(self->chart), overview->n_points > 1);
}

void hearts_results_show(HeartsResults *self, HeartsStatisticsModel *model, int variant,
                         int group) {
  const HeartsOverview *overview =
      hearts_statistics_model_get_overview(model, hearts_group_of(variant, group));
  const HeartsStanding *sum = &overview->standing;
  int n_sides = hearts_variant_shape(variant)->n_sides;
  hearts_headline_show(self->headline, overview, n_sides);
  show_places(self, sum, n_sides);
  show_strengths(self, model, variant);
  show_tiles(self, overview);
  show_chart(self, overview);
  show_old_measure(self, sum->tally.old);
  gtk_widget_set_visible(self->cards, sum->matches > 0);
  gtk_widget_set_visible(self->strengths_card, group == HEARTS_GROUP_SOLO);
  gtk_widget_set_visible(self->mixed, sum->mixed > 0);
  gtk_widget_set_visible(self->choices, sum->tally.costs.hands > 0);
  gtk_flow_box_set_max_children_per_line(GTK_FLOW_BOX(self->cards),
                                         group == HEARTS_GROUP_SOLO ? 2 : 1);
}

static void hearts_results_class_init(HeartsResultsClass *class) {
  g_type_ensure(HEARTS_TYPE_CHART);
  g_type_ensure(HEARTS_TYPE_HEADLINE);
  HEARTS_TEMPLATE(class, "statistics/results.ui");
  HEARTS_BIND(class, HeartsResults, headline);
  HEARTS_BIND(class, HeartsResults, cards);
  HEARTS_BIND(class, HeartsResults, places_card);
  HEARTS_BIND(class, HeartsResults, strengths_card);
  HEARTS_BIND(class, HeartsResults, mixed);
  HEARTS_BIND(class, HeartsResults, choices);
  HEARTS_BIND(class, HeartsResults, places);
  HEARTS_BIND(class, HeartsResults, strengths);
  HEARTS_BIND(class, HeartsResults, hand_tiles);
  HEARTS_BIND(class, HeartsResults, choice_tiles);
  HEARTS_BIND(class, HeartsResults, assisted);
  HEARTS_BIND(class, HeartsResults, old);
  HEARTS_BIND(class, HeartsResults, chart);
}

static void add_tiles(GtkFlowBox *tiles, const char *const *captions) {
  for (; *captions; captions++)
    gtk_flow_box_append(tiles, hearts_tile_new(_(*captions)));
}

static void hearts_results_init(HeartsResults *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  hearts_bars_add(self->places, HEARTS_MAX_SEATS);
  hearts_bars_add(self->strengths, HEARTS_N_LEVELS);
  add_tiles(self->hand_tiles, hand_captions);
  add_tiles(self->choice_tiles, choice_captions);
}
