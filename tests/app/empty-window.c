/* The yardstick of the start-up benchmark: a libadwaita window of the game's size, with only a
 * header bar. */
#include "app/first-frame.h"

#include <adwaita.h>

static void on_activate(GtkApplication *application) {
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(content), adw_header_bar_new());
  gtk_window_present(g_object_new(ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                  "content", content, "default-width", 1180, "default-height", 780,
                                  NULL));
}

int main(int argc, char **argv) {
  AdwApplication *application = adw_application_new(NULL, G_APPLICATION_DEFAULT_FLAGS);
  g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
  return test_time_first_frame(application, argv);
}
