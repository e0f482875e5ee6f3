#include "ui/statistics/statistics-page.h"

#include "rules/names.h"
#include "rules/options.h"
#include "ui/figure.h"
#include "ui/speech.h"
#include "ui/statistics/rating-card.h"
#include "ui/statistics/results.h"
#include "ui/template.h"

struct _HeartsStatisticsPage {
  AdwBin parent_instance;
  HeartsStatisticsModel *model; /* weak */
  GtkLabel *error, *empty_text;
  GtkDropDown *variant, *level;
  GtkWidget *filters, *empty, *footer;
  GtkBox *regulars;
  HeartsRatingCard *rating;
  HeartsResults *results;
  int played[HEARTS_N_VARIANTS]; /* the variants in the list */
  int n_played;
  int wanted_variant;
  gboolean filling; /* the program is setting the list, not the player */
  gboolean introduced;
};

G_DEFINE_FINAL_TYPE(HeartsStatisticsPage, hearts_statistics_page, ADW_TYPE_BIN)

static const HeartsStanding *standing_of(HeartsStatisticsPage *self, int variant, int group) {
  return &hearts_statistics_model_get_overview(self->model, hearts_group_of(variant, group))
              ->standing;
}

/* The figures arrive after the page is shown, so the focus moves up to them then. */
static void introduce_once(HeartsStatisticsPage *self, const HeartsStanding *sum) {
  if (self->introduced || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  self->introduced = TRUE;
  gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
  gtk_widget_child_focus(GTK_WIDGET(self), GTK_DIR_TAB_FORWARD);
  /* Translators: spoken by a screen reader; each %d is a count. */
  g_autofree char *words = g_strdup_printf(_("Statistics. Matches finished: %d. Wins: %d."),
                                           sum->matches, sum->places[0]);
  hearts_speak(GTK_WIDGET(self), sum->tally.hands ? words : gtk_label_get_label(self->empty_text));
}

/* The list has all strengths, then each strength, and then online matches. */
static int selected_group(HeartsStatisticsPage *self) {
  int selected = gtk_drop_down_get_selected(self->level);
  return selected > HEARTS_N_LEVELS ? HEARTS_GROUP_ONLINE
         : selected > 0             ? selected - 1
                                    : HEARTS_GROUP_SOLO;
}

static const char *why_empty(HeartsStatisticsPage *self) {
  if (!self->n_played)
    return _("Play a hand of a match, and this page begins to show which level you play like, "
             "how often you win, and whether your play is getting better.");
  return selected_group(self) == HEARTS_GROUP_ONLINE
             ? _("You have not played this game with friends yet.")
             : _("You have not played this game against these computer players yet.");
}

static gboolean is_read(HeartsStatisticsPage *self) {
  return self->model && hearts_statistics_model_get_overview(self->model, 0);
}

static void show_selection(HeartsStatisticsPage *self) {
  if (self->filling || !is_read(self))
    return;
  int variant = self->n_played ? self->played[gtk_drop_down_get_selected(self->variant)] : 0;
  const HeartsStanding *sum = standing_of(self, variant, selected_group(self));
  gboolean any = sum->tally.hands || sum->matches;
  if (self->n_played)
    self->wanted_variant = variant;
  hearts_results_show(self->results, self->model, variant, selected_group(self));
  gtk_label_set_label(self->empty_text, why_empty(self));
  gtk_widget_set_visible(GTK_WIDGET(self->results), any);
  gtk_widget_set_visible(self->empty, !any);
  introduce_once(self, sum);
}

/* "4 Players", "Partners · Spot". */
static char *name_variant(int variant) {
  HeartsRules rules = hearts_variant_rules(variant);
  int n_seats = hearts_rules_shape(&rules)->n_seats;
  g_autofree char *players =
      rules.partners ? g_strdup(_(hearts_option_find("partners", NULL)->title))
                     : g_strdup_printf(ngettext("%d Player", "%d Players", n_seats), n_seats);
  if (rules.point_scale == HEARTS_POINTS_STANDARD)
    return g_steal_pointer(&players);
  return g_strjoin(" · ", players, _(hearts_option_find("points", NULL)->labels[rules.point_scale]),
                   NULL);
}

static gboolean is_played(HeartsStatisticsPage *self, int variant) {
  const HeartsStanding *solo = standing_of(self, variant, HEARTS_GROUP_SOLO);
  const HeartsStanding *online = standing_of(self, variant, HEARTS_GROUP_ONLINE);
  return solo->tally.hands || solo->matches || online->tally.hands || online->matches;
}

static void list_variants(HeartsStatisticsPage *self) {
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  int selected = 0;
  self->n_played = 0;
  for (int variant = 0; variant < HEARTS_N_VARIANTS; variant++) {
    if (!is_played(self, variant))
      continue;
    selected = variant == self->wanted_variant ? self->n_played : selected;
    self->played[self->n_played++] = variant;
    gtk_string_list_take(names, name_variant(variant));
  }
  self->filling = TRUE;
  gtk_drop_down_set_model(self->variant, G_LIST_MODEL(names));
  gtk_drop_down_set_selected(self->variant, selected);
  self->filling = FALSE;
}

/* Someone who plays only the standard game has no list of variants. */
static void show_model(HeartsStatisticsPage *self) {
  if (!is_read(self))
    return;
  list_variants(self);
  HeartsRating rating = hearts_rating_of(hearts_statistics_model_get_rated(self->model));
  hearts_rating_card_show(self->rating, &rating);
  gtk_widget_set_visible(GTK_WIDGET(self->rating), self->n_played || rating.choices);
  gtk_widget_set_visible(GTK_WIDGET(self->variant),
                         self->n_played && self->played[self->n_played - 1]);
  gtk_flow_box_set_max_children_per_line(GTK_FLOW_BOX(self->filters),
                                         1 + gtk_widget_get_visible(GTK_WIDGET(self->variant)));
  gtk_widget_set_visible(self->filters, self->n_played > 0);
  gtk_widget_set_visible(self->footer, self->n_played > 0);
  show_selection(self);
}

static gboolean is_text(GBinding *binding, const GValue *text, GValue *result, gpointer unused) {
  g_value_set_boolean(result, g_value_get_string(text) != NULL);
  return TRUE;
}

GtkWidget *hearts_statistics_page_new(HeartsStatisticsModel *model, int variant, gboolean online) {
  HeartsStatisticsPage *self = g_object_new(HEARTS_TYPE_STATISTICS_PAGE, NULL);
  gtk_drop_down_set_selected(self->level, online ? 1 + HEARTS_N_LEVELS : 0);
  g_set_weak_pointer(&self->model, model);
  self->wanted_variant = variant;
  g_object_bind_property(model, "error", self->error, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property_full(model, "error", self->error, "visible", G_BINDING_SYNC_CREATE,
                              is_text, NULL, NULL, NULL);
  g_signal_connect_object(model, "notify::overviews", G_CALLBACK(show_model), self,
                          G_CONNECT_SWAPPED);
  show_model(self);
  return GTK_WIDGET(self);
}

static void hearts_statistics_page_finalize(GObject *object) {
  g_clear_weak_pointer(&HEARTS_STATISTICS_PAGE(object)->model);
  G_OBJECT_CLASS(hearts_statistics_page_parent_class)->finalize(object);
}

static void hearts_statistics_page_class_init(HeartsStatisticsPageClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_statistics_page_finalize;
  g_type_ensure(HEARTS_TYPE_RATING_CARD);
  g_type_ensure(HEARTS_TYPE_RESULTS);
  HEARTS_TEMPLATE(class, "statistics/statistics-page.ui");
  HEARTS_BIND(class, HeartsStatisticsPage, error);
  HEARTS_BIND(class, HeartsStatisticsPage, empty_text);
  HEARTS_BIND(class, HeartsStatisticsPage, variant);
  HEARTS_BIND(class, HeartsStatisticsPage, level);
  HEARTS_BIND(class, HeartsStatisticsPage, filters);
  HEARTS_BIND(class, HeartsStatisticsPage, empty);
  HEARTS_BIND(class, HeartsStatisticsPage, footer);
  HEARTS_BIND(class, HeartsStatisticsPage, regulars);
  HEARTS_BIND(class, HeartsStatisticsPage, rating);
  HEARTS_BIND(class, HeartsStatisticsPage, results);
  HEARTS_CALLBACK(class, show_selection);
}

static void hearts_statistics_page_init(HeartsStatisticsPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  GtkStringList *levels = GTK_STRING_LIST(gtk_drop_down_get_model(self->level));
  for (HeartsLevel level = 0; level < HEARTS_N_LEVELS; level++)
    gtk_string_list_append(levels, hearts_level_name(level));
  gtk_string_list_append(levels, _("Online Matches"));
  for (HeartsSeat seat = 1; seat < HEARTS_STANDARD_SHAPE->n_seats; seat++)
    gtk_box_append(self->regulars, hearts_figure_new(hearts_portrait(seat, HEARTS_MOOD_CALM), 88));
  g_signal_connect_after(self, "map", G_CALLBACK(show_selection), NULL);
}
