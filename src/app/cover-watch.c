#include "app/cover-watch.h"

#include "app/window.h"

struct _HeartsCoverWatch {
  GObject parent_instance;
  GtkWindow *window;
  gulong map_hook;
  int count;
  GtkWidget *focus_before_menu; /* weak */
};

G_DEFINE_FINAL_TYPE(HeartsCoverWatch, hearts_cover_watch, G_TYPE_OBJECT)

static GParamSpec *covered_property;

static void add_to_count(HeartsCoverWatch *self, int change) {
  gboolean was_covered = self->count > 0;
  self->count += change;
  if (was_covered != (self->count > 0))
    g_object_notify_by_pspec(G_OBJECT(self), covered_property);
}

static gboolean can_return_focus(HeartsCoverWatch *self) {
  return self->focus_before_menu && gtk_widget_get_mapped(self->focus_before_menu);
}

/* Newer GTK ends the closing of a menu by giving the focus to its button. */
static gboolean take_focus_from_button(gpointer data) {
  HeartsCoverWatch *self = data;
  if (self->count || !can_return_focus(self))
    return G_SOURCE_REMOVE;
  GtkWidget *focus = gtk_window_get_focus(self->window);
  if (focus && gtk_widget_get_ancestor(focus, GTK_TYPE_MENU_BUTTON))
    gtk_widget_grab_focus(self->focus_before_menu);
  return G_SOURCE_REMOVE;
}

static void on_unmap(HeartsCoverWatch *self, GtkWidget *cover) {
  g_signal_handlers_disconnect_by_func(cover, on_unmap, self);
  add_to_count(self, -1);
  if (self->count || !can_return_focus(self))
    return;
  gtk_widget_grab_focus(self->focus_before_menu);
  g_idle_add_full(G_PRIORITY_HIGH, take_focus_from_button, g_object_ref(self), g_object_unref);
}

void hearts_cover_watch_add(HeartsCoverWatch *self, GtkWidget *cover) {
  g_signal_connect_object(cover, "unmap", G_CALLBACK(on_unmap), self, G_CONNECT_SWAPPED);
  add_to_count(self, 1);
}

static gboolean on_any_map(GSignalInvocationHint *hint, guint count, const GValue *values,
                           gpointer data) {
  HeartsCoverWatch *self = data;
  gpointer widget = g_value_get_object(&values[0]);
  gboolean menu = GTK_IS_POPOVER(widget);
  gboolean dialog = GTK_IS_WINDOW(widget) && widget != self->window;
  if (!(menu || dialog) || GTK_WINDOW(hearts_window_find(widget)) != self->window)
    return TRUE;
  if (!self->count)
    g_set_weak_pointer(&self->focus_before_menu, menu ? gtk_window_get_focus(self->window) : NULL);
  hearts_cover_watch_add(self, widget);
  return TRUE;
}

static void hearts_cover_watch_get_property(GObject *object, guint id, GValue *value,
                                            GParamSpec *spec) {
  g_value_set_boolean(value, HEARTS_COVER_WATCH(object)->count > 0);
}

static void hearts_cover_watch_finalize(GObject *object) {
  HeartsCoverWatch *self = HEARTS_COVER_WATCH(object);
  g_signal_remove_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), self->map_hook);
  g_clear_weak_pointer(&self->focus_before_menu);
  G_OBJECT_CLASS(hearts_cover_watch_parent_class)->finalize(object);
}

static void hearts_cover_watch_class_init(HeartsCoverWatchClass *class) {
  G_OBJECT_CLASS(class)->get_property = hearts_cover_watch_get_property;
  G_OBJECT_CLASS(class)->finalize = hearts_cover_watch_finalize;
  covered_property =
      g_param_spec_boolean("covered", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property(G_OBJECT_CLASS(class), 1, covered_property);
}

static void hearts_cover_watch_init(HeartsCoverWatch *self) {}

HeartsCoverWatch *hearts_cover_watch_new(GtkWindow *window) {
  HeartsCoverWatch *self = g_object_new(HEARTS_TYPE_COVER_WATCH, NULL);
  self->window = window;
  self->map_hook = g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0,
                                              on_any_map, self, NULL);
  return self;
}
