#include "app/key-filter.h"

#include "app/shortcuts.h"

enum {
  /* Somewhat more than the usual delay before a held key starts to repeat. */
  REPEAT_DELAY_MS = 700,
  RETRY_MS = 10,
  MAX_RETRIES = 100
};

static const char filtered_key[] = "hearts-key-filter";

static gulong event_hook, map_hook;

/* The last key pressed, until it is released. GTK does not mark the presses that are repeats. */
static struct {
  guint code;
  guint32 time;
  gconstpointer surface; /* NULL once the focus has moved; only ever compared */
  gboolean repeating;
  gboolean typing; /* it was first pressed in a text field */
} held;

/* Presses that wait for a layout, oldest first. */
static struct {
  GQueue events;
  guint timer;
  int retries;
  GdkEvent *resent; /* the one being sent again, until the filter has it wait once more */
} waiting;

static gboolean is_cursor_key(guint key) {
  return (key >= GDK_KEY_Home && key <= GDK_KEY_End) ||
         (key >= GDK_KEY_KP_Home && key <= GDK_KEY_KP_End);
}

/* A release is lost if it goes to another program or to a dialog that has just closed. So after the
 * focus has moved, only a press that follows soon counts as a repeat. */
static void note_press(GdkEvent *event) {
  guint code = gdk_key_event_get_keycode(event);
  guint32 time = gdk_event_get_time(event);
  GdkSurface *surface = gdk_event_get_surface(event);
  held.repeating =
      code == held.code && (surface == held.surface || time - held.time < REPEAT_DELAY_MS);
  held.code = code;
  held.time = time;
  held.surface = surface;
}

static gboolean track_held_key(GSignalInvocationHint *hint, guint count, const GValue *values,
                               gpointer unused) {
  GdkEvent *event = g_value_peek_pointer(&values[1]);
  GdkEventType type = gdk_event_get_event_type(event);
  if (type == GDK_FOCUS_CHANGE)
    held.surface = NULL;
  else if (type == GDK_KEY_RELEASE && gdk_key_event_get_keycode(event) == held.code)
    held.code = 0;
  else if (type == GDK_KEY_PRESS && !waiting.resent)
    note_press(event);
  return TRUE;
}

static gboolean may_repeat(GdkEvent *event) {
  guint key = gdk_key_event_get_keyval(event);
  GdkModifierType modifiers = gdk_event_get_modifier_state(event);
  if (modifiers & GDK_ALT_MASK)
    return FALSE;
  if (is_cursor_key(key) || key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
    return TRUE;
  gboolean deletes = key == GDK_KEY_BackSpace || key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete;
  gboolean writes = g_unichar_isprint(gdk_keyval_to_unicode(key));
  return held.typing && (deletes || (writes && !(modifiers & GDK_CONTROL_MASK)));
}

static gboolean is_unwanted_repeat(GdkEvent *event, GtkWidget *focus) {
  if (!held.repeating)
    held.typing = GTK_IS_EDITABLE(focus);
  return held.repeating && !may_repeat(event);
}

/* It is the container around the focused widget that moves the cursor. */
static gboolean needs_layout(GdkEvent *event, GtkWidget *focus) {
  GtkWidget *container = focus ? gtk_widget_get_parent(focus) : NULL;
  return is_cursor_key(gdk_key_event_get_keyval(event)) && container &&
         gtk_widget_get_mapped(container) && gtk_widget_get_width(container) == 0;
}

/* FALSE if the press has to go on waiting. */
static gboolean resend(GdkEvent *event) {
  gboolean handled = FALSE;
  waiting.resent = event;
  g_signal_emit_by_name(gdk_event_get_surface(event), "event", event, &handled);
  return g_steal_pointer(&waiting.resent) != NULL;
}

/* A key whose widget is never laid out is dropped in the end, so that the others get through. */
static gboolean resend_waiting(gpointer unused) {
  while (!g_queue_is_empty(&waiting.events)) {
    if (!resend(g_queue_peek_head(&waiting.events)) && ++waiting.retries < MAX_RETRIES)
      return G_SOURCE_CONTINUE;
    gdk_event_unref(g_queue_pop_head(&waiting.events));
    waiting.retries = 0;
  }
  waiting.timer = 0;
  return G_SOURCE_REMOVE;
}

/* The timer's low priority lets the frame that lays the window out go first. */
static void postpone(GdkEvent *event) {
  if (g_steal_pointer(&waiting.resent))
    return;
  g_queue_push_tail(&waiting.events, gdk_event_ref(event));
  if (!waiting.timer)
    waiting.timer =
        g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, RETRY_MS, resend_waiting, NULL, NULL);
}

