#include "app/window-state.h"

#include "ui/settings.h"

#include <adwaita.h>

enum {
  LONGEST_SIDE = 16384
};

void hearts_window_state_get_size(int *width, int *height) {
  g_settings_get(hearts_settings(), "window-size", "(ii)", width, height);
  *width = CLAMP(*width, 1, LONGEST_SIDE);
  *height = CLAMP(*height, 1, LONGEST_SIDE);
}

/* The size is written once, on closing, and not at every step of a resize. */
static void save(GtkWindow *window) {
  int width = 0;
  int height = 0;
  gtk_window_get_default_size(window, &width, &height);
  g_settings_set(hearts_settings(), "window-size", "(ii)", width, height);
  g_settings_set_boolean(hearts_settings(), "window-maximized", gtk_window_is_maximized(window));
  g_settings_set_boolean(hearts_settings(), "window-dark",
                         adw_style_manager_get_dark(adw_style_manager_get_default()));
}

void hearts_window_state_restore(GtkWindow *window) {
  int width = 0;
  int height = 0;
  hearts_window_state_get_size(&width, &height);
  gtk_window_set_default_size(window, width, height);
  if (g_settings_get_boolean(hearts_settings(), "window-maximized"))
    gtk_window_maximize(window);
  g_signal_connect(window, "unmap", G_CALLBACK(save), NULL);
}
