/* Random keys, clicks and resizes on the table and on every page and dialog. A crash, a warning or
 * a hang fails the test.
 *
 * Pages are found by activating each action of the window that takes no parameter, so a new page
 * needs nothing here. One that takes several steps to reach gets a line in `situations`.
 *
 * By default each is visited once. HEARTS_RANDOM_SECONDS goes on for that long, and
 * HEARTS_RANDOM_SEED chooses other input. */
#include "app/lesson-support.h"
#include "learn/course.h"
#include "store/archive-folder.h"
#include "store/file.h"
#include "ui/coach/example-page.h"
#include "ui/coach/match-page.h"
#include "ui/coach/review-page.h"
#include "ui/settings.h"

#include <unistd.h>

enum {
  BURSTS_PER_VISIT = 3,
  INPUTS_PER_BURST = 8,
  HANG_SECONDS = 120
};

typedef struct {
  TestApp *app;
  GRand *random;
  GPtrArray *keys;
  HeartsRecord *passing, *playing, *finished;
  GHashTable *seen; /* the names of the pages' and dialogs' types */
} Run;

#define PICK(run, array) (array)[g_rand_int_range((run)->random, 0, G_N_ELEMENTS(array))]

/* Random input must never get to choose a file, so these actions are left out. */
static gboolean opens_file_chooser(const char *action) {
  return action && (strstr(action, "export") || strstr(action, "import"));
}

/* Takes the place of GTK's function, in case some other action opens a file chooser. */
void gtk_native_dialog_show(GtkNativeDialog *self) {
  g_error("opens_file_chooser() has to name the action that led here");
}

static gboolean refuse(void) {
  return TRUE;
}

/* GTK 4.8 leaks what is drawn inside an empty clip, as libadwaita's About window does while it
 * slides from page to page. Animations are back on at the next visit. */
static void stop_animations(void) {
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
}

/* With no window manager GDK moves and resizes a window itself. It misses a release that is already
 * on its way, and then goes on moving a dialog that has closed, which is an X error. */
static void forbid_dragging(GtkWidget *frame) {
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(frame);
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_GESTURE(controller))
      gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_NONE);
  }
}

/* Notes what has been seen. No link may start a browser, and no button a file chooser. */
static gboolean on_any_map(GSignalInvocationHint *hint, guint count, const GValue *values,
                           gpointer data) {
  Run *run = data;
  GObject *widget = g_value_get_object(&values[0]);
  if (ADW_IS_ABOUT_WINDOW(widget)) {
    g_signal_connect(widget, "activate-link", G_CALLBACK(refuse), NULL);
    stop_animations();
  }
  if ((GTK_IS_WINDOW(widget) || GTK_IS_WINDOW_HANDLE(widget)) &&
      gtk_widget_get_root(GTK_WIDGET(widget)) != GTK_ROOT(run->app->window))
    forbid_dragging(GTK_WIDGET(widget));
  if (GTK_IS_ACTIONABLE(widget) &&
      opens_file_chooser(gtk_actionable_get_action_name(GTK_ACTIONABLE(widget))))
    gtk_actionable_set_action_name(GTK_ACTIONABLE(widget), NULL);
  GtkWidget *pages = gtk_widget_get_parent(GTK_WIDGET(run->app->table));
  if (GTK_IS_WINDOW(widget) || gtk_widget_get_parent(GTK_WIDGET(widget)) == pages)
    g_hash_table_add(run->seen, (gpointer)G_OBJECT_TYPE_NAME(widget));
  return TRUE;
}

/* Puts back every setting that could reach past 127.0.0.1 or make a sound. */
static void pin_setting(GSettings *settings, const char *key) {
  if (!g_str_has_prefix(key, "online-") && !g_str_equal(key, "sound"))
    return;
  g_autoptr(GVariant) now = g_settings_get_value(settings, key);
  g_autoptr(GVariant) safe = g_str_equal(key, "online-address")
                                 ? g_variant_ref_sink(g_variant_new_string("127.0.0.1"))
                             : g_variant_is_of_type(now, G_VARIANT_TYPE_BOOLEAN)
                                 ? g_variant_ref_sink(g_variant_new_boolean(FALSE))
                                 : g_settings_get_default_value(settings, key);
  if (!g_variant_equal(now, safe))
    g_settings_set_value(settings, key, safe);
}

