#include "ui/learn/stars.h"

#include "ui/template.h"

char *hearts_stars_describe(int stars) {
  /* Translators: spoken by a screen reader; %d is 1, 2 or 3. */
  return g_strdup_printf(_("%d of 3 stars"), stars);
}

void hearts_stars_show(GtkLabel *label, int stars) {
  static const char *const rows[] = {"", "★☆☆", "★★☆", "★★★"};
  g_autofree char *words = hearts_stars_describe(stars);
  gtk_label_set_text(label, rows[stars]);
  gtk_widget_set_visible(GTK_WIDGET(label), stars > 0);
  gtk_accessible_update_property(GTK_ACCESSIBLE(label), GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
}
