#include "ui/help/shortcuts-window.h"

#include "ui/help/reader.h"
#include "ui/template.h"

GtkWindow *hearts_shortcuts_window_new(GtkWindow *parent, HeartsGame *game) {
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource(HEARTS_RESOURCES "/ui/help/shortcuts-window.ui");
  GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
  GtkWidget *reader = hearts_help_reader_new("shortcuts", game);
  adw_bin_set_child(ADW_BIN(gtk_builder_get_object(builder, "page")), reader);
  hearts_dialog_fit(window, parent);
  gtk_widget_child_focus(reader, GTK_DIR_TAB_FORWARD);
  return window;
}
