#include "ui/coach/verdict-panel.h"

#include "rules/names.h"
#include "ui/coach/grade.h"
#include "ui/template.h"

#include <math.h>

enum {
  BADGE,
  CARDS,
  GRADE,
  POINTS,
  CHANCE,
  N_COLUMNS
};

/* Of the passes that were weighed, these many are listed, and the one that was made. */
enum {
  PASSES_LISTED = 6
};

struct _HeartsVerdictPanel {
  GtkBox parent_instance;
  GtkLabel *stage, *deed, *grade, *remark, *advice, *reason;
  GtkDrawingArea *badge;
  GtkWidget *counsel, *table, *chance_heading, *aim;
  GtkListBox *options;
};

G_DEFINE_FINAL_TYPE(HeartsVerdictPanel, hearts_verdict_panel, GTK_TYPE_BOX)

static gpointer cell(GtkListBoxRow *row, int column) {
  return gtk_grid_get_child_at(GTK_GRID(gtk_list_box_row_get_child(row)), column, 0);
}

static void name_row(GtkListBoxRow *row, const HeartsOption *option, gboolean in_match) {
  g_autofree char *cards = hearts_words_cards(option->equals);
  g_autoptr(GString) text = g_string_new(cards);
  g_string_append_printf(text, ". %s. %s: %s", gtk_label_get_label(cell(row, GRADE)),
                         _("Expected points"), gtk_label_get_label(cell(row, POINTS)));
  if (in_match)
    g_string_append_printf(text, ". %s: %s", _("Chance to win"),
                           gtk_label_get_label(cell(row, CHANCE)));
  gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, text->str, -1);
}

/* Red suits are red, in a shade that shows on light and dark alike. */
static char *mark_up(HeartsCards cards) {
  g_autofree char *label = hearts_cards_label(cards);
  g_autofree char *escaped = g_markup_escape_text(label, -1);
  GString *markup = g_string_new(escaped);
  g_string_replace(markup, "♥", "<span color='#e0485c'>♥</span>", 0);
  g_string_replace(markup, "♦", "<span color='#e0485c'>♦</span>", 0);
  return g_string_free(markup, FALSE);
}

static void show_option(GtkListBoxRow *row, const HeartsMoment *moment, int index) {
  const HeartsAnalysis *analysis = &moment->verdict->analysis;
  const HeartsOption *option = &analysis->options[index];
  HeartsGrade grade = hearts_verdict_of(analysis, option->cards).grade;
  gboolean in_match = hearts_moment_view(moment)->stakes.in_match;
  hearts_grade_show(cell(row, BADGE), grade);
  hearts_label_take(cell(row, CARDS), mark_up(option->equals));
  gtk_label_set_label(cell(row, GRADE), hearts_grade_name(grade));
  hearts_label_take(cell(row, POINTS), hearts_words_tenths(option->points));
  /* Translators: a percentage. */
  hearts_label_take(cell(row, CHANCE),
                    g_strdup_printf(_("%d%%"), (int)lround(100 * option->win_chance)));
  gtk_widget_set_visible(cell(row, CHANCE), in_match);
  hearts_widget_set_class(row, "chosen", index == moment->verdict->chosen);
  name_row(row, option, in_match);
}

static void show_options(HeartsVerdictPanel *self, const HeartsMoment *moment) {
  const HeartsVerdict *verdict = moment->verdict;
  const HeartsOption *options = verdict->analysis.options;
  int listed = moment->action.kind == HEARTS_ACTION_PASS ? PASSES_LISTED : HEARTS_MAX_OPTIONS;
  /* Whether the points alone would tell another story than the grades do. */
  double more_points = options[verdict->chosen].points - options[0].points;
  gboolean puzzling = verdict->cost > 0 && fabs(verdict->cost - more_points) > 0.15;
  for (int i = 0; i < HEARTS_MAX_OPTIONS; i++) {
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->options, i);
    gboolean shown = i < MIN(listed, verdict->analysis.n_options) || i == verdict->chosen;
    gtk_widget_set_visible(GTK_WIDGET(row), shown);
    if (shown)
      show_option(row, moment, i);
    puzzling |= shown && options[i].points < options[0].points - 0.25;
  }
  gtk_widget_set_visible(self->chance_heading, hearts_moment_view(moment)->stakes.in_match);
  gtk_widget_set_visible(self->aim, puzzling);
}

void hearts_verdict_panel_show(HeartsVerdictPanel *self, const HeartsMoment *moment,
                               HeartsNames names, gboolean stopped) {
  const HeartsVerdict *verdict = moment->verdict;
  hearts_label_take(self->stage, hearts_moment_stage(moment));
  hearts_label_take(self->deed, hearts_moment_deed(moment, names, FALSE));
  gtk_label_set_label(self->grade, verdict   ? hearts_grade_name(verdict->grade)
                                   : stopped ? _("The analysis is stopped")
                                             : _("Analysing…"));
  hearts_label_take(self->remark, hearts_moment_remark(moment));
  hearts_label_take(self->advice, hearts_moment_advice(moment, FALSE));
  hearts_label_take(self->reason, hearts_moment_reason(moment, names));
  gtk_widget_set_visible(GTK_WIDGET(self->remark), *gtk_label_get_label(self->remark));
  gtk_widget_set_visible(GTK_WIDGET(self->badge), moment->advised != 0);
  gtk_widget_set_visible(self->counsel, moment->advised != 0);
  gtk_widget_set_visible(self->table, moment->advised != 0);
  if (verdict && moment->advised) {
    hearts_grade_show(self->badge, verdict->grade);
    show_options(self, moment);
  }
}

static void hearts_verdict_panel_class_init(HeartsVerdictPanelClass *class) {
  HEARTS_TEMPLATE(class, "coach/verdict-panel.ui");
  HEARTS_BIND(class, HeartsVerdictPanel, stage);
  HEARTS_BIND(class, HeartsVerdictPanel, deed);
  HEARTS_BIND(class, HeartsVerdictPanel, grade);
  HEARTS_BIND(class, HeartsVerdictPanel, remark);
  HEARTS_BIND(class, HeartsVerdictPanel, advice);
  HEARTS_BIND(class, HeartsVerdictPanel, reason);
  HEARTS_BIND(class, HeartsVerdictPanel, badge);
  HEARTS_BIND(class, HeartsVerdictPanel, counsel);
  HEARTS_BIND(class, HeartsVerdictPanel, table);
  HEARTS_BIND(class, HeartsVerdictPanel, chance_heading);
  HEARTS_BIND(class, HeartsVerdictPanel, aim);
  HEARTS_BIND(class, HeartsVerdictPanel, options);
}

static GtkWidget *new_cell(int column) {
  if (column == BADGE)
    return g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 20, "content-height", 20,
                        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  if (column == CARDS)
    return g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "use-markup", TRUE, "wrap",
                        TRUE, NULL);
  if (column == GRADE)
    return g_object_new(GTK_TYPE_LABEL, "css-classes", (const char *[]){"caption", NULL}, NULL);
  return g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "width-request", column == POINTS ? 44 : 66,
                      NULL);
}

static void hearts_verdict_panel_init(HeartsVerdictPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int i = 0; i < HEARTS_MAX_OPTIONS; i++) {
    GtkGrid *line = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, NULL);
    for (int column = 0; column < N_COLUMNS; column++)
      gtk_grid_attach(line, new_cell(column), column, 0, 1, 1);
    gtk_list_box_append(self->options, g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line,
                                                    "activatable", FALSE, NULL));
  }
}
