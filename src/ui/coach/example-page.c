#include "ui/coach/example-page.h"

#include "coach/facts.h"
#include "coach/sentence.h"
#include "rules/names.h"
#include "rules/score.h"
#include "ui/coach/board.h"
#include "ui/coach/page-layout.h"
#include "ui/coach/words.h"
#include "ui/speech.h"
#include "ui/template.h"
#include "ui/words.h"
#include "ui/zoom.h"

enum {
  TRICK_MILLISECONDS = 1300
};

struct _HeartsExamplePage {
  GtkWidget parent_instance;
  HeartsExample example;
  HeartsSeat own;
  char *names[HEARTS_MAX_SEATS];
  int line; /* 0 after the worse choice, 1 after the best */
  guint timer;
  gboolean stepping; /* the selection is being moved by the page, not by the player */

  HeartsBoard *board;
  GtkWidget *side;
  GtkToggleButton *worse, *better;
  GtkListBox *tricks;
  GtkAdjustment *scroll;
};

G_DEFINE_FINAL_TYPE(HeartsExamplePage, hearts_example_page, GTK_TYPE_WIDGET)

static int count_tricks(const HeartsLine *line) {
  return line->n_plays / line->start.shape->n_seats - hearts_tricks_finished(&line->start);
}

/* The board once trick number `index` of a line lies on it, counting from the choice's. */
static HeartsBoardPosition position_at(HeartsExamplePage *self, int index) {
  const HeartsLine *line = &self->example.lines[self->line];
  HeartsTricks tricks = line->start;
  int n_seats = tricks.shape->n_seats, first = (hearts_tricks_finished(&tricks) + index) * n_seats;
  while (tricks.count < first + n_seats)
    hearts_tricks_play(&tricks, line->plays[tricks.count].card);
  HeartsBoardPosition position = {tricks.shape, self->own, tricks.winner, .n_plays = n_seats,
                                  .winning = tricks.winning};
  memcpy(position.trick, line->plays + first, n_seats * sizeof *position.trick);
  HEARTS_FOR_EACH_SEAT (seat, tricks.shape)
    position.hands[seat] = line->hands[seat] & ~tricks.played;
  hearts_board_position_count_points(&position, &tricks);
  return position;
}

static GtkWidget *trick_row_new(HeartsExamplePage *self, int index) {
  HeartsBoardPosition position = position_at(self, index);
  g_autoptr(GString) cards = g_string_new(NULL);
  int points = 0;
  for (const HeartsPlay *play = position.trick; play < position.trick + position.n_plays; play++) {
    hearts_sentence_append(cards, g_strdup(hearts_card_label(play->card)));
    points += position.shape->points[play->card];
  }
  g_autofree char *number = hearts_words_number(points);
  const char *name = self->names[position.lit];
  g_autofree char *taker =
      points ? g_strdup_printf("%s %s%s", name, points > 0 ? "+" : "", number) : g_strdup(name);
  GtkLabel *played = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, NULL);
  hearts_label_take_cards(played, g_strdup(cards->str));
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  g_autofree char *stage = g_strdup_printf(
      "%d", hearts_tricks_finished(&self->example.lines[self->line].start) + index + 1);
  gtk_box_append(GTK_BOX(line),
                 g_object_new(GTK_TYPE_LABEL, "label", stage, "width-chars", 2, "xalign", 0.0,
                              "css-classes", (const char *[]){"dim-label", NULL}, NULL));
  gtk_box_append(GTK_BOX(line), GTK_WIDGET(played));
  gtk_box_append(GTK_BOX(line), g_object_new(GTK_TYPE_LABEL, "label", taker, "ellipsize",
                                             PANGO_ELLIPSIZE_START, NULL));
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, NULL);
  hearts_widget_set_class(row, "costly",
                          points > 0 && hearts_facts_is_ours(&self->example.view, position.lit));
  g_autofree char *words = hearts_sentence_fill(
      /* Translators: spoken by a screen reader; a trick's cards, a name or “You”, and a number. */
      _("{cards}. Taken by: {name}. Points: {points}"), "cards", cards->str, "name", name, "points",
      number);
  g_autofree char *spoken = hearts_sentence_spoken(words);
  gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
  return row;
}