/* The application's shortcuts, as xdotool spells them. */
static GPtrArray *list_shortcuts(GtkApplication *application) {
  GPtrArray *keys = g_ptr_array_new_with_free_func(g_free);
  g_auto(GStrv) actions = gtk_application_list_action_descriptions(application);
  for (char **action = actions; *action; action++) {
    g_auto(GStrv) names = gtk_application_get_accels_for_action(application, *action);
    GString *key = g_string_new(names[0]);
    g_string_replace(key, "<Control>", "ctrl+", 0);
    g_string_replace(key, "<Shift>", "shift+", 0);
    g_ptr_array_add(keys, g_string_free(key, FALSE));
  }
  return keys;
}

static void add_pointer_move(Run *run, GString *burst) {
  GtkWidget *window = GTK_WIDGET(run->app->window);
  int x = g_rand_int_range(run->random, 20, gtk_widget_get_width(window) - 20);
  int y = g_rand_int_range(run->random, 60, gtk_widget_get_height(window) - 20);
  g_string_append_printf(burst, "mousemove %d %d ", x, y);
}

static void add_input(Run *run, GString *burst) {
  static const char *const keys[] = {
      "Up",     "Down",     "Left", "Right",     "Up",     "Down",      "Home",   "End",
      "Prior",  "Next",     "Tab",  "shift+Tab", "Tab",    "Tab",       "space",  "space",
      "c",      "r",        "s",    "t",         "1",      "BackSpace", "ctrl+v", "Return",
      "Return", "alt+Left", "F10",  "Menu",      "Escape", "m"};
  static const char *const buttons[] = {"1", "1", "1", "1", "3", "4", "5"};
  int kind = g_rand_int_range(run->random, 0, 20);
  if (kind < 12) {
    g_string_append_printf(burst, "key --delay 0 %s ", PICK(run, keys));
  } else if (kind < 14) {
    const char *key = run->keys->pdata[g_rand_int_range(run->random, 0, run->keys->len)];
    g_string_append_printf(burst, "key --delay 0 %s ", key);
  } else if (kind < 19) {
    add_pointer_move(run, burst);
    g_string_append_printf(burst, "click --delay 0 %s ", PICK(run, buttons));
  } else {
    g_string_append(burst, "mousedown 1 ");
    add_pointer_move(run, burst);
    g_string_append(burst, "mouseup 1 ");
  }
}

/* The whole burst arrives before the next frame. The alarm ends a test that hangs. */
static void send_burst(Run *run) {
  static const int sizes[][2] = {{360, 600}, {480, 800}, {800, 600}, {1180, 780}};
  g_autoptr(GString) burst = g_string_new(NULL);
  if (g_rand_int_range(run->random, 0, 6) == 0) {
    const int *size = PICK(run, sizes);
    g_test_message("resize to %d×%d", size[0], size[1]);
    gtk_window_set_default_size(GTK_WINDOW(run->app->window), size[0], size[1]);
  }
  for (int i = 0; i < INPUTS_PER_BURST; i++)
    add_input(run, burst);
  g_test_message("%s", burst->str);
  alarm(HANG_SECONDS);
  test_input("%s", burst->str);
}

static GtkWindow *find_dialog(TestApp *app) {
  GListModel *windows = gtk_window_get_toplevels();
  for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
    g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
    if (window != GTK_WINDOW(app->window) && gtk_widget_get_visible(GTK_WIDGET(window)))
      return window;
  }
  return NULL;
}

static void return_to_table(TestApp *app) {
  for (GtkWindow *dialog; (dialog = find_dialog(app)); test_wait(1)) {
    /* GTK's inspector, which a key of ours must never open, has no parent. */
    g_assert_true(hearts_window_find(GTK_WIDGET(dialog)) == app->window);
    gtk_window_close(dialog);
  }
  for (GtkPopover *menu; (menu = test_find(app->window, GTK_TYPE_POPOVER, NULL));)
    gtk_popover_popdown(menu);
  hearts_window_show_table(app->window);
  gtk_settings_reset_property(gtk_settings_get_default(), "gtk-enable-animations");
  gboolean covered = TRUE;
  g_object_get(app->scene_queue, "covered", &covered, NULL);
  g_assert_false(covered);
}

static void accept_question(void) {
  AdwMessageDialog *question = test_find_window(ADW_TYPE_MESSAGE_DIALOG);
  if (!question)
    return;
  adw_message_dialog_response(question, "accept");
  gtk_window_destroy(GTK_WINDOW(question));
}

/* While a table is being hosted, a solo game asks first. */
static void load(Run *run, const HeartsRecord *record) {
  hearts_game_load(run->app->game, record);
  accept_question();
}

static void during_the_pass(Run *run) {
  load(run, run->passing);
}

static void during_play(Run *run) {
  load(run, run->playing);
}

static void at_a_summary(Run *run) {
  load(run, run->finished);
}

