#include "ui/table/summary.h"

#include "ui/figure.h"
#include "ui/table/celebration.h"
#include "ui/table/summary-row.h"
#include "ui/template.h"

struct _HeartsSummary {
  GtkBox parent_instance;
  HeartsFigure *emblem;
  GtkLabel *headline, *detail;
  GtkBox *sheet;
  HeartsSummaryRow *rows[HEARTS_MAX_SEATS]; /* made when first needed */
  GtkSizeGroup *scores, *totals;
  GtkWidget *total_heading, *score_sheet, *review;
  GtkButton *proceed;
};

G_DEFINE_FINAL_TYPE(HeartsSummary, hearts_summary, GTK_TYPE_BOX)

static void show_rows(HeartsSummary *self, int count) {
  for (int row = 0; row < HEARTS_MAX_SEATS; row++) {
    if (row < count && !self->rows[row]) {
      self->rows[row] = hearts_summary_row_new(self->scores, self->totals);
      gtk_box_append(self->sheet, GTK_WIDGET(self->rows[row]));
    }
    if (self->rows[row])
      gtk_widget_set_visible(GTK_WIDGET(self->rows[row]), row < count);
  }
}

/* Rows run from the best total to the worst. */
static int row_of(const HeartsResult *result, int side, int n_sides) {
  int row = 0;
  for (int other = 0; other < n_sides; other++)
    row += result->totals[other] < result->totals[side] ||
           (result->totals[other] == result->totals[side] && other < side);
  return row;
}

static HeartsPicture emblem_of(const HeartsView *view, const HeartsResult *result) {
  if (result->winners)
    return HEARTS_PICTURE_CUP;
  return hearts_score_shooters(hearts_view_shape(view), result->taken)
             ? hearts_celebration_moon(view)
             : HEARTS_PICTURE_HEART_WHOLE;
}

void hearts_summary_show(HeartsSummary *self, const HeartsScene *scene, HeartsNames names,
                         const HeartsPresence *presence) {
  const HeartsView *view = &scene->view;
  int n_sides = hearts_view_shape(view)->n_sides;
  HeartsResult result = hearts_result_of(view);
  show_rows(self, n_sides);
  for (int side = 0; side < n_sides; side++)
    hearts_summary_row_show(self->rows[row_of(&result, side, n_sides)], scene,
                            hearts_scene_seat_of_side(scene, side), names, presence);
  hearts_figure_set_picture(self->emblem, emblem_of(view, &result));
  hearts_label_take(self->headline, hearts_narrate_outcome(scene, names));
  hearts_label_take(self->detail, hearts_narrate_detail(scene, names));
  gtk_widget_set_visible(self->total_heading, view->stakes.in_match);
  gtk_button_set_label(self->proceed, result.winners ? _("Play Again") : _("Next Hand"));
}

void hearts_summary_hide_match_buttons(HeartsSummary *self) {
  GtkWidget *buttons[] = {self->score_sheet, self->review};
  for (size_t i = 0; i < G_N_ELEMENTS(buttons); i++) {
    gtk_actionable_set_action_name(GTK_ACTIONABLE(buttons[i]), NULL);
    gtk_widget_set_sensitive(buttons[i], FALSE);
    gtk_widget_set_visible(buttons[i], FALSE);
  }
}

void hearts_summary_add(HeartsSummary *self, GtkWidget *widget) {
  gtk_box_insert_child_after(GTK_BOX(self), widget, GTK_WIDGET(self->sheet));
}

static void hearts_summary_class_init(HeartsSummaryClass *class) {
  g_type_ensure(HEARTS_TYPE_FIGURE);
  HEARTS_TEMPLATE(class, "summary.ui");
  HEARTS_BIND(class, HeartsSummary, emblem);
  HEARTS_BIND(class, HeartsSummary, headline);
  HEARTS_BIND(class, HeartsSummary, detail);
  HEARTS_BIND(class, HeartsSummary, sheet);
  HEARTS_BIND(class, HeartsSummary, scores);
  HEARTS_BIND(class, HeartsSummary, totals);
  HEARTS_BIND(class, HeartsSummary, total_heading);
  HEARTS_BIND(class, HeartsSummary, score_sheet);
  HEARTS_BIND(class, HeartsSummary, review);
  HEARTS_BIND(class, HeartsSummary, proceed);
}

static void hearts_summary_init(HeartsSummary *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
