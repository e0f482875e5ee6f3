/* Shorthand for widgets that have a GtkBuilder template in data/ui. */
#pragma once

#include "config.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define HEARTS_TEMPLATE(class, file)                                                               \
  gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(class), HEARTS_RESOURCES "/ui"      \
                                                                                        "/" file)

#define HEARTS_BIND(class, Type, member)                                                           \
  gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(class), Type, member)

#define HEARTS_CALLBACK(class, function)                                                           \
  gtk_widget_class_bind_template_callback(GTK_WIDGET_CLASS(class), function)

static inline void hearts_widget_set_class(gpointer widget, const char *name, gboolean set) {
  if (set)
    gtk_widget_add_css_class(widget, name);
  else
    gtk_widget_remove_css_class(widget, name);
}

/* Sets a label to `text`, which it frees. */
static inline void hearts_label_take(GtkLabel *label, char *text) {
  gtk_label_set_label(label, text);
  g_free(text);
}

/* Makes `parent` the parent of a dialog, and keeps the dialog no larger than it. */
static inline void hearts_dialog_fit(GtkWindow *dialog, GtkWindow *parent) {
  int width = 0;
  int height = 0;
  gtk_window_set_transient_for(dialog, parent);
  gtk_window_get_default_size(dialog, &width, &height);
  gtk_window_set_default_size(dialog, MIN(width, gtk_widget_get_width(GTK_WIDGET(parent))),
                              MIN(height, gtk_widget_get_height(GTK_WIDGET(parent))));
}
