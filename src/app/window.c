#include "app/window.h"

#include "app/page-stack.h"
#include "rules/names.h"
#include "ui/help/help.h"
#include "ui/help/shortcuts-window.h"
#include "ui/pages/preferences.h"
#include "ui/pages/scores-page.h"
#include "ui/settings.h"
#include "ui/speaker.h"
#include "ui/table/card-layer.h"
#include "ui/template.h"

struct _HeartsWindow {
  AdwApplicationWindow parent_instance;
  HeartsGame *game;
  AdwWindowTitle *title;
  AdwToastOverlay *toasts;
  GtkOverlay *overlay;
  GtkStack *stack;
  HeartsTableView *table;
  GtkBox *table_buttons;
  GtkWidget *back, *scores;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
};

G_DEFINE_FINAL_TYPE(HeartsWindow, hearts_window, ADW_TYPE_APPLICATION_WINDOW)

/* Below this width, the header bar may have no room for the full title. */
enum {
  NARROW_WIDTH = 480
};

static gboolean is_narrow(HeartsWindow *self) {
  GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(self));
  return surface && gdk_surface_get_width(surface) < NARROW_WIDTH;
}

/* The title over the table. A page has its own. */
static void update_title(HeartsWindow *self) {
  if (hearts_page_stack_get_depth(self->stack))
    return;
  const HeartsSetup *setup = hearts_game_get_setup(self->game);
  int hand = hearts_director_get_scene(hearts_table_view_get_director(self->table))->hand_number;
  g_autofree char *stage =
      setup->practice ? g_strdup(_("Practice")) : g_strdup_printf(_("Hand %d"), hand);
  /* The pass that practice is played with does not make its table a custom one. */
  HeartsRules rules = setup->rules;
  if (setup->practice)
    rules.passing = HEARTS_PASS_CYCLE;
  const char *level = hearts_level_name(setup->level);
  g_autofree char *whole =
      g_strjoin(" · ", stage, hearts_preset_name(hearts_rules_preset(&rules)), level, NULL);
  gboolean brief = hand && is_narrow(self);
  adw_window_title_set_title(self->title, brief ? stage : _("Harbor Hearts"));
  adw_window_title_set_subtitle(self->title, brief ? level : hand ? whole : "");
}

/* Fits the header bar to the page that has just come to the top, or to the table. */
static void update_header(HeartsWindow *self) {
  int depth = hearts_page_stack_get_depth(self->stack);
  const char *back = depth > 1 ? _("Back") : _("Back to the Table");
  adw_window_title_set_title(self->title, hearts_page_stack_get_title(self->stack));
  adw_window_title_set_subtitle(self->title, "");
  update_title(self);
  gtk_widget_set_tooltip_text(self->back, back);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->back), GTK_ACCESSIBLE_PROPERTY_LABEL, back,
                                 -1);
  gtk_widget_set_visible(self->back, depth > 0);
  gtk_widget_set_visible(GTK_WIDGET(self->table_buttons), !depth);
  gtk_widget_set_visible(self->scores, !depth);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "win.back", depth > 0);
  if (depth && !gtk_window_get_focus(GTK_WINDOW(self)))
    gtk_widget_grab_focus(self->back);
}

void hearts_window_add_action(HeartsWindow *self, const char *name, const GVariantType *type,
                              GCallback callback, gpointer owner) {
  g_autoptr(GSimpleAction) action = g_simple_action_new(name, type);
  g_signal_connect_object(action, "activate", callback, owner, G_CONNECT_SWAPPED);
  g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

void hearts_window_enable_action(HeartsWindow *self, const char *name, gboolean enabled) {
  GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self), name);
  if (action)
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action), enabled);
}

void hearts_window_show_page(HeartsWindow *self, GtkWidget *page, const char *title) {
  hearts_page_stack_push(self->stack, page, title);
  update_header(self);
}

void hearts_window_show_table(HeartsWindow *self) {
  hearts_page_stack_clear(self->stack);
  update_header(self);
}