static void select_trick(HeartsExamplePage *self, int index) {
  GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->tricks, index);
  graphene_rect_t bounds;
  self->stepping = TRUE;
  gtk_list_box_select_row(self->tricks, row);
  self->stepping = FALSE;
  if (gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(self->tricks), &bounds))
    gtk_adjustment_clamp_page(self->scroll, bounds.origin.y,
                              bounds.origin.y + bounds.size.height + 12);
}

static void show_line(HeartsExamplePage *self, int line) {
  self->line = line;
  self->stepping = TRUE;
  gtk_toggle_button_set_active(line ? self->better : self->worse, TRUE);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->tricks, 0));)
    gtk_list_box_remove(self->tricks, GTK_WIDGET(row));
  for (int i = 0; i < count_tricks(&self->example.lines[line]); i++)
    gtk_list_box_append(self->tricks, trick_row_new(self, i));
  select_trick(self, 0);
}

static void stop(HeartsExamplePage *self) {
  g_clear_handle_id(&self->timer, g_source_remove);
}

static gboolean step(gpointer data) {
  HeartsExamplePage *self = data;
  int next = gtk_list_box_row_get_index(gtk_list_box_get_selected_row(self->tricks)) + 1;
  if (next < count_tricks(&self->example.lines[self->line]))
    select_trick(self, next);
  else if (self->line == 0)
    show_line(self, 1);
  else
    stop(self);
  return G_SOURCE_CONTINUE;
}

static void on_trick_selected(HeartsExamplePage *self, GtkListBoxRow *row) {
  if (!self->stepping)
    stop(self);
  if (!row)
    return;
  HeartsBoardPosition position = position_at(self, gtk_list_box_row_get_index(row));
  hearts_board_show(self->board, &position, (HeartsNames)self->names);
}

static void on_line_clicked(HeartsExamplePage *self, GtkToggleButton *button) {
  stop(self);
  show_line(self, button == self->better);
}

static char *describe_result(HeartsExamplePage *self, const HeartsLine *line) {
  if (line->shooters && hearts_facts_partnered(line->start.shape))
    /* Translators: a side is two partners. */
    return g_strdup(line->shooters & HEARTS_SEAT(self->own) ? _("Your side shoots the moon")
                                                            : _("The other side shoots the moon"));
  HeartsSeat seat = line->shooters ? hearts_seats_first(line->shooters) : self->example.view.seat;
  g_autofree char *score = hearts_words_number(line->scores[seat]);
  const char *pattern =
      !line->shooters
          /* Translators: in these four, {name} is a player and {score} is a number. */
          ? (seat == self->own ? _("You score {score}") : _("{name} scores {score}"))
          : (seat == self->own ? _("You shoot the moon") : _("{name} shoots the moon"));
  return hearts_sentence_fill(pattern, "name", self->names[seat], "score", score);
}

/* What the line does to the match, for the seat that chose; or NULL if that goes on. */
static const char *describe_match(const HeartsView *view, const HeartsLine *line) {
  int totals[HEARTS_MAX_SEATS];
  hearts_score_totals(&view->stakes, line->scores, totals);
  HeartsSeats winners =
      view->stakes.in_match ? hearts_score_winners(&view->stakes.rules, totals) : 0;
  return !winners                            ? NULL
         : winners & HEARTS_SEAT(view->seat) ? _("The match is won")
                                             : _("The match is lost");
}

