#include "ui/help/reader.h"

#include "ui/help/example.h"
#include "ui/help/key.h"
#include "ui/help/section.h"
#include "ui/template.h"

enum {
  MARGIN = 12, /* left in view around the section that has the focus */
  STEPS_PER_PAGE = 4
};

struct _HeartsHelpReader {
  AdwBin parent_instance;
  GtkAdjustment *scroll;
  AdwClamp *column;
  GtkBuilder *content;
};

G_DEFINE_FINAL_TYPE(HeartsHelpReader, hearts_help_reader, ADW_TYPE_BIN)

static void update_sections(HeartsHelpReader *self, HeartsGame *game) {
  const HeartsSetup harbor = {hearts_rules_for_preset(HEARTS_PRESET_HARBOR)};
  for (GtkWidget *section = gtk_widget_get_first_child(adw_clamp_get_child(self->column)); section;
       section = gtk_widget_get_next_sibling(section))
    hearts_help_section_update(HEARTS_HELP_SECTION(section),
                               game ? hearts_game_get_setup(game) : &harbor);
}

/* Where the section or the button with the focus lies in the column. */
static gboolean find_focus(HeartsHelpReader *self, double *top, double *bottom) {
  GtkWidget *focus = gtk_widget_get_focus_child(adw_clamp_get_child(self->column));
  if (focus && gtk_widget_get_focus_child(focus))
    focus = gtk_widget_get_focus_child(focus);
  graphene_rect_t bounds;
  if (!focus || !gtk_widget_compute_bounds(focus, GTK_WIDGET(self->column), &bounds))
    return FALSE;
  *top = bounds.origin.y;
  *bottom = bounds.origin.y + bounds.size.height;
  return TRUE;
}

/* GtkViewport would show the end of a section that is taller than the window, not its start. */
static void show_focus(HeartsHelpReader *self) {
  double top = 0;
  double bottom = 0;
  if (find_focus(self, &top, &bottom))
    gtk_adjustment_clamp_page(self->scroll, top - MARGIN, bottom + MARGIN);
}

/* Up and Down go to the next section, but only scroll while there is more of this one to see, or
 * when it has been scrolled out of sight. */
static gboolean on_key(HeartsHelpReader *self, guint key) {
  gboolean down = key == GDK_KEY_Down || key == GDK_KEY_KP_Down;
  double top = 0;
  double bottom = 0;
  if (!(down || key == GDK_KEY_Up || key == GDK_KEY_KP_Up) || !find_focus(self, &top, &bottom))
    return FALSE;
  double start = gtk_adjustment_get_value(self->scroll);
  double page = gtk_adjustment_get_page_size(self->scroll);
  gboolean in_sight = bottom > start && top < start + page;
  if (in_sight && (down ? bottom <= start + page : top >= start))
    return gtk_widget_child_focus(GTK_WIDGET(self->column),
                                  down ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD) ||
           down;
  gtk_adjustment_set_value(self->scroll, start + (down ? page : -page) / STEPS_PER_PAGE);
  return TRUE;
}

static void scroll_focus_to_top(HeartsHelpReader *self, GdkFrameClock *clock) {
  double top = 0;
  double bottom = 0;
  g_signal_handlers_disconnect_by_func(clock, scroll_focus_to_top, self);
  if (find_focus(self, &top, &bottom))
    gtk_adjustment_set_value(self->scroll, top - MARGIN);
}

/* A new reader's sections have no places until the window is laid out, later in this frame. */
static gboolean scroll_after_layout(GtkWidget *self, GdkFrameClock *clock, gpointer unused) {
  g_signal_connect_object(clock, "layout", G_CALLBACK(scroll_focus_to_top), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
  return G_SOURCE_REMOVE;
}

void hearts_help_reader_go_to(HeartsHelpReader *self, const char *id) {
  GObject *part = gtk_builder_get_object(self->content, id);
  GtkWidget *section =
      part ? gtk_widget_get_ancestor(GTK_WIDGET(part), HEARTS_TYPE_HELP_SECTION) : NULL;
  if (section && gtk_widget_grab_focus(section))
    gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_after_layout, NULL, NULL);
}

static void hearts_help_reader_dispose(GObject *object) {
  g_clear_object(&HEARTS_HELP_READER(object)->content);
  G_OBJECT_CLASS(hearts_help_reader_parent_class)->dispose(object);
}

static void hearts_help_reader_root(GtkWidget *widget) {
  GTK_WIDGET_CLASS(hearts_help_reader_parent_class)->root(widget);
  g_signal_connect_object(gtk_widget_get_root(widget), "notify::focus-widget",
                          G_CALLBACK(show_focus), widget, G_CONNECT_SWAPPED);
}

static void hearts_help_reader_class_init(HeartsHelpReaderClass *class) {
  G_OBJECT_CLASS(class)->dispose = hearts_help_reader_dispose;
  GTK_WIDGET_CLASS(class)->root = hearts_help_reader_root;
  g_type_ensure(HEARTS_TYPE_HELP_EXAMPLE);
  g_type_ensure(HEARTS_TYPE_HELP_KEY);
  g_type_ensure(HEARTS_TYPE_HELP_SECTION);
  HEARTS_TEMPLATE(class, "help/reader.ui");
  HEARTS_BIND(class, HeartsHelpReader, scroll);
  HEARTS_BIND(class, HeartsHelpReader, column);
  HEARTS_CALLBACK(class, on_key);
}

static void hearts_help_reader_init(HeartsHelpReader *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *hearts_help_reader_new(const char *name, HeartsGame *game) {
  HeartsHelpReader *self = g_object_new(HEARTS_TYPE_HELP_READER, NULL);
  g_autofree char *path = g_strdup_printf(HEARTS_RESOURCES "/ui/help/%s.ui", name);
  self->content = gtk_builder_new_from_resource(path);
  adw_clamp_set_child(self->column, GTK_WIDGET(gtk_builder_get_object(self->content, "sections")));
  if (game)
    g_signal_connect_object(game, "reset", G_CALLBACK(update_sections), self, G_CONNECT_SWAPPED);
  update_sections(self, game);
  return GTK_WIDGET(self);
}
