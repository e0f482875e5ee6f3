#include "config.h"

#include "app/preload.h"

#include "app/window.h"
#include "ui/art.h"

/* The harbor needs the display, and is best begun before libadwaita reads its styles. But a newer
 * GtkApplication has to open the display itself, after it has given the portals its id. */
static const gboolean OPENS_DISPLAY_EARLY = !GTK_CHECK_VERSION(4, 18, 0);

/* On X11 a window's icon is rendered when it is set. */
enum {
  ICON_DELAY_MS = 500
};

void hearts_preload_begin(void) {
  hearts_art();
  if (OPENS_DISPLAY_EARLY) {
    gtk_init();
    hearts_window_expect();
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
    hearts_window_expect();
  g_timeout_add_once(ICON_DELAY_MS, set_icon, NULL);
}
