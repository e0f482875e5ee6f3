#include "ui/pages/scores-page.h"

#include "rules/score.h"
#include "ui/coach/list-row.h"
#include "ui/coach/match-words.h"
#include "ui/coach/tiles.h"
#include "ui/coach/totals-graph.h"
#include "ui/figure.h"
#include "ui/speech.h"
#include "ui/template.h"
#include "ui/words.h"

/* With more columns than this, a line's title stands above its numbers and not beside them. */
enum {
  MOST_COLUMNS_BESIDE_TITLE = 4
};

struct _HeartsScoresPage {
  AdwBin parent_instance;
  HeartsGame *game;
  HeartsMatchReview *match;
  GArray *grades; /* of GradeLine, one for each hand */
  GtkListBox *sheet;
  GtkWidget *invitation;
  GtkLabel *outlook;
  HeartsChart *chart;
};

/* What stands under a hand's scores. */
typedef struct {
  GtkListBoxRow *row;
  GtkWidget *badge, *words;
} GradeLine;

G_DEFINE_FINAL_TYPE(HeartsScoresPage, hearts_scores_page, ADW_TYPE_BIN)

static const HeartsRules *rules_of(HeartsScoresPage *self) {
  return &hearts_game_get_setup(self->game)->rules;
}

/* The sheet has a column for each side, and side number s has seat s. */
static int count_columns(HeartsScoresPage *self) {
  return hearts_rules_shape(rules_of(self))->n_sides;
}

static GtkWidget *new_label(const char *text, const char *class) {
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class(label, class);
  return label;
}

/* A cell is one widget over a small remark, if any, of up to two lines. */
static void add_cell(GtkWidget *line, GtkWidget *main, const char *remark) {
  GtkWidget *cell = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(cell), main);
  if (remark && *remark) {
    GtkWidget *label = new_label(remark, "remark");
    g_object_set(label, "wrap", TRUE, "lines", 2, "justify", GTK_JUSTIFY_CENTER, NULL);
    gtk_box_append(GTK_BOX(cell), label);
  }
  gtk_box_append(GTK_BOX(line), cell);
}

static GtkWidget *add_line(HeartsScoresPage *self, const char *class) {
  GtkWidget *line = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  GtkWidget *lines = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
  gtk_box_append(GTK_BOX(lines), line);
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", lines, "activatable", FALSE, NULL);
  gtk_widget_add_css_class(row, class);
  gtk_list_box_append(self->sheet, row);
  return line;
}

static GtkWidget *row_of(GtkWidget *line) {
  return gtk_widget_get_ancestor(line, GTK_TYPE_LIST_BOX_ROW);
}

static void add_title(HeartsScoresPage *self, GtkWidget *line, const char *title,
                      const char *remark) {
  if (count_columns(self) <= MOST_COLUMNS_BESIDE_TITLE) {
    add_cell(line, new_label(title, "lead"), remark);
  } else if (*title) {
    g_autofree char *both = g_strjoin(" · ", title, *remark ? remark : NULL, NULL);
    GtkWidget *label = new_label(both, "lead");
    g_object_set(label, "xalign", 0.0, "margin-start", 8, NULL);
    gtk_box_prepend(GTK_BOX(gtk_widget_get_parent(line)), label);
  }
}

/* Adds each side's number to a line, and has a screen reader say whose it is. */
static void add_numbers(HeartsScoresPage *self, GtkWidget *line, const char *title,
                        const int numbers[HEARTS_MAX_SEATS], GStrv remarks) {
  g_autoptr(GString) spoken = g_string_new(title);
  for (int side = 0; side < count_columns(self); side++) {
    g_autofree char *number = hearts_words_number(numbers[side]);
    g_autofree char *name =
        hearts_words_side(rules_of(self), side, hearts_game_get_names(self->game));
    add_cell(line, new_label(number, "number"), remarks ? remarks[side] : NULL);
    g_string_append_printf(spoken, ". %s: %s", name, number);
  }
  gtk_accessible_update_property(GTK_ACCESSIBLE(row_of(line)), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 spoken->str, -1);
}

static GtkWidget *new_portraits(HeartsScoresPage *self, int side, HeartsSeats winners) {
  const HeartsShape *shape = hearts_rules_shape(rules_of(self));
  const HeartsPresence *presence = hearts_game_get_presence(self->game);
  HeartsMood mood = winners & HEARTS_SEAT(side) ? HEARTS_MOOD_WIN : HEARTS_MOOD_CALM;
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "spacing", 2, NULL);
  for (HeartsSeat seat = side; seat < shape->n_seats; seat += shape->n_sides)
    gtk_box_append(GTK_BOX(box), hearts_figure_new(hearts_portrait_at(presence, seat, mood), 50));
  return box;
}

