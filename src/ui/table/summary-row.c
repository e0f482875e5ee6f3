#include "ui/table/summary-row.h"

#include "ui/figure.h"
#include "ui/table/haul.h"
#include "ui/template.h"

enum {
  GAP = 10,
  PADDING = 4,
  NAME_WIDTH = 72,       /* for each partner, with the cards beside it */
  LEAST_HAUL_WIDTH = 250 /* with less, the cards go under the name */
};

struct _HeartsSummaryRow {
  GtkWidget parent_instance;
  GtkWidget *portraits, *figures, *haul;
  HeartsFigure *portrait, *partner;
  GtkLabel *name, *no_cards, *score, *total;
};

G_DEFINE_FINAL_TYPE(HeartsSummaryRow, hearts_summary_row, GTK_TYPE_WIDGET)

static void show_portrait(HeartsFigure *figure, const HeartsScene *scene, HeartsSeat seat,
                          const HeartsPresence *presence) {
  gtk_widget_set_visible(GTK_WIDGET(figure), seat != HEARTS_NO_SEAT);
  if (seat != HEARTS_NO_SEAT)
    hearts_figure_set_picture(figure,
                              hearts_portrait_at(presence, seat, hearts_mood_of(scene, seat)));
}

void hearts_summary_row_show(HeartsSummaryRow *self, const HeartsScene *scene, HeartsSeat seat,
                             HeartsNames names, const HeartsPresence *presence) {
  const HeartsShape *shape = hearts_scene_shape(scene);
  HeartsCards pool = hearts_scene_pool(scene, seat);
  HeartsCards scoring = pool & hearts_shape_scoring_cards(shape);
  show_portrait(self->portrait, scene, seat, presence);
  show_portrait(self->partner, scene, hearts_shape_partner(shape, seat), presence);
  hearts_label_take(self->name, hearts_words_side(&scene->view.stakes.rules, seat, names));
  hearts_haul_set_cards(HEARTS_HAUL(self->haul), scoring);
  gtk_label_set_label(self->no_cards, pool ? _("No penalty cards") : _("No trick"));
  hearts_label_take(self->score, hearts_words_number(hearts_scene_points(scene, seat)));
  hearts_label_take(self->total, hearts_words_number(hearts_scene_total(scene, seat)));
  gtk_widget_set_visible(self->haul, scoring != 0);
  gtk_widget_set_visible(GTK_WIDGET(self->no_cards), !scoring);
  gtk_widget_set_visible(GTK_WIDGET(self->total), scene->view.stakes.in_match);
  hearts_widget_set_class(self, "own", seat == scene->view.seat);
}

static int least(gpointer widget, GtkOrientation orientation) {
  int size = 0;
  gtk_widget_measure(widget, orientation, -1, &size, NULL, NULL, NULL);
  return size;
}

static int name_left(HeartsSummaryRow *self) {
  return least(self->portraits, GTK_ORIENTATION_HORIZONTAL) + GAP;
}

static int figures_width(HeartsSummaryRow *self) {
  return least(self->figures, GTK_ORIENTATION_HORIZONTAL);
}

static int name_width_beside_cards(HeartsSummaryRow *self) {
  return gtk_widget_get_visible(GTK_WIDGET(self->partner)) ? 2 * NAME_WIDTH : NAME_WIDTH;
}

static gboolean is_stacked(HeartsSummaryRow *self, int width) {
  return width - name_left(self) - name_width_beside_cards(self) - figures_width(self) <
         LEAST_HAUL_WIDTH;
}

/* The cards, or the words that there are none. */
static GtkWidget *cards_of(HeartsSummaryRow *self) {
  return gtk_widget_get_visible(self->haul) ? self->haul : GTK_WIDGET(self->no_cards);
}

