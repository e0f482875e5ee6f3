#include "config.h"

#include "app/preload.h"

#include "app/window-state.h"
#include "empty-theme.h"
#include "ui/art.h"
#include "ui/settings.h"
#include "ui/table/card-art.h"

/* Rendering the table needs the display's scale, and can run while libadwaita reads its styles. But
 * a newer GtkApplication has to open the display itself, after it has given the portals its id. */
static const gboolean OPENS_DISPLAY_EARLY = !GTK_CHECK_VERSION(4, 18, 0);

/* On X11 a window's icon is rendered when it is set, so that waits until the window is up. */
enum {
  ICON_DELAY_MS = 500
};

/* Without a compositor, libadwaita draws a solid frame this wide inside the window. */
enum {
  SOLID_FRAME = 5,
  HEADER_HEIGHT = 47
};

void hearts_preload_table(gboolean night, const HeartsView *view) {
  GdkDisplay *display = gdk_display_get_default();
  g_autoptr(GdkMonitor) monitor = g_list_model_get_item(gdk_display_get_monitors(display), 0);
  int frame = gdk_display_is_composited(display) ? 0 : 2 * SOLID_FRAME;
  int width = 0;
  int height = 0;
  hearts_window_state_get_size(&width, &height);
  hearts_card_art_preload(width - frame, height - frame - HEADER_HEIGHT,
                          monitor ? gdk_monitor_get_scale_factor(monitor) : 1, night, view);
}

/* The style is not known yet, so this guesses that it is the same as last time. */
static void preload_empty_table(void) {
  hearts_preload_table(g_settings_get_boolean(hearts_settings(), "window-dark"), NULL);
}

/* GTK reads its own theme as it makes its settings, and libadwaita then throws that away, unless
 * GTK_THEME is set. So for that moment an empty file hides the theme. */
static void skip_default_theme(void) {
  if (g_getenv("GTK_THEME"))
    return;
  /* GIO registers resources at the next look-up, and GTK's must be there before ours. */
  g_resources_get_info("/org/gtk/libgtk/theme/Default/gtk.css", 0, NULL, NULL, NULL);
  hearts_empty_theme_register_resource();
  gtk_settings_get_default();
  hearts_empty_theme_unregister_resource();
}

void hearts_preload_begin(void) {
  hearts_art();
  if (OPENS_DISPLAY_EARLY) {
    gtk_init();
    preload_empty_table();
    skip_default_theme();
  }
}

/* Any thread may search a theme, and the first search reads it. */
static void read_icon_theme(GTask *task, gpointer theme, gpointer data, GCancellable *cancellable) {
  g_task_return_boolean(task, gtk_icon_theme_has_icon(theme, HEARTS_APP_ID));
}

static void set_icon(gpointer unused) {
  gtk_window_set_default_icon_name(HEARTS_APP_ID);
}

void hearts_preload_finish(void) {
  GtkIconTheme *theme = gtk_icon_theme_get_for_display(gdk_display_get_default());
  g_autoptr(GTask) task = g_task_new(theme, NULL, NULL, NULL);
  g_task_run_in_thread(task, read_icon_theme);
  if (!OPENS_DISPLAY_EARLY)
    preload_empty_table();
  g_timeout_add_once(ICON_DELAY_MS, set_icon, NULL);
}
