#include "ui/coach/review-page.h"

#include "ui/coach/board.h"
#include "ui/coach/review-graph.h"
#include "ui/coach/tiles.h"
#include "ui/coach/verdict-panel.h"
#include "ui/speaker.h"
#include "ui/table/layout.h"
#include "ui/template.h"
#include "ui/zoom.h"

struct _HeartsReviewPage {
  GtkWidget parent_instance;
  HeartsReview *review;
  char *names[HEARTS_N_SEATS];
  HeartsSeat seat;
  int moment;
  gboolean told; /* whether this moment's verdict has been spoken */
  GSimpleActionGroup *actions;

  HeartsBoard *board;
  HeartsChart *chart;
  HeartsVerdictPanel *verdict;
  GtkWidget *bar, *scroller, *stop, *costliest, *report;
  GtkProgressBar *progress;
  GtkBox *seats, *overview;
};

G_DEFINE_FINAL_TYPE(HeartsReviewPage, hearts_review_page, GTK_TYPE_WIDGET)

static guint retry_signal, copy_signal;

static HeartsNames names_of(HeartsReviewPage *self) {
  return (HeartsNames)self->names;
}

static GSimpleAction *action_of(HeartsReviewPage *self, const char *name) {
  return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->actions), name));
}

static void show_progress(HeartsReviewPage *self, const HeartsReport *report, gboolean pending) {
  gboolean stopped = hearts_review_get_stopped(self->review);
  gboolean busy = report->progress < 1;
  const char *name = stopped ? _("Resume the Analysis") : _("Stop the Analysis");
  gtk_progress_bar_set_fraction(self->progress, report->progress);
  gtk_widget_set_visible(GTK_WIDGET(self->progress), busy);
  gtk_widget_set_visible(self->stop, busy || (stopped && pending));
  g_object_set(self->stop, "tooltip-text", name, "icon-name",
               stopped ? "media-playback-start-symbolic" : "media-playback-stop-symbolic", NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->stop), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                 -1);
  g_simple_action_set_enabled(action_of(self, "stop"), gtk_widget_get_visible(self->stop));
}

static void refresh(HeartsReviewPage *self) {
  HeartsMoment moment = hearts_moment_of(self->review, self->moment);
  HeartsReport report = hearts_review_get_report(self->review, self->seat);
  gboolean stopped = hearts_review_get_stopped(self->review);
  hearts_board_show(self->board, &moment, names_of(self));
  hearts_verdict_panel_show(self->verdict, &moment, names_of(self), stopped);
  hearts_review_graph_show(self->chart, self->review, self->seat, self->moment);
  hearts_report_row_show(self->report, &report);
  show_progress(self, &report, !moment.verdict);
  g_simple_action_set_enabled(action_of(self, "costliest"), report.costliest >= 0);
  if (!self->told && (moment.verdict || stopped) && gtk_widget_get_mapped(GTK_WIDGET(self))) {
    g_autofree char *words = hearts_moment_narrate(&moment, names_of(self));
    hearts_speak(GTK_WIDGET(self), words);
    self->told = TRUE;
  }
}

static void go_to(HeartsReviewPage *self, int moment) {
  self->moment = CLAMP(moment, 0, hearts_review_get_n_moments(self->review) - 1);
  self->told = FALSE;
  hearts_review_want(self->review, self->seat, self->moment);
  refresh(self);
}

/* The followed seat's next real choice after `from`, either way; or the end of the hand. */
static int find_choice(HeartsReviewPage *self, int from, int step) {
  int moment = from + step;
  while (moment >= 0 && moment < hearts_review_get_n_moments(self->review) &&
         !(hearts_review_get_action(self->review, moment)->seat == self->seat &&
           hearts_review_is_choice(self->review, moment)))
    moment += step;
  return moment;
}

static void on_move(GSimpleAction *action, GVariant *parameter, gpointer data) {
  HeartsReviewPage *self = data;
  int by = CLAMP(g_variant_get_int32(parameter), -HEARTS_MAX_ACTIONS, HEARTS_MAX_ACTIONS);
  gboolean to_choice = action == action_of(self, "choice");
  go_to(self, to_choice ? find_choice(self, self->moment, by < 0 ? -1 : 1) : self->moment + by);
}

