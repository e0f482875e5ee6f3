#include "app/window-support.h"

#include "ui/settings.h"
#include "ui/table/card-button.h"
#include "ui/table/card-layer.h"

#include <signal.h>
#include <sys/prctl.h>

static GSubprocess *server;

/* As they start, GLib and GTK leak their first table of quarks and a record of each module. So
 * LeakSanitizer, if it is there, begins to count after that. */
void __lsan_disable(void) __attribute__((weak));
void __lsan_enable(void) __attribute__((weak));

static void pause_leak_check(void) {
  if (__lsan_disable)
    __lsan_disable();
}

__attribute__((section(".preinit_array"),
               used)) static void (*const before_glib)(void) = pause_leak_check;

static void end_with_parent(gpointer unused) {
  prctl(PR_SET_PDEATHSIG, SIGTERM);
}

static void start_server(void) {
  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_subprocess_launcher_set_child_setup(launcher, end_with_parent, NULL, NULL);
  server = g_subprocess_launcher_spawn(launcher, NULL, "Xvfb", "-displayfd", "1", "-screen", "0",
                                       "1280x900x24", "-nolisten", "tcp", "-noreset", NULL);
  g_assert_nonnull(server);
  g_autoptr(GDataInputStream) output =
      g_data_input_stream_new(g_subprocess_get_stdout_pipe(server));
  g_filter_input_stream_set_close_base_stream(G_FILTER_INPUT_STREAM(output), FALSE);
  g_autofree char *number = g_data_input_stream_read_line(output, NULL, NULL, NULL);
  g_assert_nonnull(number);
  g_autofree char *display = g_strconcat(":", number, NULL);
  g_setenv("DISPLAY", display, TRUE);
}

