#include "config.h"

#include "app/saves/quit-check.h"

#include "ui/dialog.h"

#include <glib/gi18n.h>

#define DATA_KEY "hearts-quit-check"

typedef struct {
  HeartsUnsavedFunc func;
  gpointer owner;
} Source;

typedef struct {
  GArray *sources;
  AdwMessageDialog *dialog; /* weak */
  char *accepted;           /* the loss that the player has agreed to, in the dialog's words */
} QuitCheck;

static void quit_check_free(gpointer data) {
  QuitCheck *check = data;
  g_array_unref(check->sources);
  g_clear_weak_pointer(&check->dialog);
  g_free(check->accepted);
  g_free(check);
}

static char *describe_losses(const QuitCheck *check) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < check->sources->len; i++) {
    const Source *source = &g_array_index(check->sources, Source, i);
    g_autofree char *loss = source->func(source->owner);
    if (loss)
      g_string_append_printf(text, "%s%s", text->len ? "\n\n" : "", loss);
  }
  return g_string_free(text, FALSE);
}

static void on_agreed(GtkWindow *window, const char *response, AdwMessageDialog *dialog) {
  QuitCheck *check = g_object_get_data(G_OBJECT(window), DATA_KEY);
  g_free(check->accepted);
  check->accepted = g_strdup(adw_message_dialog_get_body(dialog));
  g_clear_weak_pointer(&check->dialog);
  gtk_window_close(window);
}

static gboolean on_close_request(GtkWindow *window, QuitCheck *check) {
  if (check->dialog && gtk_widget_get_visible(GTK_WIDGET(check->dialog)))
    return GDK_EVENT_STOP;
  g_autofree char *losses = describe_losses(check);
  if (!*losses || g_strcmp0(losses, check->accepted) == 0)
    return GDK_EVENT_PROPAGATE;
  g_set_weak_pointer(&check->dialog, hearts_dialog_new(window, _("Quit Without Saving?"), losses));
  hearts_dialog_add(check->dialog, _("_Quit Anyway"), ADW_RESPONSE_DESTRUCTIVE,
                    G_CALLBACK(on_agreed), window);
  hearts_dialog_present(check->dialog);
  return GDK_EVENT_STOP;
}

void hearts_quit_check_add(GtkWindow *window, HeartsUnsavedFunc func, gpointer owner) {
  QuitCheck *check = g_object_get_data(G_OBJECT(window), DATA_KEY);
  if (!check) {
    check = g_new0(QuitCheck, 1);
    check->sources = g_array_new(FALSE, FALSE, sizeof(Source));
    g_object_set_data_full(G_OBJECT(window), DATA_KEY, check, quit_check_free);
    g_signal_connect(window, "close-request", G_CALLBACK(on_close_request), check);
  }
  g_array_append_vals(check->sources, &(Source){func, owner}, 1);
}
