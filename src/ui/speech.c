#include "ui/speech.h"

#include "coach/sentence.h"

/* A screen reader stops talking when the focus moves, so the first words wait for it to settle.
 * After that, sentences gather while the last ones are being said, at about 200 words a minute. */
enum {
  SETTLE_MS = 400,
  MS_PER_CHARACTER = 55,
  LONGEST_WAIT_MS = 6000
};

static const char speaker_key[] = "hearts-speaker";
static const char description_key[] = "hearts-description";

typedef struct {
  GtkWindow *window;
  GString *waiting;
  char *unheard; /* the last words, if they were said while another window was in front */
  guint timer;
  gboolean introduced;
  GtkWidget *borrowed; /* weak: the focused widget, while it lacks its own description */
} Speaker;

static void set_description(GtkWidget *widget, const char *text) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 text ? text : "", -1);
}

static void give_back(Speaker *speaker) {
  if (speaker->borrowed)
    set_description(speaker->borrowed,
                    g_object_get_data(G_OBJECT(speaker->borrowed), description_key));
  g_clear_weak_pointer(&speaker->borrowed);
}

static void announce(Speaker *speaker, const char *text) {
#if GTK_CHECK_VERSION(4, 14, 0)
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  GtkAccessible *window = GTK_ACCESSIBLE(speaker->window);
  g_autoptr(GObject) context = G_OBJECT(gtk_accessible_get_at_context(window));
  /* Without an accessibility bus GTK falls back on its test context, which crashes on this call. */
  if (context && !g_str_equal(G_OBJECT_TYPE_NAME(context), "GtkTestATContext"))
    gtk_accessible_announce(window, text, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
#else
  /* Before that call, a screen reader notices only a change to the widget with the focus. */
  GtkWidget *focus = gtk_window_get_focus(speaker->window);
  g_set_weak_pointer(&speaker->borrowed, focus);
  if (focus) {
    set_description(focus, ""); /* so that the same words twice are a change too */
    set_description(focus, text);
  }
#endif
}

static void wake(Speaker *speaker);

/* Before 4.14, GTK does not tell the screen reader of the first focus, so this sets it again. */
static gboolean introduce_focus(Speaker *speaker) {
  GtkWidget *focus = gtk_window_get_focus(speaker->window);
  if (GTK_CHECK_VERSION(4, 14, 0) || speaker->introduced || !focus ||
      !gtk_window_is_active(speaker->window))
    return FALSE;
  gtk_window_set_focus(speaker->window, NULL);
  gtk_window_set_focus(speaker->window, focus);
  return speaker->introduced = TRUE;
}

static gboolean say_what_waits(gpointer data) {
  Speaker *speaker = data;
  speaker->timer = 0;
  if (introduce_focus(speaker)) {
    wake(speaker);
  } else if (speaker->waiting->len) {
    announce(speaker, speaker->waiting->str);
    guint wait = MS_PER_CHARACTER * g_utf8_strlen(speaker->waiting->str, -1);
    speaker->timer = g_timeout_add(MIN(wait, LONGEST_WAIT_MS), say_what_waits, speaker);
    g_free(speaker->unheard);
    speaker->unheard =
        gtk_window_is_active(speaker->window) ? NULL : g_strdup(speaker->waiting->str);
    g_string_truncate(speaker->waiting, 0);
  } else {
    give_back(speaker);
  }
  return G_SOURCE_REMOVE;
}

static void wake(Speaker *speaker) {
  if (!speaker->timer)
    speaker->timer = g_timeout_add(SETTLE_MS, say_what_waits, speaker);
}

/* A key or a move of the focus silences the screen reader, so nothing need wait for old words. */
static gboolean on_silenced(Speaker *speaker) {
  if (speaker->timer) {
    g_clear_handle_id(&speaker->timer, g_source_remove);
    wake(speaker);
  }
  return GDK_EVENT_PROPAGATE;
}

static void on_focus_moved(Speaker *speaker) {
  speaker->introduced |= gtk_window_is_active(speaker->window);
  give_back(speaker);
  on_silenced(speaker);
}

static void on_active_changed(Speaker *speaker) {
  g_autofree char *unheard = g_steal_pointer(&speaker->unheard);
  on_silenced(speaker);
  if (!speaker->waiting->len)
    hearts_speak(GTK_WIDGET(speaker->window), unheard);
}

static void speaker_free(gpointer data) {
  Speaker *speaker = data;
  g_clear_handle_id(&speaker->timer, g_source_remove);
  g_clear_weak_pointer(&speaker->borrowed);
  g_string_free(speaker->waiting, TRUE);
  g_free(speaker->unheard);
  g_free(speaker);
}

static Speaker *speaker_of(GtkWindow *window) {
  Speaker *speaker = g_object_get_data(G_OBJECT(window), speaker_key);
  if (!speaker) {
    speaker = g_memdup2(&(Speaker){window, g_string_new(NULL)}, sizeof *speaker);
    g_object_set_data_full(G_OBJECT(window), speaker_key, speaker, speaker_free);
    g_signal_connect_swapped(window, "notify::focus-widget", G_CALLBACK(on_focus_moved), speaker);
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(on_active_changed), speaker);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_silenced), speaker);
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
  }
  return speaker;
}

void hearts_speak(GtkWidget *widget, const char *text) {
  GtkRoot *root = gtk_widget_get_root(widget);
  if (!GTK_IS_WINDOW(root) || !text || !*text)
    return;
  Speaker *speaker = speaker_of(GTK_WINDOW(root));
  g_autofree char *spoken = hearts_sentence_spoken(text);
  g_string_append_printf(speaker->waiting, "%s%s%s", speaker->waiting->len ? " " : "", spoken,
                         strchr(".!?", text[strlen(text) - 1]) ? "" : ".");
  wake(speaker);
}

void hearts_describe(GtkWidget *widget, const char *description) {
  if (g_strcmp0(g_object_get_data(G_OBJECT(widget), description_key), description) == 0)
    return;
  g_object_set_data_full(G_OBJECT(widget), description_key, g_strdup(description), g_free);
  if (!gtk_widget_is_focus(widget)) {
    set_description(widget, description);
    return;
  }
  /* A screen reader speaks any change to the focused widget, so this one waits until the queued
   * text has been said. */
  Speaker *speaker = speaker_of(GTK_WINDOW(gtk_widget_get_root(widget)));
  g_set_weak_pointer(&speaker->borrowed, widget);
  wake(speaker);
}