void test_window_init(int *argc, char ***argv) {
  static const char *const environment[][2] = {
    {"GDK_BACKEND", "x11"},
    {"GSK_RENDERER", "cairo"},
#if GTK_CHECK_VERSION(4, 16, 0)
    {"GDK_DISABLE", "gl,vulkan"},
    {"GDK_DEBUG", "no-portals"},
#else
    {"GDK_DEBUG", "gl-disable"},
#endif
    {"GDK_SCALE", "1"},
    {"GTK_A11Y", "test"},
    {"GTK_IM_MODULE", "gtk-im-context-simple"},
    {"GSETTINGS_BACKEND", "memory"},
    {"GSETTINGS_SCHEMA_DIR", TEST_SCHEMA_DIR},
    {"GIO_USE_VFS", "local"},
    {"ADW_DISABLE_PORTAL", "1"},
    {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(environment); i++)
    g_setenv(environment[i][0], environment[i][1], TRUE);
  test_store_init(argc, argv);
  g_autofree char *xvfb = g_find_program_in_path("Xvfb");
  g_autofree char *xdotool = g_find_program_in_path("xdotool");
  if (xvfb && xdotool)
    start_server();
  else if (g_getenv("CI"))
    g_error("Xvfb and xdotool are needed");
  if (server)
    gtk_init();
  if (__lsan_enable)
    __lsan_enable();
}

int test_window_run(void) {
  return test_store_run();
}

static void reset_settings(void) {
  g_autoptr(GSettingsSchema) schema = NULL;
  g_object_get(hearts_settings(), "settings-schema", &schema, NULL);
  g_auto(GStrv) keys = g_settings_schema_list_keys(schema);
  for (char **key = keys; *key; key++)
    g_settings_reset(hearts_settings(), *key);
  g_settings_set_boolean(hearts_settings(), "welcomed", TRUE);
}

static GtkPopover *last_popover; /* weak */

static gboolean note_popover(GSignalInvocationHint *hint, guint count, const GValue *values,
                             gpointer unused) {
  gpointer widget = g_value_get_object(&values[0]);
  if (GTK_IS_POPOVER(widget))
    g_set_weak_pointer(&last_popover, widget);
  return TRUE;
}

/* GTK 4.8 leaves a popover's tooltip timer running after its window has gone. A real quit ends the
 * process first, but here it would fire in the next test. */
static void outwait_tooltips(void) {
  if (!last_popover)
    return;
  /* Hiding a popover can drop its last reference, and GTK goes on using it. */
  GtkPopover *popover = g_object_ref(last_popover);
  gtk_popover_popdown(popover);
  g_object_unref(popover);
  gdk_display_sync(gdk_display_get_default());
  test_wait(50);
  test_wait(600);
  g_clear_weak_pointer(&last_popover);
}

static void run_test(gconstpointer test) {
  if (!server) {
    g_test_skip("Xvfb and xdotool are needed");
    return;
  }
  TestApp app;
  test_store_clear();
  reset_settings();
  test_app_launch(&app);
  guint map = g_signal_lookup("map", GTK_TYPE_WIDGET);
  gulong hook = g_signal_add_emission_hook(map, 0, note_popover, NULL, NULL);
  ((void (*)(TestApp *))test)(&app);
  g_signal_remove_emission_hook(map, hook);
  test_app_quit(&app);
}

void test_window_add(const char *path, void (*test)(TestApp *app)) {
  g_test_add_data_func(path, test, run_test);
}

void test_app_launch(TestApp *app) {
  app->application = hearts_application_new();
  g_assert_true(g_application_register(G_APPLICATION(app->application), NULL, NULL));
  g_application_activate(G_APPLICATION(app->application));
  app->window = gtk_application_get_windows(GTK_APPLICATION(app->application))->data;
  app->game = hearts_application_get_game(app->application);
  app->table = hearts_window_get_table(app->window);
  app->scene_queue = hearts_table_view_get_scene_queue(app->table);
  app->chooser = hearts_table_view_get_chooser(app->table);
  app->scene = hearts_scene_queue_get_scene(app->scene_queue);
  hearts_scene_queue_set_pace(app->scene_queue, 0);
  hearts_chooser_set_guard(app->chooser, 0);
  hearts_coach_set_work(hearts_application_get_coach(app->application), 1);
  test_wait_for_frame(app->window);
}

void test_app_quit(TestApp *app) {
  outwait_tooltips();
  g_object_add_weak_pointer(G_OBJECT(app->window), (gpointer *)&app->window);
  g_object_add_weak_pointer(G_OBJECT(app->game), (gpointer *)&app->game);
  g_idle_add_once((GSourceOnceFunc)g_application_quit, app->application);
  g_application_run(G_APPLICATION(app->application), 1, (char *[]){"harbor-hearts", NULL});
  for (int tries = 0; tries < 1000 && (app->window || app->game); tries++)
    test_wait(5);
  g_assert_null(app->window);
  g_assert_null(app->game);
  g_clear_object(&app->application);
}

void test_app_launch_afresh(TestApp *app) {
  test_app_quit(app);
  test_store_clear();
  g_settings_reset(hearts_settings(), "welcomed");
  test_app_launch(app);
}

void test_app_start(TestApp *app, const HeartsSetup *setup, const char *seed) {
  hearts_game_start(app->game, setup, seed);
  test_app_settle(app);
}

void test_app_settle(TestApp *app) {
  HeartsCardLayer *card_layer = test_find(app->table, HEARTS_TYPE_CARD_LAYER, NULL);
  while (app->scene->step != HEARTS_STEP_IDLE || hearts_card_layer_is_moving(card_layer) ||
         !(app->scene->live || hearts_scene_is_summary(app->scene)))
    g_main_context_iteration(NULL, TRUE);
}

static void press(gpointer button) {
  g_assert_true(gtk_widget_is_sensitive(button));
  g_signal_emit_by_name(button, "clicked");
}

void test_app_move(TestApp *app) {
  HeartsCards legal = hearts_view_legal(&app->scene->view);
  if (hearts_scene_is_summary(app->scene)) {
    press(test_find(app->table, GTK_TYPE_BUTTON, "proceed"));
  } else if (hearts_scene_is_picking(app->scene)) {
    for (int i = 0; i < HEARTS_PASS_SIZE; i++, legal &= legal - 1)
      press(test_find_card(app, hearts_cards_lowest(legal)));
    press(test_find(app->table, GTK_TYPE_BUTTON, "pass_button"));
  } else {
    press(test_find_card(app, hearts_cards_lowest(legal)));
  }
  test_app_settle(app);
}

static void set_flag(gpointer flag) {
  *(gboolean *)flag = TRUE;
}

static void wait_for_flag(const gboolean *flag) {
  while (!*flag)
    g_main_context_iteration(NULL, TRUE);
}

void test_wait(int milliseconds) {
  gboolean done = FALSE;
  g_timeout_add_once(milliseconds, set_flag, &done);
  wait_for_flag(&done);
}

void test_wait_for_frame(gpointer widget) {
  TEST_WAIT_UNTIL(gtk_widget_get_mapped(widget) && gtk_widget_get_width(widget) > 0);
  GdkFrameClock *clock = gtk_widget_get_frame_clock(widget);
  gboolean done = FALSE;
  gulong handler = g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(set_flag), &done);
  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  wait_for_flag(&done);
  g_signal_handler_disconnect(clock, handler);
}