static void on_costliest(GSimpleAction *action, GVariant *parameter, gpointer data) {
  HeartsReviewPage *self = data;
  go_to(self, hearts_review_get_report(self->review, self->seat).costliest);
}

static void on_follow(GSimpleAction *action, GVariant *state, gpointer data) {
  HeartsReviewPage *self = data;
  self->seat = hearts_seat_after(g_variant_get_int32(state), 0);
  g_simple_action_set_state(action, state);
  int ahead = find_choice(self, self->moment - 1, 1);
  gboolean found = ahead < hearts_review_get_n_moments(self->review);
  go_to(self, found ? ahead : find_choice(self, self->moment, -1));
}

static void on_stop(GSimpleAction *action, GVariant *parameter, gpointer data) {
  HeartsReviewPage *self = data;
  hearts_review_set_stopped(self->review, !hearts_review_get_stopped(self->review));
}

static void on_retry(GSimpleAction *action, GVariant *parameter, gpointer data) {
  HeartsReviewPage *self = data;
  g_signal_emit(self, retry_signal, 0, action == action_of(self, "replay") ? 0 : self->moment);
}

static void on_copy(GSimpleAction *action, GVariant *parameter, gpointer self) {
  g_signal_emit(self, copy_signal, 0);
}

static void on_picked(HeartsReviewPage *self, double x) {
  go_to(self, hearts_review_graph_moment_at(self->review, self->seat, x));
}

static void hearts_review_page_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                       int *minimum, int *natural, int *minimum_baseline,
                                       int *natural_baseline) {
  *minimum = *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL ? HEARTS_TABLE_MIN_WIDTH : HEARTS_TABLE_MIN_HEIGHT;
}

/* Gives a part the next `height` of a column, and returns what is left. */
static graphene_rect_t stack(gpointer part, graphene_rect_t column, int height, int gap) {
  hearts_allocate_zoomed(
      part, &GRAPHENE_RECT_INIT(column.origin.x, column.origin.y, column.size.width, height), 1);
  column.origin.y += height + gap;
  column.size.height -= height + gap;
  return column;
}

/* The words go beside the board if there is room, and otherwise under it. */
static void hearts_review_page_size_allocate(GtkWidget *widget, int width, int height,
                                             int baseline) {
  HeartsReviewPage *self = HEARTS_REVIEW_PAGE(widget);
  gboolean beside = width >= 720 && width > height;
  int side = beside ? CLAMP(0.3 * width, 350, 460) : 0, gap = beside ? 12 : 5, bar = 36;
  int graph = beside ? MAX(110, height / 5) : height * 0.13;
  int board = beside ? height - graph - bar - 4 * gap : MIN(height * 0.45, 0.72 * width);
  graphene_rect_t column =
      GRAPHENE_RECT_INIT(gap, gap, width - side - (beside ? 1 : 2) * gap, height - gap);
  gtk_widget_set_visible(self->costliest, column.size.width >= 480);
  column = stack(self->board, column, board, gap);
  column = stack(self->chart, column, graph, 0);
  stack(self->progress, column, gap, 0);
  column.origin.y += gap;
  column = stack(self->bar, column, bar, 2);
  float top = beside ? 0 : column.origin.y;
  stack(self->scroller,
        GRAPHENE_RECT_INIT(beside ? width - side : 0, top, beside ? side : width, 0), height - top,
        0);
}

/* A seat that was only being looked at is not worked on once the page is gone. */
static void hearts_review_page_dispose(GObject *object) {
  HeartsReviewPage *self = HEARTS_REVIEW_PAGE(object);
  if (self->review)
    hearts_review_want(self->review, HEARTS_SOUTH, -1);
  for (GtkWidget *child; (child = gtk_widget_get_last_child(GTK_WIDGET(self)));)
    gtk_widget_unparent(child);
  g_clear_object(&self->review);
  g_clear_object(&self->actions);
  HEARTS_FOR_EACH_SEAT (seat)
    g_clear_pointer(&self->names[seat], g_free);
  G_OBJECT_CLASS(hearts_review_page_parent_class)->dispose(object);
}

