#include "ui/learn/puzzle-card.h"

#include "ui/learn/card-fan.h"
#include "ui/template.h"

typedef struct {
  GtkWidget *button, *bar, *count;
} Step;

struct _HeartsPuzzleCard {
  GtkBox parent_instance;
  GtkWidget *emblem;
  GtkLabel *title, *status;
  GtkBox *buttons;
  int theme;
  Step steps[HEARTS_N_DIFFICULTIES];
};

G_DEFINE_FINAL_TYPE(HeartsPuzzleCard, hearts_puzzle_card, GTK_TYPE_BOX)

/* Those of the matching lessons. */
static const char *const emblems[HEARTS_N_THEMES] = {
    [HEARTS_THEME_VOID] = "JD,QD,KD",  [HEARTS_THEME_GUARD] = "5S,QS",
    [HEARTS_THEME_FLUSH] = "3S,7S,JS", [HEARTS_THEME_LOW] = "2D,3C",
    [HEARTS_THEME_LAST] = "AD",        [HEARTS_THEME_PASSED] = "QS,KS",
    [HEARTS_THEME_COUNT] = "2D,3D",    [HEARTS_THEME_STOP] = "AH",
    [HEARTS_THEME_SHOOT] = "QH,KH,AH", [HEARTS_THEME_SCORE] = "KC,QS",
};

char *hearts_puzzle_count_text(HeartsPuzzleCount count) {
  /* Translators: the puzzles that are solved, and all of them. */
  return g_strdup_printf(ngettext("%d of %d solved", "%d of %d solved", count.solved), count.solved,
                         count.total);
}

static void show_step(HeartsPuzzleCard *self, HeartsDifficulty difficulty,
                      HeartsPuzzleCount count) {
  const Step *step = &self->steps[difficulty];
  g_autofree char *solved = hearts_puzzle_count_text(count);
  g_autofree char *name = g_strjoin(", ", gtk_label_get_text(self->title),
                                    hearts_difficulty_title(difficulty), solved, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(step->button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                 -1);
  hearts_label_take(GTK_LABEL(step->count), g_strdup_printf("%d/%d", count.solved, count.total));
  gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(step->bar),
                                (double)count.solved / MAX(1, count.total));
  gtk_widget_set_visible(step->button, count.total > 0);
}

void hearts_puzzle_card_show(HeartsPuzzleCard *self, GPtrArray *puzzles, HeartsProgress *progress) {
  HeartsPuzzleSet set = {self->theme, HEARTS_ANY};
  hearts_label_take(self->status,
                    hearts_puzzle_count_text(hearts_puzzles_count(puzzles, progress, set)));
  for (set.difficulty = 0; set.difficulty < HEARTS_N_DIFFICULTIES; set.difficulty++)
    show_step(self, set.difficulty, hearts_puzzles_count(puzzles, progress, set));
}

static void add_step(HeartsPuzzleCard *self, HeartsDifficulty difficulty) {
  Step *step = &self->steps[difficulty];
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
  step->bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "accessible-role",
                           GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  step->count =
      g_object_new(GTK_TYPE_LABEL, "css-classes", (const char *[]){"caption", NULL}, NULL);
  step->button = g_object_new(GTK_TYPE_BUTTON, "child", box, "action-target",
                              g_variant_new("(ii)", self->theme, difficulty), "action-name",
                              "win.puzzles", NULL);
  gtk_box_append(box, gtk_label_new(hearts_difficulty_title(difficulty)));
  gtk_box_append(box, step->bar);
  gtk_box_append(box, step->count);
  gtk_box_append(self->buttons, step->button);
}

static void hearts_puzzle_card_class_init(HeartsPuzzleCardClass *class) {
  g_type_ensure(HEARTS_TYPE_CARD_FAN);
  HEARTS_TEMPLATE(class, "learn/puzzle-card.ui");
  HEARTS_BIND(class, HeartsPuzzleCard, emblem);
  HEARTS_BIND(class, HeartsPuzzleCard, title);
  HEARTS_BIND(class, HeartsPuzzleCard, status);
  HEARTS_BIND(class, HeartsPuzzleCard, buttons);
}

static void hearts_puzzle_card_init(HeartsPuzzleCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *hearts_puzzle_card_new(int theme) {
  HeartsPuzzleCard *self = g_object_new(HEARTS_TYPE_PUZZLE_CARD, NULL);
  self->theme = theme;
  gtk_label_set_text(self->title,
                     theme == HEARTS_ANY ? _("All Themes") : hearts_theme_title(theme));
  g_object_set(self->emblem, "cards", theme == HEARTS_ANY ? "JC,QS,KH" : emblems[theme], NULL);
  for (HeartsDifficulty difficulty = 0; difficulty < HEARTS_N_DIFFICULTIES; difficulty++)
    add_step(self, difficulty);
  return GTK_WIDGET(self);
}
