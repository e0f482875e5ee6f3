#include "ui/coach/option-list.h"

#include "rules/names.h"
#include "ui/coach/grade.h"
#include "ui/coach/words.h"
#include "ui/template.h"

typedef struct {
  GtkWidget *row;
  GtkDrawingArea *badge;
  GtkLabel *cards, *grade, *figure;
} Row;

struct _HeartsOptionList {
  GtkBox parent_instance;
  GtkLabel *unit;
  GtkListBox *list;
  Row rows[HEARTS_MAX_OPTIONS];
};

G_DEFINE_FINAL_TYPE(HeartsOptionList, hearts_option_list, GTK_TYPE_BOX)

static void show_option(const Row *row, const HeartsVerdict *verdict, int index) {
  const HeartsOption *option = &verdict->analysis.options[index];
  HeartsUnit unit = verdict->analysis.unit;
  HeartsGrade grade = hearts_grade_of_option(&verdict->analysis, index);
  g_autofree char *figure = hearts_words_figure(option->figure, unit);
  g_autofree char *cards = hearts_words_cards(option->equals);
  hearts_grade_show(row->badge, grade);
  hearts_label_take_cards(row->cards, hearts_cards_label(option->equals));
  gtk_label_set_label(row->grade, hearts_grade_name(grade));
  gtk_label_set_label(row->figure, figure);
  hearts_widget_set_class(row->row, "chosen", index == verdict->chosen);
  g_autofree char *spoken = g_strdup_printf(
      /* Translators: spoken by a screen reader; cards, a grade, then a number. */
      unit == HEARTS_UNIT_POINTS ? _("%s. %s. %s against the table’s average")
                                 /* Translators: the same, with a percentage. */
                                 : _("%s. %s. %s chance to win the match"),
      cards, hearts_grade_name(grade), figure);
  gtk_accessible_update_property(GTK_ACCESSIBLE(row->row), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                 -1);
}

void hearts_option_list_show(HeartsOptionList *self, const HeartsVerdict *verdict) {
  gtk_label_set_label(self->unit,
                      verdict->analysis.unit == HEARTS_UNIT_POINTS
                          ? _("Expected score against the table’s average (lower is better)")
                          : _("Chance to win the match, as the match score decides here"));
  for (int i = 0; i < HEARTS_MAX_OPTIONS; i++) {
    gtk_widget_set_visible(self->rows[i].row, i < verdict->analysis.n_options);
    if (i < verdict->analysis.n_options)
      show_option(&self->rows[i], verdict, i);
  }
}

static void hearts_option_list_class_init(HeartsOptionListClass *class) {
  HEARTS_TEMPLATE(class, "coach/option-list.ui");
  HEARTS_BIND(class, HeartsOptionList, unit);
  HEARTS_BIND(class, HeartsOptionList, list);
}

static Row row_new(void) {
  Row row = {
      .badge = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 20, "content-height", 20,
                            "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
      .cards = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, NULL),
      .grade = g_object_new(GTK_TYPE_LABEL, "css-classes", (const char *[]){"caption", NULL}, NULL),
      .figure = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "width-request", 56, NULL)};
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gpointer cells[] = {row.badge, row.cards, row.grade, row.figure};
  for (size_t i = 0; i < G_N_ELEMENTS(cells); i++)
    gtk_box_append(GTK_BOX(line), cells[i]);
  row.row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable", FALSE, NULL);
  return row;
}

static void hearts_option_list_init(HeartsOptionList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int i = 0; i < HEARTS_MAX_OPTIONS; i++) {
    self->rows[i] = row_new();
    gtk_list_box_append(self->list, self->rows[i].row);
  }
}