static void add_players(HeartsScoresPage *self, HeartsSeats winners) {
  GtkWidget *line = add_line(self, "players");
  add_title(self, line, "", "");
  for (int side = 0; side < count_columns(self); side++) {
    g_autofree char *name =
        hearts_words_side(rules_of(self), side, hearts_game_get_names(self->game));
    add_cell(line, new_portraits(self, side, winners), name);
  }
  gtk_widget_set_focusable(row_of(line), FALSE);
}

static void offer_review(GtkListBoxRow *row, int number) {
  g_object_set(row, "activatable", TRUE, "tooltip-text", _("Choose a hand to review it"), NULL);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "i", number);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(row), "win.review-hand");
}

static void add_grade_line(HeartsScoresPage *self, GtkWidget *line) {
  GradeLine grade = {GTK_LIST_BOX_ROW(row_of(line)), hearts_grade_badge_new(18),
                     new_label("", "remark")};
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 4, "margin-start", 8, NULL);
  g_object_set(grade.words, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, "xalign", 0.0, NULL);
  gtk_box_append(GTK_BOX(box), grade.badge);
  gtk_box_append(GTK_BOX(box), grade.words);
  gtk_box_append(GTK_BOX(gtk_widget_get_parent(line)), box);
  g_array_append_val(self->grades, grade);
}

/* The rows stay, and with them the focus. */
static void show_grades(HeartsScoresPage *self) {
  gboolean any = FALSE;
  for (guint i = 0; self->match && i < self->grades->len; i++) {
    const GradeLine *line = &g_array_index(self->grades, GradeLine, i);
    HeartsGrade grade = HEARTS_GRADE_FORCED;
    g_autofree char *name = hearts_words_hand_grade(self->match, i + 1, &grade);
    /* Translators: %s is such as “Slip · gave away 2.5 points”. */
    g_autofree char *words = g_strdup_printf(_("Your play: %s"), name);
    gtk_label_set_label(GTK_LABEL(line->words), words);
    hearts_grade_show(GTK_DRAWING_AREA(line->badge), grade);
    hearts_describe(GTK_WIDGET(line->row), words);
    if (hearts_match_review_get_hand(self->match, i + 1)) {
      offer_review(line->row, i + 1);
      any = TRUE;
    }
  }
  gtk_widget_set_visible(self->invitation, any);
}

/* What explains a score: a moon, or the cards other than hearts that count. */
static char *remark_on(const HeartsRules *rules, const HeartsResult *result, int side) {
  const HeartsShape *shape = hearts_rules_shape(rules);
  if (!(hearts_score_shooters(shape, result->taken) & HEARTS_SEAT(side)))
    return hearts_words_haul(rules, hearts_shape_pool(shape, result->taken, side) &
                                        ~HEARTS_SUIT(HEARTS_HEARTS));
  return g_strdup(hearts_score_moon_points(rules, result->taken) > shape->moon_points ? _("Sun")
                                                                                      : _("Moon"));
}

/* A line of its own for totals that were halved, so that the columns add up. */
static void add_halving(HeartsScoresPage *self, const HeartsResult *result,
                        const int before[HEARTS_MAX_SEATS]) {
  int changes[HEARTS_MAX_SEATS] = {0};
  gboolean any = FALSE;
  for (int side = 0; side < count_columns(self); side++) {
    changes[side] = result->totals[side] - before[side] - result->scores[side];
    any = any || changes[side];
  }
  if (!any)
    return;
  /* Translators: a line of the score sheet, for totals that landed exactly on the target. */
  const char *title = _("Halved");
  GtkWidget *line = add_line(self, "halved");
  add_title(self, line, title, "");
  add_numbers(self, line, title, changes, NULL);
}

static void add_hand(HeartsScoresPage *self, int number, const HeartsResult *result) {
  g_auto(GStrv) remarks = g_new0(char *, HEARTS_MAX_SEATS + 1);
  for (int side = 0; side < count_columns(self); side++)
    remarks[side] = remark_on(rules_of(self), result, side);
  g_autofree char *title = g_strdup_printf(_("Hand %d"), number);
  GtkWidget *line = add_line(self, "hand");
  add_title(self, line, title, hearts_words_direction(result->direction));
  add_numbers(self, line, title, result->scores, remarks);
  add_grade_line(self, line);
}

static void show_chart(HeartsScoresPage *self, const HeartsResult *results, int count) {
  hearts_totals_graph_show(self->chart, &hearts_game_get_setup(self->game)->rules, results, count,
                           hearts_game_get_names(self->game));
  gtk_widget_set_visible(GTK_WIDGET(self->chart),
                         count && !hearts_game_get_setup(self->game)->practice);
}

