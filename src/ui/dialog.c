#include "config.h"

#include "ui/dialog.h"

#include <glib/gi18n.h>

AdwMessageDialog *hearts_dialog_new(gpointer parent, const char *heading, const char *body) {
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, body));
  adw_message_dialog_add_response(dialog, "close", _("_Cancel"));
  adw_message_dialog_set_default_response(dialog, "close");
  return dialog;
}

void hearts_dialog_add(AdwMessageDialog *dialog, const char *label,
                       AdwResponseAppearance appearance, GCallback callback, gpointer owner) {
  gboolean destructive = appearance == ADW_RESPONSE_DESTRUCTIVE;
  const char *response = destructive ? "discard" : "accept";
  adw_message_dialog_add_response(dialog, response, label);
  adw_message_dialog_set_response_appearance(dialog, response, appearance);
  if (appearance == ADW_RESPONSE_SUGGESTED)
    adw_message_dialog_set_default_response(dialog, response);
  g_signal_connect_object(dialog, destructive ? "response::discard" : "response::accept", callback,
                          owner, G_CONNECT_SWAPPED);
}

/* Runs at the parent's first frame, so that the dialog comes up above it. */
static gboolean present_later(GtkWidget *parent, GdkFrameClock *clock, gpointer dialog) {
  gtk_window_present(dialog);
  return G_SOURCE_REMOVE;
}

void hearts_dialog_present(AdwMessageDialog *dialog) {
  GtkWidget *parent = GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(dialog)));
  if (!parent || gtk_widget_get_visible(parent))
    gtk_window_present(GTK_WINDOW(dialog));
  else
    gtk_widget_add_tick_callback(parent, present_later, g_object_ref(dialog), g_object_unref);
}

void hearts_dialog_tell(gpointer parent, const char *heading, const char *body) {
  AdwMessageDialog *dialog = hearts_dialog_new(parent, heading, body);
  adw_message_dialog_set_response_label(dialog, "close", _("_Close"));
  hearts_dialog_present(dialog);
}
