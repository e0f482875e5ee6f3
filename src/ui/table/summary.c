#include "ui/table/summary.h"

#include "rules/score.h"
#include "ui/figure.h"
#include "ui/table/scenery.h"
#include "ui/template.h"
#include "ui/words.h"

enum {
  PORTRAIT,
  NAME,
  HAUL,
  SCORE,
  TOTAL,
  N_COLUMNS
};

struct _HeartsSummary {
  GtkBox parent_instance;
  HeartsFigure *emblem;
  GtkLabel *headline, *detail;
  GtkGrid *grid;
  GtkWidget *total_heading;
  GtkButton *proceed;
};

G_DEFINE_FINAL_TYPE(HeartsSummary, hearts_summary, GTK_TYPE_BOX)

static gpointer cell(HeartsSummary *self, int column, int row) {
  return gtk_grid_get_child_at(self->grid, column, 1 + row);
}

static char *describe_haul(const HeartsRules *rules, const HeartsResult *result, HeartsSeat seat) {
  if (!result->taken[seat] && result->scores[seat] == HEARTS_NO_TRICK_POINTS)
    return g_strdup(_("No trick"));
  g_autofree char *haul = hearts_words_haul(rules, result->taken[seat]);
  return g_strdup(*haul ? haul : "–");
}

/* Rows run from the best total to the worst. */
static int row_of(const HeartsResult *result, HeartsSeat seat) {
  int row = 0;
  HEARTS_FOR_EACH_SEAT (other, HEARTS_ASSUMED_SHAPE)
    row += result->totals[other] < result->totals[seat] ||
           (result->totals[other] == result->totals[seat] && other < seat);
  return row;
}

static void show_seat(HeartsSummary *self, const HeartsScene *scene, const HeartsResult *result,
                      HeartsSeat seat, const char *name, const HeartsPresence *presence) {
  const HeartsStakes *stakes = &scene->view.stakes;
  int row = row_of(result, seat);
  hearts_figure_set_picture(cell(self, PORTRAIT, row),
                            hearts_portrait_at(presence, seat, hearts_mood_of(scene, seat)));
  gtk_label_set_label(cell(self, NAME, row), name);
  hearts_label_take(cell(self, HAUL, row), describe_haul(&stakes->rules, result, seat));
  hearts_label_take(cell(self, SCORE, row), hearts_words_number(result->scores[seat]));
  hearts_label_take(cell(self, TOTAL, row), hearts_words_number(result->totals[seat]));
  gtk_widget_set_visible(cell(self, TOTAL, row), stakes->in_match);
  for (int column = NAME; column < N_COLUMNS; column++)
    hearts_widget_set_class(cell(self, column, row), "own", seat == scene->view.seat);
}

static char *describe_next(const HeartsScene *scene, const HeartsResult *result,
                           HeartsNames names) {
  const HeartsRules *rules = &scene->view.stakes.rules;
  HeartsRules shared = *rules;
  shared.ties_play_on = FALSE;
  if (result->winners && hearts_score_shooter(result->taken) != HEARTS_NO_SEAT)
    return hearts_narrate_moon(&scene->view, names);
  if (result->winners)
    return g_strdup(_("The lowest score wins"));
  if (hearts_score_winners(&shared, result->totals))
    return g_strdup(_("The lead is tied, so another hand decides"));
  return hearts_words_next_pass(rules, scene->hand_number);
}

void hearts_summary_show(HeartsSummary *self, const HeartsScene *scene, HeartsNames names,
                         const HeartsPresence *presence) {
  HeartsResult result = hearts_result_of(&scene->view);
  gboolean moon = hearts_score_shooter(result.taken) != HEARTS_NO_SEAT;
  HEARTS_FOR_EACH_SEAT (seat, HEARTS_ASSUMED_SHAPE)
    show_seat(self, scene, &result, seat, names[seat], presence);
  hearts_figure_set_picture(self->emblem, result.winners ? HEARTS_PICTURE_CUP
                                          : moon         ? HEARTS_PICTURE_MOON
                                                         : HEARTS_PICTURE_HEART_WHOLE);
  hearts_label_take(self->headline, hearts_narrate_outcome(scene, names));
  hearts_label_take(self->detail, describe_next(scene, &result, names));
  gtk_widget_set_visible(self->total_heading, scene->view.stakes.in_match);
  gtk_button_set_label(self->proceed, result.winners ? _("Play Again") : _("Next Hand"));
}

void hearts_summary_add(HeartsSummary *self, GtkWidget *widget) {
  gtk_box_insert_child_after(GTK_BOX(self), widget, GTK_WIDGET(self->grid));
}

static void hearts_summary_class_init(HeartsSummaryClass *class) {
  g_type_ensure(HEARTS_TYPE_FIGURE);
  HEARTS_TEMPLATE(class, "summary.ui");
  HEARTS_BIND(class, HeartsSummary, emblem);
  HEARTS_BIND(class, HeartsSummary, headline);
  HEARTS_BIND(class, HeartsSummary, detail);
  HEARTS_BIND(class, HeartsSummary, grid);
  HEARTS_BIND(class, HeartsSummary, total_heading);
  HEARTS_BIND(class, HeartsSummary, proceed);
}

static GtkWidget *new_cell(int column) {
  if (column == PORTRAIT)
    return hearts_figure_new(HEARTS_PICTURE_PORTRAITS, 36);
  return g_object_new(GTK_TYPE_LABEL, "xalign", column >= SCORE ? 1.0 : 0.0, "hexpand",
                      column == NAME, "ellipsize",
                      column == NAME ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);
}

static void hearts_summary_init(HeartsSummary *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int row = 0; row < HEARTS_N_SEATS; row++)
    for (int column = 0; column < N_COLUMNS; column++)
      gtk_grid_attach(self->grid, new_cell(column), column, 1 + row, 1, 1);
}
