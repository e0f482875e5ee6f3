#include "ui/statistics/focus-bin.h"

G_DEFINE_TYPE(HeartsFocusBin, hearts_focus_bin, ADW_TYPE_BIN)

/* A newer AdwBin hands the focus only to its child, so this goes back to any widget's way. */
static void hearts_focus_bin_class_init(HeartsFocusBinClass *class) {
  GtkWidgetClass *plain = g_type_class_peek(GTK_TYPE_WIDGET);
  GTK_WIDGET_CLASS(class)->focus = plain->focus;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void hearts_focus_bin_init(HeartsFocusBin *self) {
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}
