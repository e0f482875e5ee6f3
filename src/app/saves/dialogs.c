#include "app/saves/private.h"

AdwMessageDialog *hearts_saves_dialog_new(HeartsSaves *self, const char *heading,
                                          const char *body) {
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(self->window), heading, body));
  adw_message_dialog_add_response(dialog, "close", _("_Cancel"));
  adw_message_dialog_set_default_response(dialog, "close");
  return dialog;
}

void hearts_saves_dialog_add(HeartsSaves *self, AdwMessageDialog *dialog, const char *label,
                             AdwResponseAppearance appearance, GCallback callback) {
  gboolean destructive = appearance == ADW_RESPONSE_DESTRUCTIVE;
  const char *response = destructive ? "discard" : "accept";
  adw_message_dialog_add_response(dialog, response, label);
  adw_message_dialog_set_response_appearance(dialog, response, appearance);
  if (appearance == ADW_RESPONSE_SUGGESTED)
    adw_message_dialog_set_default_response(dialog, response);
  g_signal_connect_object(dialog, destructive ? "response::discard" : "response::accept", callback,
                          self, G_CONNECT_SWAPPED);
}

/* At the window's first frame, so that the dialog comes up above it. */
static gboolean present_later(GtkWidget *window, GdkFrameClock *clock, gpointer dialog) {
  gtk_window_present(dialog);
  return G_SOURCE_REMOVE;
}

void hearts_saves_dialog_present(HeartsSaves *self, AdwMessageDialog *dialog) {
  if (gtk_widget_get_visible(GTK_WIDGET(self->window)))
    gtk_window_present(GTK_WINDOW(dialog));
  else
    gtk_widget_add_tick_callback(GTK_WIDGET(self->window), present_later, g_object_ref(dialog),
                                 g_object_unref);
}

void hearts_saves_tell(HeartsSaves *self, const char *heading, const char *body) {
  AdwMessageDialog *dialog = hearts_saves_dialog_new(self, heading, body);
  adw_message_dialog_set_response_label(dialog, "close", _("_Close"));
  hearts_saves_dialog_present(self, dialog);
}
