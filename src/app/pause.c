#include "app/pause.h"

#include "ui/speech.h"
#include "ui/table/pause-page.h"
#include "ui/template.h"

static const char page_key[] = "hearts-pause-page";

static void toggle(HeartsWindow *window) {
  GtkWidget *page = g_object_get_data(G_OBJECT(window), page_key);
  if (!page) {
    page = g_object_ref_sink(hearts_pause_page_new());
    g_object_set_data_full(G_OBJECT(window), page_key, page, g_object_unref);
  }
  if (gtk_widget_get_mapped(page)) {
    gtk_widget_activate_action(GTK_WIDGET(window), "win.back", NULL);
    return;
  }
  hearts_window_show_page(window, page, _("Paused"));
  gtk_widget_grab_focus(page);
  hearts_speak(GTK_WIDGET(window), _("Paused"));
}

/* Friends would be kept waiting at an online table. */
static void update_action(HeartsWindow *window) {
  hearts_window_enable_action(window, "pause",
                              !hearts_game_is_online(hearts_window_get_game(window)));
}

void hearts_pause_attach(HeartsWindow *window) {
  hearts_window_add_action(window, "pause", NULL, G_CALLBACK(toggle), window);
  g_signal_connect_object(hearts_window_get_game(window), "reset", G_CALLBACK(update_action),
                          window, G_CONNECT_SWAPPED);
}