/* The first hand was played badly, so its review opens on a moment that has an example. */
static void in_an_example(Run *run) {
  GtkWidget *window = GTK_WIDGET(run->app->window);
  during_play(run);
  gtk_widget_activate_action(window, "win.review", NULL);
  HeartsReviewPage *page = test_find(window, HEARTS_TYPE_REVIEW_PAGE, NULL);
  TEST_WAIT_UNTIL(
      hearts_review_get_report(hearts_review_page_get_review(page), HEARTS_SOUTH).graded);
  gtk_widget_activate_action(GTK_WIDGET(page), "review.costliest", NULL);
  gtk_widget_activate_action(GTK_WIDGET(page), "review.show-me", NULL);
  g_assert_nonnull(test_find(window, HEARTS_TYPE_EXAMPLE_PAGE, NULL));
}

/* The input begins while its hands are being reviewed. */
static void in_a_finished_match(Run *run) {
  GtkWidget *window = GTK_WIDGET(run->app->window);
  g_autofree char *folder = hearts_store_folder();
  g_autoptr(HeartsRecord) match = test_match(g_rand_int(run->random), G_MAXINT);
  g_autoptr(HeartsSave) save = hearts_save_new(match, NULL, 1);
  g_assert_true(hearts_archive_folder_add(folder, save, NULL));
  gtk_widget_activate_action(window, "win.finished-matches", NULL);
  TEST_WAIT_UNTIL(test_find_text(window, " place · "));
  gtk_widget_activate_action(GTK_WIDGET(test_find_text(window, " place · ")), "matches.open", "i",
                             0);
  g_assert_nonnull(test_find(window, HEARTS_TYPE_MATCH_PAGE, NULL));
}

/* With a trend to chart and a lesson to open. */
static void in_the_rating(Run *run) {
  GtkWidget *window = GTK_WIDGET(run->app->window);
  during_play(run);
  test_store_write_rating(30, g_rand_int_range(run->random, 0, 100));
  gtk_widget_activate_action(window, "win.statistics", NULL);
  TEST_WAIT_UNTIL(test_find_text(window, "Your Rating"));
}

static void in_a_lesson(Run *run) {
  int index = g_rand_int_range(run->random, 0, hearts_course_get_n_lessons());
  TestLesson lesson = test_lesson_open(run->app, hearts_course_get_lesson(index)->id);
  test_lesson_reach_question(&lesson);
  hearts_scene_queue_set_pace(hearts_table_view_get_scene_queue(lesson.table), 0.05);
}

/* The input begins while a wrong card is being played on. */
static void astray_in_a_lesson(Run *run) {
  TestLesson lesson = test_lesson_open(run->app, HEARTS_FIRST_LESSON);
  test_lesson_reach_question(&lesson);
  hearts_scene_queue_set_pace(hearts_table_view_get_scene_queue(lesson.table), 0.2);
  HEARTS_FOR_EACH_CARD (card, test_lesson_find_choice(&lesson, FALSE))
    gtk_widget_activate_action(GTK_WIDGET(lesson.table), "table.choose", "i", card);
}

static void after_a_lesson(Run *run) {
  TestLesson lesson = test_lesson_open(run->app, "last-seat");
  test_lesson_finish(&lesson);
}

static void in_a_puzzle(Run *run) {
  TestLesson puzzle = test_lesson_open_puzzle(run->app);
  hearts_scene_queue_set_pace(hearts_table_view_get_scene_queue(puzzle.table), 0.05);
}

static void in_the_daily_deal(Run *run) {
  gtk_widget_activate_action(GTK_WIDGET(run->app->window), "win.daily-deal", "i", 0);
}

static void at_another_table(Run *run) {
  static const char *const tables[] = {"players=3", "players=5", "players=6", "partners=yes"};
  HeartsSetup setup = {hearts_rules_default(), hearts_lineup_of(HEARTS_LEVEL_NORMAL)};
  g_assert_true(hearts_rules_parse(&setup.rules, PICK(run, tables), NULL));
  setup.rules.passing = g_rand_boolean(run->random) ? HEARTS_PASS_LEFT : HEARTS_PASS_NONE;
  hearts_game_start(run->app->game, &setup, "random input");
  accept_question();
}

static void while_hosting(Run *run) {
  gtk_widget_activate_action(GTK_WIDGET(run->app->window), "win.host", NULL);
  accept_question();
}

typedef void (*Situation)(Run *run);
static const Situation situations[] = {
    during_the_pass,  during_play,        at_a_summary,   in_an_example, in_a_finished_match,
    in_a_lesson,      astray_in_a_lesson, after_a_lesson, in_a_puzzle,   in_the_daily_deal,
    at_another_table, while_hosting,      in_the_rating};

