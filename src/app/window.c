#include "app/window.h"

#include "app/cover-watch.h"
#include "app/header.h"
#include "app/page-stack.h"
#include "app/preload.h"
#include "app/window-state.h"
#include "ui/help/help.h"
#include "ui/help/shortcuts-window.h"
#include "ui/pages/preferences.h"
#include "ui/speech.h"
#include "ui/template.h"

struct _HeartsWindow {
  AdwApplicationWindow parent_instance;
  HeartsGame *game;
  HeartsCoverWatch *cover_watch;
  GtkLabel *explanation;
  guint explanation_timer;
  HeartsHeader header;
  int titled_hand;
  GtkLabel *page_title;
  AdwToastOverlay *toasts;
  GtkOverlay *overlay;
  GtkStack *stack;
  HeartsTableView *table;
  GtkBox *table_buttons;
  GtkWidget *back;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
};

G_DEFINE_FINAL_TYPE(HeartsWindow, hearts_window, ADW_TYPE_APPLICATION_WINDOW)

enum {
  EXPLANATION_MS = 3500
};

static const HeartsScene *scene_of(HeartsWindow *self) {
  return hearts_scene_queue_get_scene(hearts_table_view_get_scene_queue(self->table));
}

/* The title over the table. A page has its own. */
static void update_title(HeartsWindow *self) {
  if (!self->cover_watch || hearts_page_stack_get_depth(self->stack))
    return;
  self->titled_hand = scene_of(self)->hand_number;
  hearts_header_fit(&self->header, hearts_game_get_setup(self->game), self->titled_hand);
}

static void on_step(HeartsWindow *self) {
  if (scene_of(self)->step == HEARTS_STEP_RESET || scene_of(self)->hand_number != self->titled_hand)
    update_title(self);
}

/* Fits the header bar to the page that has just come to the top, or to the table. */
static void update_header(HeartsWindow *self) {
  int depth = hearts_page_stack_get_depth(self->stack);
  const char *back = depth > 1 ? _("Back") : _("Back to the Table");
  gtk_label_set_text(self->page_title, hearts_page_stack_get_title(self->stack));
  gtk_widget_set_tooltip_text(self->back, back);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->back), GTK_ACCESSIBLE_PROPERTY_LABEL, back,
                                 -1);
  gtk_widget_set_visible(self->back, depth > 0);
  gtk_widget_set_visible(GTK_WIDGET(self->page_title), depth > 0);
  gtk_widget_set_visible(GTK_WIDGET(self->header.title), !depth);
  gtk_widget_set_visible(GTK_WIDGET(self->table_buttons), !depth);
  gtk_widget_set_visible(self->header.scores, !depth);
  update_title(self);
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

static void hide_explanation(gpointer data) {
  HeartsWindow *self = data;
  self->explanation_timer = 0;
  gtk_widget_set_visible(GTK_WIDGET(self->explanation), FALSE);
}

/* This is not an AdwToast, which would wait behind other toasts and cover the player's hand.
 * Besides, libadwaita 1.2 crashes when toasts replace each other quickly. */
void hearts_window_explain(HeartsWindow *self, const char *reason) {
  gtk_label_set_label(self->explanation, reason);
  gtk_widget_set_visible(GTK_WIDGET(self->explanation), TRUE);
  g_clear_handle_id(&self->explanation_timer, g_source_remove);
  self->explanation_timer = g_timeout_add_once(EXPLANATION_MS, hide_explanation, self);
  hearts_speak(GTK_WIDGET(self), reason);
}

void hearts_window_add_overlay(HeartsWindow *self, GtkWidget *widget) {
  gtk_overlay_add_overlay(self->overlay, widget);
  gtk_widget_insert_before(widget, GTK_WIDGET(self->overlay), GTK_WIDGET(self->explanation));
}

void hearts_window_add_cover(HeartsWindow *self, GtkWidget *widget) {
  hearts_window_add_overlay(self, widget);
  hearts_cover_watch_add(self->cover_watch, widget);
}

void hearts_window_bind_covered(HeartsWindow *self, gpointer object) {
  g_object_bind_property(self->cover_watch, "covered", object, "covered", G_BINDING_SYNC_CREATE);
}

void hearts_window_add_header_widget(HeartsWindow *self, GtkWidget *widget) {
  gtk_box_append(self->table_buttons, widget);
  g_signal_connect_object(widget, "notify::visible", G_CALLBACK(update_title), self,
                          G_CONNECT_SWAPPED);
}

GtkWidget *hearts_window_get_page(HeartsWindow *self) {
  return hearts_page_stack_get_depth(self->stack) ? gtk_stack_get_visible_child(self->stack) : NULL;
}

HeartsTableView *hearts_window_find_table_in_view(HeartsWindow *self) {
  GtkWidget *widget = gtk_stack_get_visible_child(self->stack);
  while (widget && !HEARTS_IS_TABLE_VIEW(widget))
    widget = gtk_widget_get_first_child(widget);
  return (HeartsTableView *)widget;
}

HeartsTableView *hearts_window_get_table(HeartsWindow *self) {
  return self->table;
}

HeartsGame *hearts_window_get_game(HeartsWindow *self) {
  return self->game;
}