void hearts_window_add_toast(HeartsWindow *self, AdwToast *toast) {
  g_autofree char *words = NULL;
  if (pango_parse_markup(adw_toast_get_title(toast), -1, 0, NULL, &words, NULL, NULL))
    hearts_speak(GTK_WIDGET(self), words);
  adw_toast_overlay_add_toast(self->toasts, toast);
}

void hearts_window_add_overlay(HeartsWindow *self, GtkWidget *widget) {
  gtk_overlay_add_overlay(self->overlay, widget);
}

void hearts_window_add_header_widget(HeartsWindow *self, GtkWidget *widget) {
  gtk_box_append(self->table_buttons, widget);
}

HeartsTableView *hearts_window_get_table(HeartsWindow *self) {
  return self->table;
}

static void on_back(GtkWidget *widget, const char *name, GVariant *parameter) {
  hearts_page_stack_pop(HEARTS_WINDOW(widget)->stack);
  update_header(HEARTS_WINDOW(widget));
}

static void on_scores(GSimpleAction *action, GVariant *parameter, gpointer data) {
  HeartsWindow *self = data;
  hearts_window_show_page(self, hearts_scores_page_new(self->game), _("Score Sheet"));
}

static void on_help(GSimpleAction *action, GVariant *parameter, gpointer data) {
  HeartsWindow *self = data;
  const char *page = g_action_get_name(G_ACTION(action));
  hearts_window_show_page(self, hearts_help_page_new(self->game, page), _("Help"));
}

static void on_strategy_topic(GSimpleAction *action, GVariant *topic, gpointer data) {
  HeartsWindow *self = data;
  GtkWidget *page = hearts_help_page_new(self->game, "strategy");
  hearts_window_show_page(self, page, _("Help"));
  hearts_help_page_go_to(HEARTS_HELP_PAGE(page), g_variant_get_string(topic, NULL));
}

static void on_shortcuts(GSimpleAction *action, GVariant *parameter, gpointer self) {
  gtk_window_present(hearts_shortcuts_window_new(self, HEARTS_WINDOW(self)->game));
}

static void on_preferences(GSimpleAction *action, GVariant *parameter, gpointer self) {
  gtk_window_present(hearts_preferences_new(self));
}

static void on_about(GSimpleAction *action, GVariant *parameter, gpointer self) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(HEARTS_RESOURCES "/ui/about.ui");
  GObject *about = gtk_builder_get_object(builder, "about");
  g_object_set(about, "transient-for", self, "version", HEARTS_VERSION, NULL);
  gtk_window_present(GTK_WINDOW(about));
}

static void on_fullscreen(GSimpleAction *action, GVariant *parameter, gpointer self) {
  g_object_set(self, "fullscreened", !gtk_window_is_fullscreen(self), NULL);
}

/* Without a compositor, libadwaita draws a solid frame this wide inside the window. */
enum {
  SOLID_FRAME = 5,
  HEADER_HEIGHT = 47
};

static void get_saved_size(int *width, int *height) {
  g_settings_get(hearts_settings(), "window-size", "(ii)", width, height);
  *width = CLAMP(*width, 1, 16384);
  *height = CLAMP(*height, 1, 16384);
}

static gboolean is_night(void) {
  return adw_style_manager_get_dark(adw_style_manager_get_default());
}

static void expect_table(gboolean night, HeartsCards cards) {
  GdkDisplay *display = gdk_display_get_default();
  g_autoptr(GdkMonitor) monitor = g_list_model_get_item(gdk_display_get_monitors(display), 0);
  int frame = gdk_display_is_composited(display) ? 0 : 2 * SOLID_FRAME;
  int width = 0;
  int height = 0;
  get_saved_size(&width, &height);
  hearts_card_layer_expect(width - frame, height - frame - HEADER_HEIGHT,
                           monitor ? gdk_monitor_get_scale_factor(monitor) : 1, night, cards);
}

void hearts_window_expect(void) {
  expect_table(g_settings_get_boolean(hearts_settings(), "window-dark"), 0);
}