typedef struct {
  GType type;
  const char *id, *text;
  HeartsCard card;
} Query;

static gboolean matches(GtkWidget *widget, const Query *query) {
  if (!g_type_is_a(G_OBJECT_TYPE(widget), query->type))
    return FALSE;
  if (query->type == HEARTS_TYPE_CARD_BUTTON)
    return hearts_card_button_get_card(HEARTS_CARD_BUTTON(widget)) == query->card;
  if (query->text)
    return strstr(gtk_label_get_text(GTK_LABEL(widget)), query->text) != NULL;
  return !query->id ||
         g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), query->id) == 0;
}

static gpointer search(GtkWidget *widget, const Query *query) {
  if (!gtk_widget_get_mapped(widget))
    return NULL;
  GtkWidget *found = matches(widget, query) ? widget : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = search(child, query);
  return found;
}

gpointer test_find(gpointer root, GType type, const char *id) {
  return search(root, &(Query){type, .id = id});
}

GtkLabel *test_find_text(gpointer root, const char *part) {
  return search(root, &(Query){GTK_TYPE_LABEL, .text = part});
}

GtkWidget *test_find_card(TestApp *app, HeartsCard card) {
  return test_find_card_in(app->table, card);
}

GtkWidget *test_find_card_in(HeartsTableView *table, HeartsCard card) {
  return search(GTK_WIDGET(table), &(Query){HEARTS_TYPE_CARD_BUTTON, .card = card});
}

gpointer test_find_window(GType type) {
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (GList *item = windows; item; item = item->next)
    if (g_type_is_a(G_OBJECT_TYPE(item->data), type) && gtk_widget_get_visible(item->data))
      return item->data;
  return NULL;
}

void test_input(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *words = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *command = g_strconcat("xdotool ", words, NULL);
  int status = -1;
  g_assert_true(g_spawn_command_line_sync(command, NULL, NULL, &status, NULL));
  g_assert_cmpint(status, ==, 0);
  gdk_display_sync(gdk_display_get_default());
  /* Pointer motion is handed over with the next frame. */
  test_wait(20);
  while (g_main_context_iteration(NULL, FALSE))
    continue;
}

static void point_then(gpointer widget, double x, double y, const char *more) {
  /* With no window manager, every window lies at the screen's corner. */
  GtkNative *native = gtk_widget_get_native(widget);
  graphene_rect_t bounds;
  double left = 0;
  double top = 0;
  test_wait_for_frame(native);
  g_assert_true(gtk_widget_compute_bounds(widget, GTK_WIDGET(native), &bounds));
  gtk_native_get_surface_transform(native, &left, &top);
  test_input("mousemove %d %d %s", (int)(left + bounds.origin.x + x * bounds.size.width),
             (int)(top + bounds.origin.y + y * bounds.size.height), more);
}

void test_point_at(gpointer widget, double x, double y) {
  point_then(widget, x, y, "");
}

void test_click_at(gpointer widget, double x, double y) {
  point_then(widget, x, y, "click --delay 0 1");
}
