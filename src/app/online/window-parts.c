/* What the window and its table get for online games. */
#include "app/online/private.h"
#include "app/online/status-row.h"

enum {
  CROWDED_WIDTH = 400
};

/* A narrow header has no room for it beside the hand's number. The main menu has the same. */
static void update_button(HeartsFriends *self) {
  if (!self->window)
    return;
  GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(self->window));
  gboolean crowded = surface && gdk_surface_get_width(surface) < CROWDED_WIDTH;
  gtk_widget_set_visible(self->button,
                         self->session && !(crowded && hearts_game_is_online(self->game)));
}

static void on_window_realized(HeartsFriends *self) {
  g_signal_connect_object(gtk_native_get_surface(GTK_NATIVE(self->window)), "notify::width",
                          G_CALLBACK(update_button), self, G_CONNECT_SWAPPED);
}

void hearts_friends_update_table(HeartsFriends *self) {
  HeartsTableView *table = hearts_window_get_table(self->window);
  HeartsSession *session = hearts_game_is_online(self->game) ? self->session : NULL;
  if (session && !self->phrases) {
    self->phrases = hearts_friends_new_phrase_menu(self);
    self->status_row = hearts_status_row_new(self->phrases);
    hearts_table_view_add_to_summary(table, self->status_row);
  }
  hearts_table_view_set_phrases(table, session ? self->phrases : NULL);
  update_button(self);
  if (self->status_row)
    hearts_status_row_set_session(HEARTS_STATUS_ROW(self->status_row), session);
}

/* The title is what is spoken. It would be cut in a narrow window, so a label takes its place. */
void hearts_friends_toast(HeartsFriends *self, const char *text) {
  if (!self->window)
    return;
  g_autofree char *markup = g_markup_escape_text(text, -1);
  g_autoptr(AdwToast) toast = adw_toast_new(markup);
  hearts_window_add_toast(self->window, g_object_ref(toast));
  adw_toast_set_custom_title(toast, g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE,
                                                 "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                                 "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, NULL));
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data) {
  g_autoptr(HeartsFriends) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  if (self->window && text && hearts_invitation_is_in(text))
    hearts_friends_open_link(self, text);
}

static void on_paste(HeartsFriends *self) {
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self->window)), NULL, on_pasted,
                                g_object_ref(self));
}

static void on_join(HeartsFriends *self) {
  hearts_friends_open_link(self, "");
}

void hearts_friends_add_to_window(HeartsFriends *self) {
  GtkWidget *window = GTK_WIDGET(self->window);
  hearts_window_add_action(self->window, "host", NULL, G_CALLBACK(hearts_friends_ask_to_host),
                           self);
  hearts_window_add_action(self->window, "join", NULL, G_CALLBACK(on_join), self);
  hearts_window_add_action(self->window, "paste-link", NULL, G_CALLBACK(on_paste), self);
  hearts_window_add_action(self->window, "online", NULL, G_CALLBACK(hearts_friends_show), self);
  hearts_friends_add_actions(self);

  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource(HEARTS_RESOURCES "/ui/online/window-parts.ui");
  gtk_widget_add_controller(
      window, GTK_EVENT_CONTROLLER(g_object_ref(gtk_builder_get_object(builder, "keys"))));
  self->button = GTK_WIDGET(gtk_builder_get_object(builder, "button"));
  hearts_window_add_header_widget(self->window, self->button);
  g_signal_connect_object(window, "realize", G_CALLBACK(on_window_realized), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
