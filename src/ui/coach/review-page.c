#include "ui/coach/review-page.h"

#include "coach/example.h"
#include "ui/coach/board.h"
#include "ui/coach/page-layout.h"
#include "ui/coach/review-graph.h"
#include "ui/coach/tiles.h"
#include "ui/coach/verdict-panel.h"
#include "ui/coach/words.h"
#include "ui/speech.h"
#include "ui/template.h"
#include "ui/zoom.h"

struct _HeartsReviewPage {
  GtkWidget parent_instance;
  HeartsReview *review;
  char *names[HEARTS_MAX_SEATS];
  HeartsSeat seat;
  int moment;
  gboolean opening; /* it will go to the moment that mattered, as the player has not moved yet */
  gboolean told;    /* whether this moment's verdict has been spoken */
  GSimpleActionGroup *actions;

  HeartsBoard *board;
  HeartsChart *chart;
  HeartsVerdictPanel *verdict;
  GtkWidget *bar, *scroller, *stop, *costliest, *report;
  GtkLabel *headline, *highlight;
  GtkProgressBar *progress;
  GtkBox *seats, *overview;
};

G_DEFINE_FINAL_TYPE(HeartsReviewPage, hearts_review_page, GTK_TYPE_WIDGET)

static guint retry_signal, show_me_signal, copy_signal;

static HeartsNames names_of(HeartsReviewPage *self) {
  return (HeartsNames)self->names;
}

static const HeartsShape *shape_of(HeartsReviewPage *self) {
  return hearts_hand_shape(&hearts_review_get_hand(self->review)->hand);
}

static GSimpleAction *action_of(HeartsReviewPage *self, const char *name) {
  return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->actions), name));
}