static void bind_template(HeartsReviewPageClass *class) {
  g_type_ensure(HEARTS_TYPE_BOARD);
  g_type_ensure(HEARTS_TYPE_CHART);
  g_type_ensure(HEARTS_TYPE_VERDICT_PANEL);
  HEARTS_TEMPLATE(class, "coach/review-page.ui");
  HEARTS_BIND(class, HeartsReviewPage, board);
  HEARTS_BIND(class, HeartsReviewPage, chart);
  HEARTS_BIND(class, HeartsReviewPage, verdict);
  HEARTS_BIND(class, HeartsReviewPage, bar);
  HEARTS_BIND(class, HeartsReviewPage, scroller);
  HEARTS_BIND(class, HeartsReviewPage, stop);
  HEARTS_BIND(class, HeartsReviewPage, costliest);
  HEARTS_BIND(class, HeartsReviewPage, progress);
  HEARTS_BIND(class, HeartsReviewPage, seats);
  HEARTS_BIND(class, HeartsReviewPage, overview);
  HEARTS_CALLBACK(class, on_picked);
}

static void hearts_review_page_class_init(HeartsReviewPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = hearts_review_page_dispose;
  widget_class->measure = hearts_review_page_measure;
  widget_class->size_allocate = hearts_review_page_size_allocate;
  gtk_widget_class_set_css_name(widget_class, "review");
  bind_template(class);
  retry_signal = g_signal_new("retry", HEARTS_TYPE_REVIEW_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  copy_signal = g_signal_new("copy-code", HEARTS_TYPE_REVIEW_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                             NULL, G_TYPE_NONE, 0);
}

static void add_keys(HeartsReviewPage *self) {
  static const char *const keys[][2] = {
      {"Left", "review.step(-1)"},      {"Right", "review.step(1)"},
      {"Home", "review.step(-99)"},     {"End", "review.step(99)"},
      {"Page_Up", "review.choice(-1)"}, {"Page_Down", "review.choice(1)"},
      {"c", "review.costliest"},        {"s", "review.stop"},
      {"t", "review.play-on"},          {"r", "review.replay"},
      {"1", "review.follow(0)"},        {"2", "review.follow(1)"},
      {"3", "review.follow(2)"},        {"4", "review.follow(3)"},
  };
  GtkEventController *controller = gtk_shortcut_controller_new();
  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(keys[i][1], &name, &target, NULL);
    GtkShortcut *shortcut =
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys[i][0]), gtk_named_action_new(name));
    gtk_shortcut_set_arguments(shortcut, target);
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
  }
  gtk_widget_add_controller(GTK_WIDGET(self), controller);
}

static void hearts_review_page_init(HeartsReviewPage *self) {
  static const GActionEntry entries[] = {
      {"step", on_move, "i"},      {"choice", on_move, "i"}, {"follow", NULL, "i", "0", on_follow},
      {"costliest", on_costliest}, {"stop", on_stop},        {"play-on", on_retry},
      {"replay", on_retry},        {"copy-code", on_copy},
  };
  self->actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                  self);
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_insert_action_group(GTK_WIDGET(self), "review", G_ACTION_GROUP(self->actions));
  self->report = hearts_report_row_new();
  gtk_box_append(self->overview, self->report);
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self->chart), "pointer");
  g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
  add_keys(self);
}

GtkWidget *hearts_review_page_new(HeartsReview *review, HeartsNames names) {
  HeartsReviewPage *self = g_object_new(HEARTS_TYPE_REVIEW_PAGE, NULL);
  self->review = g_object_ref(review);
  HEARTS_FOR_EACH_SEAT (seat) {
    self->names[seat] = g_strdup(names[seat]);
    GtkWidget *button = gtk_toggle_button_new_with_label(names[seat]);
    gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))),
                            PANGO_ELLIPSIZE_END);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", seat);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "review.follow");
    gtk_box_append(self->seats, button);
  }
  hearts_review_set_stopped(review, FALSE);
  g_signal_connect_object(review, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  go_to(self, find_choice(self, -1, 1));
  return GTK_WIDGET(self);
}

HeartsReview *hearts_review_page_get_review(HeartsReviewPage *self) {
  return self->review;
}

int hearts_review_page_get_moment(HeartsReviewPage *self) {
  return self->moment;
}