/* Sets up a situation, activates `action` unless it is NULL, and sends input at once. */
static void visit(Run *run, Situation situation, const char *action) {
  GActionGroup *actions = G_ACTION_GROUP(run->app->window);
  g_test_message("Visiting %s", action ? action : "a situation");
  hearts_scene_queue_set_pace(run->app->scene_queue, 0.05);
  test_input("mousemove 150 150");
  return_to_table(run->app);
  situation(run);
  if (action && !opens_file_chooser(action) &&
      !g_action_group_get_action_parameter_type(actions, action))
    g_action_group_activate_action(actions, action, NULL);
  for (int i = 0; i < BURSTS_PER_VISIT; i++)
    send_burst(run);
}

static int compare_names(gconstpointer one, gconstpointer other) {
  return strcmp(*(char *const *)one, *(char *const *)other);
}

static int number_from_environment(const char *name) {
  return g_getenv(name) ? (int)g_ascii_strtoll(g_getenv(name), NULL, 10) : 0;
}

static void visit_everything(Run *run) {
  gint64 end = g_get_monotonic_time() +
               number_from_environment("HEARTS_RANDOM_SECONDS") * G_TIME_SPAN_SECOND;
  g_auto(GStrv) actions = g_action_group_list_actions(G_ACTION_GROUP(run->app->window));
  int count = g_strv_length(actions);
  qsort(actions, count, sizeof *actions, compare_names);
  for (int i = 0; i < count; i++)
    visit(run, during_play, actions[i]);
  for (size_t i = 0; i < G_N_ELEMENTS(situations); i++)
    visit(run, situations[i], NULL);
  while (g_get_monotonic_time() < end) {
    Situation situation = PICK(run, situations);
    int choice = g_rand_int_range(run->random, -count / 2, count);
    visit(run, situation, choice < 0 ? NULL : actions[choice]);
  }
}

static HeartsRecord *copy_game(TestApp *app) {
  return hearts_record_copy(hearts_game_get_record(app->game));
}

/* Plays into a second hand, so that there is a hand to review and a move to undo. */
static void record_games(Run *run) {
  TestApp *app = run->app;
  test_app_start(app, &(HeartsSetup){test_rules(0), hearts_lineup_of(HEARTS_LEVEL_NORMAL)},
                 "random input");
  while (!hearts_scene_is_summary(app->scene))
    test_app_move(app);
  run->finished = copy_game(app);
  test_app_move(app);
  run->passing = copy_game(app);
  for (int move = 0; move < 3; move++)
    test_app_move(app);
  run->playing = copy_game(app);
}

static void assert_still_playable(Run *run) {
  g_settings_reset(hearts_settings(), "tutor");
  during_play(run);
  /* A button that was pressed by a key acts a moment later, and may open something. */
  test_wait(500);
  return_to_table(run->app);
  during_play(run);
  TEST_WAIT_UNTIL(run->app->scene->live && run->app->scene->step == HEARTS_STEP_IDLE);
  int before = hearts_cards_count(run->app->scene->view.held);
  test_app_move(run->app);
  g_assert_cmpint(hearts_cards_count(run->app->scene->view.held), ==, before - 1);
}

static void test_every_page(TestApp *app) {
  g_autoptr(GRand) random = g_rand_new_with_seed(number_from_environment("HEARTS_RANDOM_SEED"));
  g_autoptr(GPtrArray) keys = list_shortcuts(GTK_APPLICATION(app->application));
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  Run run = {app, random, keys, .seen = seen};
  guint map = g_signal_lookup("map", GTK_TYPE_WIDGET);
  gulong hook = g_signal_add_emission_hook(map, 0, on_any_map, &run, NULL);
  pin_setting(hearts_settings(), "online-address");
  pin_setting(hearts_settings(), "online-upnp");
  g_signal_connect(hearts_settings(), "changed", G_CALLBACK(pin_setting), NULL);
  g_signal_connect(app->window, "close-request", G_CALLBACK(refuse), NULL);

  record_games(&run);
  visit_everything(&run);
  assert_still_playable(&run);
  /* The table, twelve pages and five kinds of dialog. */
  g_assert_cmpuint(g_hash_table_size(seen), >=, 18);

  g_signal_remove_emission_hook(map, hook);
  hearts_record_free(run.passing);
  hearts_record_free(run.playing);
  hearts_record_free(run.finished);
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/random-input/every-page", test_every_page);
  return test_window_run();
}