static gboolean is_scrolled_away(GtkWidget *widget) {
  GtkWidget *view = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;
  if (!view || !gtk_widget_get_height(widget) || !gtk_widget_compute_bounds(widget, view, &bounds))
    return FALSE;
  return bounds.origin.y + bounds.size.height <= 0 ||
         bounds.origin.y >= gtk_widget_get_height(view);
}

/* Taking the focus again scrolls to it. GTK 4.8 cannot place the menu of a control that is off the
 * screen. */
static gboolean reveal_focus(GdkEvent *event, GtkWidget *focus) {
  guint key = gdk_key_event_get_keyval(event);
  gboolean activates = key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
  gboolean opens_menu = key == GDK_KEY_Menu;
  if (!focus || !(opens_menu || (activates && !GTK_IS_EDITABLE(focus))) || !is_scrolled_away(focus))
    return FALSE;
  gtk_root_set_focus(gtk_widget_get_root(focus), NULL);
  gtk_widget_grab_focus(focus);
  return TRUE;
}

static gboolean filter_event(GtkWidget *native, GdkEvent *event) {
  if (gdk_event_get_event_type(event) != GDK_KEY_PRESS)
    return GDK_EVENT_PROPAGATE;
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(native));
  if (!waiting.resent && is_unwanted_repeat(event, focus))
    return GDK_EVENT_STOP;
  if (needs_layout(event, focus) || (waiting.timer && !waiting.resent)) {
    postpone(event);
    return GDK_EVENT_STOP;
  }
  return hearts_shortcuts_handle(native, event) || reveal_focus(event, focus);
}

/* A scroll that is still gliding would carry an open menu off the screen, where GTK 4.8 cannot
 * place it. Setting the value ends the glide. */
static void stop_scrolling(GtkWidget *menu) {
  GtkWidget *view = gtk_widget_get_ancestor(menu, GTK_TYPE_SCROLLED_WINDOW);
  GtkAdjustment *scroll =
      view ? gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(view)) : NULL;
  if (scroll)
    gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll));
}

/* While a menu is open, GTK sends keys to it without passing through its window. So windows and
 * menus each get the filter. Being added last, it runs before their own controllers. */
static gboolean add_filter(GSignalInvocationHint *hint, guint count, const GValue *values,
                           gpointer unused) {
  GObject *widget = g_value_get_object(&values[0]);
  gboolean takes_keys = GTK_IS_WINDOW(widget) ||
                        (GTK_IS_POPOVER(widget) && gtk_popover_get_autohide(GTK_POPOVER(widget)));
  if (takes_keys && GTK_IS_POPOVER(widget))
    stop_scrolling(GTK_WIDGET(widget));
  if (takes_keys && !g_object_get_data(widget, filtered_key)) {
    GtkEventController *filter = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(filter, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(filter, "event", G_CALLBACK(filter_event), widget);
    gtk_widget_add_controller(GTK_WIDGET(widget), filter);
    g_object_set_data(widget, filtered_key, filter);
  }
  return TRUE;
}

static guint find_signal(GType type, const char *name) {
  g_autoptr(GTypeClass) class = g_type_class_ref(type);
  return g_signal_lookup(name, G_TYPE_FROM_CLASS(class));
}

void hearts_key_filter_start(void) {
  event_hook = g_signal_add_emission_hook(find_signal(GDK_TYPE_SURFACE, "event"), 0, track_held_key,
                                          NULL, NULL);
  map_hook =
      g_signal_add_emission_hook(find_signal(GTK_TYPE_WIDGET, "map"), 0, add_filter, NULL, NULL);
}

void hearts_key_filter_stop(void) {
  g_signal_remove_emission_hook(find_signal(GDK_TYPE_SURFACE, "event"), event_hook);
  g_signal_remove_emission_hook(find_signal(GTK_TYPE_WIDGET, "map"), map_hook);
  g_clear_handle_id(&waiting.timer, g_source_remove);
  g_queue_clear_full(&waiting.events, (GDestroyNotify)gdk_event_unref);
  held.code = 0;
}