HeartsWindow *hearts_window_find(GtkWidget *widget) {
  gpointer window = gtk_widget_get_root(widget);
  while (GTK_IS_WINDOW(window) && !HEARTS_IS_WINDOW(window))
    window = gtk_window_get_transient_for(window);
  return HEARTS_IS_WINDOW(window) ? window : NULL;
}

static void on_back(GtkWidget *widget, const char *name, GVariant *parameter) {
  hearts_page_stack_pop(HEARTS_WINDOW(widget)->stack);
  update_header(HEARTS_WINDOW(widget));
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

static void hearts_window_show(GtkWidget *widget) {
  const HeartsView *view = hearts_game_get_view(HEARTS_WINDOW(widget)->game);
  hearts_preload_table(adw_style_manager_get_dark(adw_style_manager_get_default()), view);
  GTK_WIDGET_CLASS(hearts_window_parent_class)->show(widget);
}

static void hearts_window_realize(GtkWidget *widget) {
  GTK_WIDGET_CLASS(hearts_window_parent_class)->realize(widget);
  g_signal_connect_object(gtk_native_get_surface(GTK_NATIVE(widget)), "notify::width",
                          G_CALLBACK(update_title), widget, G_CONNECT_SWAPPED);
  update_title(HEARTS_WINDOW(widget));
}

static void hearts_window_dispose(GObject *object) {
  g_clear_object(&HEARTS_WINDOW(object)->cover_watch);
  g_clear_handle_id(&HEARTS_WINDOW(object)->explanation_timer, g_source_remove);
  G_OBJECT_CLASS(hearts_window_parent_class)->dispose(object);
}

static void hearts_window_finalize(GObject *object) {
  g_object_unref(HEARTS_WINDOW(object)->game);
  G_OBJECT_CLASS(hearts_window_parent_class)->finalize(object);
}

#define BIND_HEADER(class, member)                                                                 \
  gtk_widget_class_bind_template_child_full(GTK_WIDGET_CLASS(class), #member, FALSE,               \
                                            G_STRUCT_OFFSET(HeartsWindow, header.member))

static void hearts_window_class_init(HeartsWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = hearts_window_dispose;
  G_OBJECT_CLASS(class)->finalize = hearts_window_finalize;
  widget_class->show = hearts_window_show;
  widget_class->realize = hearts_window_realize;
  gtk_widget_class_install_action(widget_class, "win.back", NULL, on_back);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "win.back", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK, "win.back", NULL);
  g_type_ensure(HEARTS_TYPE_TABLE_VIEW);
  HEARTS_TEMPLATE(class, "window.ui");
  BIND_HEADER(class, bar);
  BIND_HEADER(class, title);
  BIND_HEADER(class, new_game);
  BIND_HEADER(class, learn);
  BIND_HEADER(class, learn_label);
  BIND_HEADER(class, scores);
  HEARTS_BIND(class, HeartsWindow, page_title);
  HEARTS_BIND(class, HeartsWindow, toasts);
  HEARTS_BIND(class, HeartsWindow, overlay);
  HEARTS_BIND(class, HeartsWindow, explanation);
  HEARTS_BIND(class, HeartsWindow, stack);
  HEARTS_BIND(class, HeartsWindow, table);
  HEARTS_BIND(class, HeartsWindow, table_buttons);
  HEARTS_BIND(class, HeartsWindow, back);
  HEARTS_BIND(class, HeartsWindow, menu_button);
  HEARTS_BIND(class, HeartsWindow, main_menu);
}

/* The menu is built when it is first opened, so that the game starts sooner. */
static void build_menu(GtkMenuButton *button, gpointer menu) {
  if (!gtk_menu_button_get_menu_model(button))
    gtk_menu_button_set_menu_model(button, menu);
}

static void hearts_window_init(HeartsWindow *self) {
  static const GActionEntry entries[] = {
      {"how-to-play", on_help},
      {"strategy", on_help},
      {"show-help-overlay", on_shortcuts},
      {"preferences", on_preferences},
      {"about", on_about},
      {"fullscreen", on_fullscreen},
      {"strategy-topic", on_strategy_topic, "s"},
  };
  hearts_window_state_restore(GTK_WINDOW(self));
  gtk_widget_init_template(GTK_WIDGET(self));
  hearts_header_free_width(&self->header);
  gtk_menu_button_set_create_popup_func(self->menu_button, build_menu, self->main_menu, NULL);
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "table",
                                 hearts_table_view_get_actions(self->table));
}

HeartsWindow *hearts_window_new(GtkApplication *application, HeartsGame *game) {
  HeartsWindow *self = g_object_new(HEARTS_TYPE_WINDOW, "application", application, NULL);
  self->game = g_object_ref(game);
  hearts_table_view_set_game(self->table, game);
  HeartsSceneQueue *scene_queue = hearts_table_view_get_scene_queue(self->table);
  self->cover_watch = hearts_cover_watch_new(GTK_WINDOW(self));
  hearts_window_bind_covered(self, scene_queue);
  g_signal_connect_object(scene_queue, "step", G_CALLBACK(on_step), self, G_CONNECT_SWAPPED);
  hearts_window_show_table(self);
  return self;
}
