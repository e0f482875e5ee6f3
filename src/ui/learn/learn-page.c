#include "ui/learn/learn-page.h"

#include "ui/learn/card-fan.h"
#include "ui/template.h"

struct _HeartsLearnPage {
  AdwBin parent_instance;
  GtkLabel *progress, *next_label;
  GtkProgressBar *bar;
  GtkWidget *next;
  GtkBox *sections; /* a heading and a grid of tiles for each */
  GtkFlowBox *grid; /* of the section being filled */
  int n_tiles;      /* in it so far */
};

G_DEFINE_FINAL_TYPE(HeartsLearnPage, hearts_learn_page, ADW_TYPE_BIN)

static guint fill_signal;

void hearts_learn_page_set_banner(HeartsLearnPage *self, int done, int total, const char *label,
                                  const char *action) {
  hearts_label_take(
      self->progress,
      g_strdup_printf(
          /* Translators: the lessons that are finished, and all of them. */
          ngettext("%d of %d lesson finished", "%d of %d lessons finished", total), done, total));
  gtk_progress_bar_set_fraction(self->bar, (double)done / total);
  gtk_label_set_text(self->next_label, label);
  hearts_button_set_action(self->next, action);
  gtk_widget_set_visible(self->next, action != NULL);
}

static void drop_spare_tiles(HeartsLearnPage *self) {
  GtkFlowBoxChild *spare = NULL;
  while (self->grid && (spare = gtk_flow_box_get_child_at_index(self->grid, self->n_tiles)))
    gtk_flow_box_remove(self->grid, GTK_WIDGET(spare));
}

static GtkWidget *find_next_heading(HeartsLearnPage *self) {
  return self->grid ? gtk_widget_get_next_sibling(GTK_WIDGET(self->grid))
                    : gtk_widget_get_first_child(GTK_WIDGET(self->sections));
}

static void append_section(HeartsLearnPage *self) {
  gtk_box_append(self->sections,
                 g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_HEADING, "css-classes",
                              (const char *[]){"title-3", NULL}, NULL));
  gtk_box_append(self->sections,
                 g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                              "homogeneous", TRUE, "max-children-per-line", 3, NULL));
}

void hearts_learn_page_add_section(HeartsLearnPage *self, const char *title) {
  drop_spare_tiles(self);
  if (!find_next_heading(self))
    append_section(self);
  GtkWidget *heading = find_next_heading(self);
  gtk_label_set_text(GTK_LABEL(heading), title);
  self->grid = GTK_FLOW_BOX(gtk_widget_get_next_sibling(heading));
  self->n_tiles = 0;
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->grid), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                 -1);
}

void hearts_learn_page_add_tile(HeartsLearnPage *self, const HeartsTile *tile) {
  GtkFlowBoxChild *cell = gtk_flow_box_get_child_at_index(self->grid, self->n_tiles++);
  if (!cell) {
    cell = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "child",
                        g_object_new(HEARTS_TYPE_TILE_BUTTON, NULL), NULL);
    gtk_flow_box_append(self->grid, GTK_WIDGET(cell));
  }
  hearts_tile_button_show(HEARTS_TILE_BUTTON(gtk_flow_box_child_get_child(cell)), tile);
}

static void hearts_learn_page_map(GtkWidget *widget) {
  HeartsLearnPage *self = HEARTS_LEARN_PAGE(widget);
  self->grid = NULL;
  g_signal_emit(self, fill_signal, 0);
  drop_spare_tiles(self);
  for (GtkWidget *spare; (spare = find_next_heading(self));)
    gtk_box_remove(self->sections, spare);
  GTK_WIDGET_CLASS(hearts_learn_page_parent_class)->map(widget);
}

static void hearts_learn_page_class_init(HeartsLearnPageClass *class) {
  GTK_WIDGET_CLASS(class)->map = hearts_learn_page_map;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "learn");
  fill_signal = g_signal_new("fill", HEARTS_TYPE_LEARN_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 0);
  g_type_ensure(HEARTS_TYPE_CARD_FAN);
  HEARTS_TEMPLATE(class, "learn/learn-page.ui");
  HEARTS_BIND(class, HeartsLearnPage, progress);
  HEARTS_BIND(class, HeartsLearnPage, bar);
  HEARTS_BIND(class, HeartsLearnPage, next);
  HEARTS_BIND(class, HeartsLearnPage, next_label);
  HEARTS_BIND(class, HeartsLearnPage, sections);
}

static void hearts_learn_page_init(HeartsLearnPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
