#include "ui/statistics/bars.h"

#include "ui/speech.h"

enum {
  COLUMN_NAME,
  COLUMN_BAR,
  COLUMN_FIGURE,
  N_COLUMNS
};

void hearts_bars_add(GtkGrid *grid, int count) {
  for (int row = 0; row < count; row++) {
    GtkWidget *cells[N_COLUMNS] = {
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
        g_object_new(GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
        g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, NULL)};
    gtk_widget_add_css_class(cells[COLUMN_FIGURE], "numeric");
    for (int column = 0; column < N_COLUMNS; column++)
      gtk_grid_attach(grid, cells[column], column, row, 1, 1);
  }
}

static GtkLabel *label_at(GtkGrid *grid, int column, int row) {
  return GTK_LABEL(gtk_grid_get_child_at(grid, column, row));
}

void hearts_bars_show(GtkGrid *grid, int index, const char *name, int part, int whole,
                      const char *figure) {
  for (int column = 0; column < N_COLUMNS; column++)
    gtk_widget_set_visible(gtk_grid_get_child_at(grid, column, index), name != NULL);
  gtk_label_set_label(label_at(grid, COLUMN_NAME, index), name ? name : "");
  gtk_label_set_label(label_at(grid, COLUMN_FIGURE, index), figure);
  gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(gtk_grid_get_child_at(grid, COLUMN_BAR, index)),
                                whole ? (double)part / whole : 0);
}

void hearts_bars_describe(GtkGrid *grid, GtkWidget *card) {
  g_autoptr(GString) words = g_string_new(NULL);
  for (int row = 0; label_at(grid, COLUMN_NAME, row); row++) {
    const char *name = gtk_label_get_label(label_at(grid, COLUMN_NAME, row));
    if (*name)
      g_string_append_printf(words, "%s: %s. ", name,
                             gtk_label_get_label(label_at(grid, COLUMN_FIGURE, row)));
  }
  hearts_describe(card, words->str);
}