static void hearts_window_show(GtkWidget *widget) {
  const HeartsView *view = hearts_game_get_view(HEARTS_WINDOW(widget)->game);
  expect_table(is_night(), view ? view->held : 0);
  GTK_WIDGET_CLASS(hearts_window_parent_class)->show(widget);
}

static void hearts_window_realize(GtkWidget *widget) {
  GTK_WIDGET_CLASS(hearts_window_parent_class)->realize(widget);
  g_signal_connect_object(gtk_native_get_surface(GTK_NATIVE(widget)), "notify::width",
                          G_CALLBACK(update_title), widget, G_CONNECT_SWAPPED);
}

static void hearts_window_finalize(GObject *object) {
  g_object_unref(HEARTS_WINDOW(object)->game);
  G_OBJECT_CLASS(hearts_window_parent_class)->finalize(object);
}

static void hearts_window_class_init(HeartsWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = hearts_window_finalize;
  widget_class->show = hearts_window_show;
  widget_class->realize = hearts_window_realize;
  gtk_widget_class_install_action(widget_class, "win.back", NULL, on_back);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "win.back", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK, "win.back", NULL);
  g_type_ensure(HEARTS_TYPE_TABLE_VIEW);
  HEARTS_TEMPLATE(class, "window.ui");
  HEARTS_BIND(class, HeartsWindow, title);
  HEARTS_BIND(class, HeartsWindow, toasts);
  HEARTS_BIND(class, HeartsWindow, overlay);
  HEARTS_BIND(class, HeartsWindow, stack);
  HEARTS_BIND(class, HeartsWindow, table);
  HEARTS_BIND(class, HeartsWindow, table_buttons);
  HEARTS_BIND(class, HeartsWindow, back);
  HEARTS_BIND(class, HeartsWindow, scores);
  HEARTS_BIND(class, HeartsWindow, menu_button);
  HEARTS_BIND(class, HeartsWindow, main_menu);
}

/* The size is written once, on closing, and not at every step of a resize. */
static void remember_size(GtkWindow *window) {
  int width = 0;
  int height = 0;
  gtk_window_get_default_size(window, &width, &height);
  g_settings_set(hearts_settings(), "window-size", "(ii)", width, height);
  g_settings_set_boolean(hearts_settings(), "window-maximized", gtk_window_is_maximized(window));
  g_settings_set_boolean(hearts_settings(), "window-dark", is_night());
}

static void restore_size(GtkWindow *window) {
  int width = 0;
  int height = 0;
  get_saved_size(&width, &height);
  gtk_window_set_default_size(window, width, height);
  if (g_settings_get_boolean(hearts_settings(), "window-maximized"))
    gtk_window_maximize(window);
  g_signal_connect(window, "unmap", G_CALLBACK(remember_size), NULL);
}

/* The menu's widgets wait until it is first opened, to spare the start. */
static void build_menu(GtkMenuButton *button, gpointer menu) {
  if (!gtk_menu_button_get_menu_model(button))
    gtk_menu_button_set_menu_model(button, menu);
}

static void hearts_window_init(HeartsWindow *self) {
  static const GActionEntry entries[] = {
      {"scores", on_scores},           {"how-to-play", on_help},
      {"strategy", on_help},           {"show-help-overlay", on_shortcuts},
      {"preferences", on_preferences}, {"about", on_about},
      {"fullscreen", on_fullscreen},   {"strategy-topic", on_strategy_topic, "s"},
  };
  restore_size(GTK_WINDOW(self));
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_menu_button_set_create_popup_func(self->menu_button, build_menu, self->main_menu, NULL);
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "table",
                                 hearts_table_view_get_actions(self->table));
}

HeartsWindow *hearts_window_new(GtkApplication *application, HeartsGame *game) {
  HeartsWindow *self = g_object_new(HEARTS_TYPE_WINDOW, "application", application, NULL);
  self->game = g_object_ref(game);
  hearts_table_view_set_game(self->table, game);
  g_signal_connect_object(hearts_table_view_get_director(self->table), "step",
                          G_CALLBACK(update_title), self, G_CONNECT_SWAPPED);
  hearts_window_show_table(self);
  return self;
}