static void show_progress(HeartsReviewPage *self, const HeartsHandReport *report,
                          gboolean pending) {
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

/* While passing, the hands are shown as they were dealt. */
static HeartsBoardPosition position_of(const HeartsMoment *moment) {
  HeartsView view = *hearts_moment_view(moment);
  HeartsBoardPosition position = {hearts_view_shape(&view),
                                  moment->own,
                                  view.seat,
                                  .passing = moment->action.kind == HEARTS_ACTION_PASS,
                                  .chosen = moment->action.cards,
                                  .grade = moment->verdict ? moment->verdict->grade
                                                           : HEARTS_GRADE_FORCED,
                                  .starred = moment->advised,
                                  .shaded = view.held & ~hearts_view_legal(&view)};
  HEARTS_FOR_EACH_SEAT (seat, position.shape) {
    const HeartsView *own = &moment->before.views[seat];
    position.hands[seat] = position.passing ? own->dealt : own->held & ~position.chosen;
  }
  hearts_board_position_count_points(&position, &view.tricks);
  if (position.passing)
    return position;
  position.n_plays = hearts_tricks_position(&view.tricks) + 1;
  hearts_view_play_unchecked(&view, hearts_cards_lowest(position.chosen));
  memcpy(position.trick, view.plays + view.tricks.count - position.n_plays,
         position.n_plays * sizeof *view.plays);
  position.winning = view.tricks.winning;
  return position;
}

static void show_summary(HeartsReviewPage *self) {
  hearts_label_take(self->headline, hearts_words_hand_headline(self->review));
  hearts_label_take_cards(self->highlight, hearts_words_hand_highlight(self->review));
  gtk_widget_set_visible(GTK_WIDGET(self->highlight), *gtk_label_get_text(self->highlight));
}

/* Once the hand is graded: goes to the moment that mattered, and has the summary spoken. */
static void finish_opening(HeartsReviewPage *self) {
  HeartsHandReport report = hearts_review_get_report(self->review, self->seat);
  if (!self->opening || !report.graded || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  self->opening = FALSE;
  if (report.costliest >= 0 || report.find >= 0)
    self->moment = report.costliest >= 0 ? report.costliest : report.find;
  hearts_speak(GTK_WIDGET(self), gtk_label_get_text(self->headline));
  hearts_speak(GTK_WIDGET(self), gtk_label_get_text(self->highlight));
}

static void refresh(HeartsReviewPage *self) {
  show_summary(self);
  finish_opening(self);
  HeartsMoment moment = hearts_moment_of(self->review, self->moment);
  HeartsHandReport report = hearts_review_get_report(self->review, self->seat);
  gboolean stopped = hearts_review_get_stopped(self->review);
  HeartsBoardPosition position = position_of(&moment);
  hearts_board_show(self->board, &position, names_of(self));
  hearts_verdict_panel_show(self->verdict, &moment, names_of(self), stopped);
  hearts_review_graph_show(self->chart, self->review, self->seat, self->moment);
  hearts_report_row_show(self->report, &report);
  show_progress(self, &report, !moment.verdict);
  g_simple_action_set_enabled(action_of(self, "costliest"), report.costliest >= 0);
  g_simple_action_set_enabled(action_of(self, "show-me"), hearts_moment_contrast(&moment) != 0);
  if (!self->told && !self->opening && (moment.verdict || stopped) &&
      gtk_widget_get_mapped(GTK_WIDGET(self))) {
    g_autofree char *words = hearts_moment_narrate(&moment, names_of(self));
    hearts_speak(GTK_WIDGET(self), words);
    self->told = TRUE;
  }
}

static void go_to(HeartsReviewPage *self, int moment) {
  self->moment = CLAMP(moment, 0, hearts_review_get_n_moments(self->review) - 1);
  self->told = self->opening = FALSE;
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
  HeartsSeat seat = g_variant_get_int32(state);
  if (seat < 0 || seat >= shape_of(self)->n_seats)
    return;
  self->seat = seat;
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

static void on_show_me(GSimpleAction *action, GVariant *parameter, gpointer data) {
  HeartsReviewPage *self = data;
  HeartsMoment moment = hearts_moment_of(self->review, self->moment);
  HeartsExample example =
      hearts_example_find(hearts_review_get_search(self->review), &moment.verdict->analysis,
                          hearts_moment_contrast(&moment));
  g_signal_emit(self, show_me_signal, 0, &example);
}

static void on_copy(GSimpleAction *action, GVariant *parameter, gpointer self) {
  g_signal_emit(self, copy_signal, 0);
}

static void on_picked(HeartsReviewPage *self, double x) {
  go_to(self, hearts_review_graph_moment_at(self->review, self->seat, x));
}

/* Gives a part the next `height` of a column, and returns what is left. */
static graphene_rect_t stack(gpointer part, graphene_rect_t column, int height) {
  hearts_allocate_zoomed(
      part, &GRAPHENE_RECT_INIT(column.origin.x, column.origin.y, column.size.width, height), 1);
  column.origin.y += height;
  column.size.height -= height;
  return column;
}

/* In a short, narrow window the graph gives its room to the words. */
static void hearts_review_page_size_allocate(GtkWidget *widget, int width, int height,
                                             int baseline) {
  HeartsReviewPage *self = HEARTS_REVIEW_PAGE(widget);
  gboolean wide = hearts_page_layout_is_wide(width, height);
  int graph = wide ? MAX(110, height / 5) : height < 680 ? 0 : height * 0.13;
  int progress = wide ? 12 : 5, bar = 36;
  HeartsPageLayout layout =
      hearts_page_layout_new(shape_of(self)->n_seats, width, height, graph + progress + bar);
  gtk_widget_set_visible(self->costliest, layout.controls.size.width >= 480);
  gtk_widget_set_child_visible(GTK_WIDGET(self->chart), graph > 0);
  hearts_allocate_zoomed(self->board, &layout.board, 1);
  hearts_allocate_zoomed(self->scroller, &layout.words, 1);
  graphene_rect_t column = graph ? stack(self->chart, layout.controls, graph) : layout.controls;
  stack(self->bar, stack(self->progress, column, progress), bar);
}

/* A seat that was only being looked at is not worked on once the page is gone. */
static void hearts_review_page_dispose(GObject *object) {
  HeartsReviewPage *self = HEARTS_REVIEW_PAGE(object);
  if (self->review)
    hearts_review_want(self->review, hearts_review_get_own_seat(self->review), -1);
  for (GtkWidget *child; (child = gtk_widget_get_last_child(GTK_WIDGET(self)));)
    gtk_widget_unparent(child);
  g_clear_object(&self->review);
  g_clear_object(&self->actions);
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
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
  HEARTS_BIND(class, HeartsReviewPage, headline);
  HEARTS_BIND(class, HeartsReviewPage, highlight);
  HEARTS_BIND(class, HeartsReviewPage, seats);
  HEARTS_BIND(class, HeartsReviewPage, overview);
  HEARTS_CALLBACK(class, on_picked);
}

static void hearts_review_page_class_init(HeartsReviewPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = hearts_review_page_dispose;
  widget_class->measure = hearts_page_layout_measure;
  widget_class->size_allocate = hearts_review_page_size_allocate;
  gtk_widget_class_set_css_name(widget_class, "review");
  bind_template(class);
  retry_signal = g_signal_new("retry", HEARTS_TYPE_REVIEW_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  show_me_signal = g_signal_new("show-me", HEARTS_TYPE_REVIEW_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  copy_signal = g_signal_new("copy-code", HEARTS_TYPE_REVIEW_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                             NULL, G_TYPE_NONE, 0);
}

static void add_keys(HeartsReviewPage *self) {
  static const char *const keys[][2] = {
      {"Left", "review.step(-1)"},
      {"Right", "review.step(1)"},
      {"Home", "review.step(-99)"},
      {"End", "review.step(99)"},
      {"Page_Up", "review.choice(-1)"},
      {"Page_Down", "review.choice(1)"},
      {"c", "review.costliest"},
      {"m", "review.show-me"},
      {"s", "review.stop"},
      {"t", "review.play-on"},
      {"r", "review.replay"},
      {"1", "review.follow(0)"},
      {"2", "review.follow(1)"},
      {"3", "review.follow(2)"},
      {"4", "review.follow(3)"},
      {"5", "review.follow(4)"},
      {"6", "review.follow(5)"},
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
      {"replay", on_retry},        {"copy-code", on_copy},   {"show-me", on_show_me},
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
  self->seat = hearts_review_get_own_seat(review);
  g_simple_action_set_state(action_of(self, "follow"), g_variant_new_int32(self->seat));
  HEARTS_FOR_EACH_SEAT (seat, shape_of(self)) {
    self->names[seat] = g_strdup(names[seat]);
    GtkWidget *button = gtk_toggle_button_new_with_label(names[seat]);
    gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))),
                            PANGO_ELLIPSIZE_END);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", seat);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "review.follow");
    gtk_box_append(self->seats, button);
  }
  hearts_review_set_stopped(review, FALSE);
  g_signal_connect_object(review, "notify", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  go_to(self, find_choice(self, -1, 1));
  self->opening = TRUE;
  return GTK_WIDGET(self);
}

void hearts_review_page_go_to(HeartsReviewPage *self, int moment) {
  go_to(self, moment);
}

HeartsReview *hearts_review_page_get_review(HeartsReviewPage *self) {
  return self->review;
}

int hearts_review_page_get_moment(HeartsReviewPage *self) {
  return self->moment;
}

void hearts_review_page_set_presence(HeartsReviewPage *self, const HeartsPresence *presence) {
  hearts_board_set_presence(self->board, presence);
}

void hearts_review_page_forbid_retry(HeartsReviewPage *self) {
  g_simple_action_set_enabled(action_of(self, "play-on"), FALSE);
  g_simple_action_set_enabled(action_of(self, "replay"), FALSE);
}