/* Labels a line's button, and adds its words to `spoken`. */
static void label_line(HeartsExamplePage *self, int index, GString *spoken) {
  const HeartsLine *line = &self->example.lines[index];
  GtkWidget *button = GTK_WIDGET(index ? self->better : self->worse);
  g_autofree char *cards = hearts_cards_label(line->cards);
  /* Translators: %s is one card, or three that are passed. */
  g_autofree char *title = g_strdup_printf(_("After %s"), cards);
  g_autofree char *result = describe_result(self, line);
  g_autofree char *text =
      g_strjoin("\n", title, result, describe_match(&self->example.view, line), NULL);
  hearts_label_take_cards(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), g_strdup(text));
  g_autofree char *sentences =
      g_strjoin(". ", title, result, describe_match(&self->example.view, line), NULL);
  g_autofree char *words = hearts_sentence_spoken(sentences);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
  hearts_sentence_append(spoken, g_strconcat(words, ".", NULL));
}

static void on_map(HeartsExamplePage *self) {
  g_autoptr(GString) spoken =
      g_string_new(_("An example: one way that the hidden cards could lie."));
  label_line(self, 0, spoken);
  label_line(self, 1, spoken);
  hearts_speak(GTK_WIDGET(self), spoken->str);
  show_line(self, 0);
  self->timer = g_timeout_add(TRICK_MILLISECONDS, step, self);
}

static void hearts_example_page_size_allocate(GtkWidget *widget, int width, int height,
                                              int baseline) {
  HeartsExamplePage *self = HEARTS_EXAMPLE_PAGE(widget);
  HeartsPageLayout layout =
      hearts_page_layout_new(hearts_view_shape(&self->example.view)->n_seats, width, height, 0);
  hearts_allocate_zoomed(self->board, &layout.board, 1);
  hearts_allocate_zoomed(self->side, &layout.words, 1);
}

static void hearts_example_page_dispose(GObject *object) {
  HeartsExamplePage *self = HEARTS_EXAMPLE_PAGE(object);
  stop(self);
  gtk_widget_dispose_template(GTK_WIDGET(self), HEARTS_TYPE_EXAMPLE_PAGE);
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
    g_clear_pointer(&self->names[seat], g_free);
  G_OBJECT_CLASS(hearts_example_page_parent_class)->dispose(object);
}

static void hearts_example_page_class_init(HeartsExamplePageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = hearts_example_page_dispose;
  widget_class->measure = hearts_page_layout_measure;
  widget_class->size_allocate = hearts_example_page_size_allocate;
  gtk_widget_class_set_css_name(widget_class, "review");
  g_type_ensure(HEARTS_TYPE_BOARD);
  HEARTS_TEMPLATE(class, "coach/example-page.ui");
  HEARTS_BIND(class, HeartsExamplePage, board);
  HEARTS_BIND(class, HeartsExamplePage, side);
  HEARTS_BIND(class, HeartsExamplePage, worse);
  HEARTS_BIND(class, HeartsExamplePage, better);
  HEARTS_BIND(class, HeartsExamplePage, tricks);
  HEARTS_BIND(class, HeartsExamplePage, scroll);
  HEARTS_CALLBACK(class, on_line_clicked);
  HEARTS_CALLBACK(class, on_trick_selected);
}

static void hearts_example_page_init(HeartsExamplePage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *hearts_example_page_new(const HeartsExample *example, HeartsSeat own,
                                   HeartsNames names) {
  HeartsExamplePage *self = g_object_new(HEARTS_TYPE_EXAMPLE_PAGE, NULL);
  self->example = *example;
  self->own = own;
  HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(&example->view))
    self->names[seat] = g_strdup(names[seat]);
  g_signal_connect_after(self, "map", G_CALLBACK(on_map), NULL);
  g_signal_connect(self, "unmap", G_CALLBACK(stop), NULL);
  return GTK_WIDGET(self);
}

void hearts_example_page_set_presence(HeartsExamplePage *self, const HeartsPresence *presence) {
  hearts_board_set_presence(self->board, presence);
}
