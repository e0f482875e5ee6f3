/* For the start-up benchmark: prints the time of a window's first frame, and exits. */
#pragma once

#include <gtk/gtk.h>

static inline void test_report_frame(void) {
  gdk_display_sync(gdk_display_get_default());
  g_print("%" G_GINT64_FORMAT "\n", g_get_monotonic_time());
  _exit(0);
}

static inline void test_watch_frames(GtkWidget *window) {
  g_signal_connect_after(gtk_widget_get_frame_clock(window), "after-paint", test_report_frame,
                         NULL);
}

static inline void test_watch_window(GtkApplication *application, GtkWindow *window) {
  g_signal_connect_after(window, "realize", G_CALLBACK(test_watch_frames), NULL);
}

static inline int test_time_first_frame(gpointer application, char **argv) {
  g_signal_connect(application, "window-added", G_CALLBACK(test_watch_window), NULL);
  return g_application_run(application, 1, argv);
}
