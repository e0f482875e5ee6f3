#include "ui/learn/puzzles-page.h"

#include "ui/learn/puzzle-card.h"
#include "ui/template.h"

struct _HeartsPuzzlesPage {
  AdwBin parent_instance;
  GtkFlowBox *grid;
  GPtrArray *puzzles;
  HeartsProgress *progress;
};

G_DEFINE_FINAL_TYPE(HeartsPuzzlesPage, hearts_puzzles_page, ADW_TYPE_BIN)

static void hearts_puzzles_page_map(GtkWidget *widget) {
  HeartsPuzzlesPage *self = HEARTS_PUZZLES_PAGE(widget);
  GtkFlowBoxChild *cell;
  for (int i = 0; (cell = gtk_flow_box_get_child_at_index(self->grid, i)); i++)
    hearts_puzzle_card_show(HEARTS_PUZZLE_CARD(gtk_flow_box_child_get_child(cell)), self->puzzles,
                            self->progress);
  GTK_WIDGET_CLASS(hearts_puzzles_page_parent_class)->map(widget);
}

static void hearts_puzzles_page_finalize(GObject *object) {
  HeartsPuzzlesPage *self = HEARTS_PUZZLES_PAGE(object);
  g_clear_pointer(&self->puzzles, g_ptr_array_unref);
  g_clear_object(&self->progress);
  G_OBJECT_CLASS(hearts_puzzles_page_parent_class)->finalize(object);
}

static void hearts_puzzles_page_class_init(HeartsPuzzlesPageClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_puzzles_page_finalize;
  GTK_WIDGET_CLASS(class)->map = hearts_puzzles_page_map;
  HEARTS_TEMPLATE(class, "learn/puzzles-page.ui");
  HEARTS_BIND(class, HeartsPuzzlesPage, grid);
}

static void hearts_puzzles_page_init(HeartsPuzzlesPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int theme = HEARTS_ANY; theme < HEARTS_N_THEMES; theme++)
    gtk_flow_box_append(self->grid, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE,
                                                 "child", hearts_puzzle_card_new(theme), NULL));
}

GtkWidget *hearts_puzzles_page_new(GPtrArray *puzzles, HeartsProgress *progress) {
  HeartsPuzzlesPage *self = g_object_new(HEARTS_TYPE_PUZZLES_PAGE, NULL);
  self->puzzles = g_ptr_array_ref(puzzles);
  self->progress = g_object_ref(progress);
  return GTK_WIDGET(self);
}