static char *describe_outlook(HeartsScoresPage *self, HeartsSeats winners) {
  const HeartsSetup *setup = hearts_game_get_setup(self->game);
  if (winners)
    return hearts_words_winners(&setup->rules, winners, !setup->practice,
                                hearts_game_get_view(self->game)->seat,
                                hearts_game_get_names(self->game));
  if (setup->practice)
    return g_strdup(_("The lowest score wins"));
  g_autofree char *pass =
      hearts_words_next_pass(&setup->rules, hearts_game_get_hand_number(self->game));
  g_autofree char *end =
      g_strdup_printf(_("The match ends when a total reaches %d"), setup->rules.target);
  return g_strjoin("\n", pass, end, NULL);
}

static void fill(HeartsScoresPage *self) {
  if (!gtk_widget_get_realized(GTK_WIDGET(self)))
    return;
  g_array_set_size(self->grades, 0);
  hearts_list_clear(self->sheet);

  int count = 0;
  const HeartsResult *results = hearts_game_get_results(self->game, &count);
  HeartsResult latest = count ? results[count - 1] : (HeartsResult){0};
  add_players(self, latest.winners);
  for (int i = 0; i < count; i++) {
    add_hand(self, i + 1, &results[i]);
    if (rules_of(self)->exact_target)
      add_halving(self, &results[i], i ? results[i - 1].totals : (int[HEARTS_MAX_SEATS]){0});
  }
  GtkWidget *line = add_line(self, "totals");
  add_title(self, line, _("Total"), "");
  add_numbers(self, line, _("Total"), latest.totals, NULL);
  show_chart(self, results, count);
  show_grades(self);
  hearts_label_take(self->outlook, describe_outlook(self, latest.winners));
}

static void hearts_scores_page_map(GtkWidget *widget) {
  HeartsScoresPage *self = HEARTS_SCORES_PAGE(widget);
  GTK_WIDGET_CLASS(hearts_scores_page_parent_class)->map(widget);
  if (self->match)
    hearts_match_review_watch(self->match);
  show_grades(self);
  hearts_speak(widget, _("Score Sheet"));
  hearts_speak(widget, gtk_label_get_text(self->outlook));
}

static void hearts_scores_page_unmap(GtkWidget *widget) {
  HeartsScoresPage *self = HEARTS_SCORES_PAGE(widget);
  if (self->match)
    hearts_match_review_unwatch(self->match);
  GTK_WIDGET_CLASS(hearts_scores_page_parent_class)->unmap(widget);
}

void hearts_scores_page_set_match(HeartsScoresPage *self, HeartsMatchReview *match) {
  gboolean mapped = gtk_widget_get_mapped(GTK_WIDGET(self));
  if (self->match)
    g_signal_handlers_disconnect_by_data(self->match, self);
  if (self->match && mapped)
    hearts_match_review_unwatch(self->match);
  g_set_object(&self->match, match);
  if (match)
    g_signal_connect_object(match, "changed", G_CALLBACK(show_grades), self, G_CONNECT_SWAPPED);
  if (match && mapped)
    hearts_match_review_watch(match);
  show_grades(self);
}

static void hearts_scores_page_finalize(GObject *object) {
  g_clear_object(&HEARTS_SCORES_PAGE(object)->match);
  g_array_unref(HEARTS_SCORES_PAGE(object)->grades);
  g_object_unref(HEARTS_SCORES_PAGE(object)->game);
  G_OBJECT_CLASS(hearts_scores_page_parent_class)->finalize(object);
}

static void hearts_scores_page_class_init(HeartsScoresPageClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_scores_page_finalize;
  GTK_WIDGET_CLASS(class)->map = hearts_scores_page_map;
  GTK_WIDGET_CLASS(class)->unmap = hearts_scores_page_unmap;
  g_type_ensure(HEARTS_TYPE_CHART);
  HEARTS_TEMPLATE(class, "scores-page.ui");
  HEARTS_BIND(class, HeartsScoresPage, sheet);
  HEARTS_BIND(class, HeartsScoresPage, outlook);
  HEARTS_BIND(class, HeartsScoresPage, invitation);
  HEARTS_BIND(class, HeartsScoresPage, chart);
}

static void hearts_scores_page_init(HeartsScoresPage *self) {
  self->grades = g_array_new(FALSE, FALSE, sizeof(GradeLine));
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_after(self, "realize", G_CALLBACK(fill), NULL);
}

GtkWidget *hearts_scores_page_new(HeartsGame *game) {
  HeartsScoresPage *self = g_object_new(HEARTS_TYPE_SCORES_PAGE, NULL);
  self->game = g_object_ref(game);
  const char *const signals[] = {"reset", "dealt", "hand-scored", "renamed"};
  for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
    g_signal_connect_object(game, signals[i], G_CALLBACK(fill), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}