static void hearts_summary_row_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                       int *minimum, int *natural, int *minimum_baseline,
                                       int *natural_baseline) {
  HeartsSummaryRow *self = HEARTS_SUMMARY_ROW(widget);
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = *natural = name_left(self) + NAME_WIDTH + GAP + figures_width(self);
    return;
  }
  int above = PADDING + (is_stacked(self, for_size) ? least(self->name, orientation) : 0);
  int portraits = least(self->portraits, orientation) + 2 * PADDING;
  gtk_widget_measure(cards_of(self), orientation, -1, minimum, natural, NULL, NULL);
  *minimum = MAX(portraits, above + *minimum);
  *natural = MAX(portraits, above + *natural + PADDING);
}

/* `x` counts from the side where a line of text begins. */
static void place(HeartsSummaryRow *self, gpointer child, int x, int y, int width, int height) {
  if (gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL)
    x = gtk_widget_get_width(GTK_WIDGET(self)) - x - width;
  gtk_widget_size_allocate(child, &(GtkAllocation){x, y, width, height}, -1);
}

static void hearts_summary_row_size_allocate(GtkWidget *widget, int width, int height,
                                             int baseline) {
  HeartsSummaryRow *self = HEARTS_SUMMARY_ROW(widget);
  int left = name_left(self), figures = width - figures_width(self);
  place(self, self->portraits, 0, 0, left - GAP, height);
  if (is_stacked(self, width)) {
    int line = least(self->name, GTK_ORIENTATION_VERTICAL);
    place(self, self->name, left, PADDING, figures - GAP - left, line);
    place(self, self->figures, figures, PADDING, width - figures, line);
    place(self, cards_of(self), left, PADDING + line, width - left, height - PADDING - line);
    return;
  }
  int cards = left + name_width_beside_cards(self) + GAP;
  int top = cards_of(self) == self->haul ? PADDING : 0;
  place(self, self->name, left, 0, cards - GAP - left, height);
  place(self, self->figures, figures, 0, width - figures, height);
  place(self, cards_of(self), cards, top, figures - cards, height - top);
}

static GtkSizeRequestMode hearts_summary_row_get_request_mode(GtkWidget *widget) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void hearts_summary_row_dispose(GObject *object) {
  for (GtkWidget *child; (child = gtk_widget_get_last_child(GTK_WIDGET(object)));)
    gtk_widget_unparent(child);
  G_OBJECT_CLASS(hearts_summary_row_parent_class)->dispose(object);
}

static void hearts_summary_row_class_init(HeartsSummaryRowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = hearts_summary_row_dispose;
  widget_class->measure = hearts_summary_row_measure;
  widget_class->size_allocate = hearts_summary_row_size_allocate;
  widget_class->get_request_mode = hearts_summary_row_get_request_mode;
  gtk_widget_class_set_css_name(widget_class, "summaryrow");
  g_type_ensure(HEARTS_TYPE_FIGURE);
  g_type_ensure(HEARTS_TYPE_HAUL);
  HEARTS_TEMPLATE(class, "summary-row.ui");
  HEARTS_BIND(class, HeartsSummaryRow, portraits);
  HEARTS_BIND(class, HeartsSummaryRow, portrait);
  HEARTS_BIND(class, HeartsSummaryRow, partner);
  HEARTS_BIND(class, HeartsSummaryRow, name);
  HEARTS_BIND(class, HeartsSummaryRow, haul);
  HEARTS_BIND(class, HeartsSummaryRow, no_cards);
  HEARTS_BIND(class, HeartsSummaryRow, figures);
  HEARTS_BIND(class, HeartsSummaryRow, score);
  HEARTS_BIND(class, HeartsSummaryRow, total);
}

static void hearts_summary_row_init(HeartsSummaryRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

HeartsSummaryRow *hearts_summary_row_new(GtkSizeGroup *scores, GtkSizeGroup *totals) {
  HeartsSummaryRow *self = g_object_new(HEARTS_TYPE_SUMMARY_ROW, NULL);
  gtk_size_group_add_widget(scores, GTK_WIDGET(self->score));
  gtk_size_group_add_widget(totals, GTK_WIDGET(self->total));
  return self;
}
