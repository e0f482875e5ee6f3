#include "ui/coach/beliefs-grid.h"

#include "coach/sentence.h"
#include "ui/coach/words.h"
#include "ui/speech.h"
#include "ui/template.h"

enum {
  NAME,
  QUEEN,
  FIRST_SUIT,
  N_COLUMNS = FIRST_SUIT + HEARTS_N_SUITS,
  /* From this percentage on, a figure stands out. */
  LIKELY = 50
};

struct _HeartsBeliefsGrid {
  GtkGrid parent_instance;
  GtkLabel *cells[HEARTS_MAX_SEATS][N_COLUMNS]; /* the headings, then the other seats in turn */
};

G_DEFINE_FINAL_TYPE(HeartsBeliefsGrid, hearts_beliefs_grid, GTK_TYPE_GRID)

static const struct {
  const char *heading, *spoken;
} columns[N_COLUMNS] = {
    /* Translators: these five are very narrow column headings, each with what a screen reader says
       for a cell under it: a player's name, then a percentage. */
    [QUEEN] = {N_("Has Q♠"), N_("{name} has Q♠: {chance}.")},
    {N_("No ♣"), N_("{name} has no clubs: {chance}.")},
    {N_("No ♦"), N_("{name} has no diamonds: {chance}.")},
    {N_("No ♠"), N_("{name} has no spades: {chance}.")},
    {N_("No ♥"), N_("{name} has no hearts: {chance}.")},
};

static void show_cell(GtkLabel *cell, int column, int percent, const char *name, GString *words) {
  g_autofree char *chance = hearts_words_figure(percent, HEARTS_UNIT_PERCENT);
  gtk_label_set_text(cell, percent ? chance : "–");
  hearts_widget_set_class(cell, "likely", percent >= LIKELY);
  if (percent)
    hearts_sentence_append(
        words, hearts_sentence_fill(_(columns[column].spoken), "name", name, "chance", chance));
}

void hearts_beliefs_grid_show(HeartsBeliefsGrid *self, const HeartsAnalysis *analysis,
                              HeartsNames names) {
  const HeartsBeliefs *beliefs = &analysis->beliefs;
  g_autoptr(GString) words = g_string_new(NULL);
  const HeartsShape *shape = hearts_view_shape(&analysis->view);
  for (int row = 1; row < HEARTS_MAX_SEATS; row++)
    for (int column = 0; column < N_COLUMNS; column++)
      gtk_widget_set_visible(GTK_WIDGET(self->cells[row][column]), row < shape->n_seats);
  for (int row = 1; row < shape->n_seats; row++) {
    HeartsSeat seat = hearts_seat_after(shape, analysis->view.seat, row);
    gtk_label_set_text(self->cells[row][NAME], names[seat]);
    for (int column = QUEEN; column < N_COLUMNS; column++)
      show_cell(self->cells[row][column], column,
                column == QUEEN ? beliefs->queen[seat] : beliefs->voids[seat][column - FIRST_SUIT],
                names[seat], words);
  }
  g_autofree char *spoken = hearts_sentence_spoken(words->str);
  hearts_describe(GTK_WIDGET(self), spoken);
}

static void hearts_beliefs_grid_class_init(HeartsBeliefsGridClass *class) {
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "beliefs");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void hearts_beliefs_grid_init(HeartsBeliefsGrid *self) {
  g_object_set(self, "focusable", TRUE, "column-homogeneous", TRUE, "row-spacing", 3,
               "column-spacing", 3, NULL);
  for (int row = 0; row < HEARTS_MAX_SEATS; row++) {
    for (int column = 0; column < N_COLUMNS; column++) {
      GtkLabel *cell = self->cells[row][column] =
          g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign",
                       column == NAME ? 0.0 : 0.5, NULL);
      hearts_widget_set_class(cell, "caption", row == 0);
      if (row == 0 && column != NAME)
        hearts_label_take_cards(cell, g_strdup(_(columns[column].heading)));
      gtk_grid_attach(GTK_GRID(self), GTK_WIDGET(cell), column, row, 1, 1);
    }
  }
}
