/* Puzzles, the player's mistakes and the daily deal in the real window. */
#include "app/lesson-support.h"
#include "learn/daily.h"
#include "learn/mistakes.h"
#include "learn/puzzle-progress.h"
#include "store/file.h"
#include "ui/learn/daily-panel.h"
#include "ui/learn/guide.h"
#include "ui/learn/puzzles-page.h"

static HeartsProgress *read_progress(void) {
  g_autofree char *folder = hearts_store_folder();
  return hearts_progress_new(folder);
}

static void activate(TestApp *app, const char *action) {
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(app->window), action, NULL));
}

static void open_learn(TestApp *app) {
  activate(app, "win.learn");
  test_wait_for_frame(app->window);
}

static void relaunch(TestApp *app) {
  test_app_quit(app);
  test_app_launch(app);
  test_app_settle(app);
}

static GtkWidget *find_button(TestApp *app, const char *text) {
  GtkLabel *label = test_find_text(hearts_window_get_page(app->window), text);
  g_assert_nonnull(label);
  return gtk_widget_get_ancestor(GTK_WIDGET(label), GTK_TYPE_BUTTON);
}

static void press(TestApp *app, const char *text) {
  g_signal_emit_by_name(find_button(app, text), "clicked");
}

static void open_puzzles(TestApp *app) {
  open_learn(app);
  press(app, "Find the one best card");
  test_wait_for_frame(app->window);
}

static TestLesson wait_for_exercise(TestApp *app) {
  TEST_WAIT_UNTIL(HEARTS_IS_EXERCISE_PAGE(hearts_window_get_page(app->window)));
  return test_lesson_find(app);
}

static void wait_for_question(const TestLesson *lesson) {
  TEST_WAIT_UNTIL(test_lesson_stage(lesson) == HEARTS_ATTEMPT_ASKING);
  test_lesson_settle(lesson);
}

static gboolean has_more(const TestLesson *lesson) {
  return hearts_guide_has_more(test_find(lesson->table, HEARTS_TYPE_GUIDE, NULL));
}

static void answer(const TestLesson *lesson, gboolean right) {
  test_lesson_choose(lesson, test_lesson_find_choice(lesson, right));
}

/* Reads the explanation to its end, and presses the button after it. */
static void go_on(const TestLesson *lesson) {
  while (has_more(lesson))
    test_lesson_proceed(lesson);
  test_lesson_proceed(lesson);
}

static void test_by_pointer_and_keys(TestApp *app) {
  open_puzzles(app);
  test_click_at(find_button(app, "Tricky"), 0.5, 0.5);
  TestLesson lesson = wait_for_exercise(app);
  g_assert_nonnull(test_find_text(lesson.page, "Tricky · 0 of "));
  HeartsCards held = lesson.scene->view.held;
  HeartsCard right = hearts_cards_lowest(test_lesson_find_choice(&lesson, TRUE));
  test_click_at(test_find_card_in(lesson.table, right), 0.15, 0.25);
  test_lesson_settle(&lesson);
  g_assert_nonnull(test_find_text(lesson.page, " is best"));
  g_assert_nonnull(test_find_text(lesson.page, " · 1 of "));
  while (has_more(&lesson))
    test_input("key Return");
  test_input("key Return");
  wait_for_question(&lesson);
  g_assert_cmphex(lesson.scene->view.held, !=, held);
  test_input("key Escape");
  g_assert_true(HEARTS_IS_PUZZLES_PAGE(hearts_window_get_page(app->window)));
  g_assert_nonnull(test_find_text(app->window, "1 of "));
}

/* Of three puzzles, only the one without a wrong card or a hint is solved. */
static void test_what_counts(TestApp *app) {
  open_puzzles(app);
  press(app, "Next Puzzle");
  TestLesson lesson = wait_for_exercise(app);
  HeartsCards held = lesson.scene->view.held;
  answer(&lesson, FALSE);
  g_autofree char *text = hearts_attempt_get_text(hearts_exercise_page_get_attempt(lesson.page),
                                                  hearts_exercise_page_get_names(lesson.page));
  g_assert_nonnull(strstr(text, " costs "));
  go_on(&lesson);
  g_assert_cmphex(lesson.scene->view.held, ==, held);
  answer(&lesson, TRUE);
  g_assert_nonnull(test_find_text(lesson.page, "Try it again later"));
  go_on(&lesson);
  wait_for_question(&lesson);
  answer(&lesson, TRUE);
  go_on(&lesson);
  wait_for_question(&lesson);
  gtk_widget_activate_action(GTK_WIDGET(lesson.table), "table.hint", NULL);

  relaunch(app);
  open_learn(app);
  g_autoptr(GPtrArray) puzzles = hearts_puzzles_load_shipped();
  g_autofree char *solved = g_strdup_printf("1 of %u solved", puzzles->len);
  g_assert_nonnull(test_find_text(app->window, solved));
  g_autoptr(HeartsProgress) progress = read_progress();
  g_auto(GStrv) tried = hearts_progress_list(progress, "puzzles");
  g_assert_cmpuint(g_strv_length(tried), ==, 3);
}

/* All but one of a set are solved beforehand. */
static void test_end_of_set(TestApp *app) {
  HeartsPuzzleSet set = {HEARTS_THEME_STOP, HEARTS_DIFFICULTY_TOUGH};
  g_autoptr(GPtrArray) puzzles = hearts_puzzles_load_shipped();
  g_autoptr(HeartsProgress) progress = read_progress();
  g_autoptr(GPtrArray) left = hearts_puzzles_list_next(puzzles, progress, set);
  for (guint i = 1; i < left->len; i++)
    hearts_puzzle_note(progress, left->pdata[i], TRUE);
  g_assert_true(hearts_progress_flush(progress));
  gtk_widget_activate_action(GTK_WIDGET(app->window), "win.puzzles", "(ii)", set.theme,
                             set.difficulty);
  TestLesson lesson = wait_for_exercise(app);
  gtk_widget_activate_action(GTK_WIDGET(lesson.table), "table.hint", NULL);
  test_lesson_finish(&lesson);
  press(app, "Try the Missed Ones Again");
  TEST_WAIT_UNTIL(!test_find_text(app->window, "End of These Puzzles"));
  lesson = wait_for_exercise(app);
  test_lesson_finish(&lesson);
  g_assert_nonnull(test_find_text(lesson.page, "All Solved"));
  press(app, "Choose Other Puzzles");
  g_assert_true(HEARTS_IS_PUZZLES_PAGE(hearts_window_get_page(app->window)));
}

static void test_leaving_at_once(TestApp *app) {
  open_puzzles(app);
  press(app, "Next Puzzle");
  relaunch(app);
  open_puzzles(app);
  press(app, "Next Puzzle");
  TestLesson lesson = wait_for_exercise(app);
  answer(&lesson, TRUE);
  while (has_more(&lesson))
    test_lesson_proceed(&lesson);
  gtk_widget_activate_action(GTK_WIDGET(lesson.page), "exercise.proceed", NULL);
  activate(app, "win.back");
  test_wait(300);
  g_assert_false(HEARTS_IS_EXERCISE_PAGE(hearts_window_get_page(app->window)));
}

static int count_due(void) {
  g_autoptr(HeartsProgress) progress = read_progress();
  return hearts_mistakes_count(progress, hearts_day_today()).n_due;
}

/* The lowest cards are passed and played, and no review is opened. */
static void test_mistakes_come_back(TestApp *app) {
  test_app_start(app, &(HeartsSetup){test_rules(0)}, "mistakes");
  while (!hearts_scene_is_summary(app->scene))
    test_app_move(app);
  TEST_WAIT_UNTIL(count_due() > 0);
  open_learn(app);
  g_assert_nonnull(test_find_text(app->window, " due today"));
  press(app, "Your Mistakes");
  TestLesson lesson = wait_for_exercise(app);
  g_assert_cmphex(lesson.scene->view.dealt, ==, app->scene->view.dealt);
  answer(&lesson, TRUE);
  g_assert_nonnull(test_find_text(lesson.page, "It comes back in 3 days"));
  while (!test_lesson_is_closed(&lesson)) {
    go_on(&lesson);
    TEST_WAIT_UNTIL(test_lesson_is_closed(&lesson) ||
                    test_lesson_stage(&lesson) == HEARTS_ATTEMPT_ASKING);
    test_lesson_settle(&lesson);
    if (!test_lesson_is_closed(&lesson))
      answer(&lesson, TRUE);
  }
  g_assert_nonnull(test_find_text(lesson.page, "No More Mistakes Today"));
}

/* The daily deal's table, in the form that test_app_move() takes. */
static TestApp open_daily(TestApp *app, const char *tile) {
  open_learn(app);
  press(app, tile);
  HeartsLearnTable *table = HEARTS_LEARN_TABLE(hearts_window_get_page(app->window));
  TestApp daily = {app->application, app->window, hearts_learn_table_get_game(table),
                   hearts_learn_table_get_view(table)};
  daily.scene_queue = hearts_table_view_get_scene_queue(daily.table);
  daily.chooser = hearts_table_view_get_chooser(daily.table);
  daily.scene = hearts_scene_queue_get_scene(daily.scene_queue);
  hearts_scene_queue_set_pace(daily.scene_queue, 0);
  hearts_chooser_set_guard(daily.chooser, 0);
  test_app_settle(&daily);
  g_assert_nonnull(gtk_widget_get_focus_child(GTK_WIDGET(table)));
  return daily;
}

/* Stores yesterday's deal as it stands after the pass. */
static HeartsDay begin_yesterday(void) {
  HeartsDay day = hearts_day_today() - 1;
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(HeartsRecord) record = hearts_daily_deal(day);
  g_autoptr(HeartsProgress) progress = read_progress();
  while (hearts_hand_phase(hearts_record_get_current(record)) == HEARTS_PHASE_PASSING)
    test_random_step(rand, record);
  hearts_daily_note(progress, day, hearts_record_get_current(record));
  return day;
}

static void test_yesterday(TestApp *app) {
  g_autoptr(HeartsRecord) record = hearts_daily_deal(begin_yesterday());
  TestApp daily = open_daily(app, "Yesterday’s Deal");
  g_assert_cmphex(daily.scene->view.dealt, ==, hearts_record_get_current(record)->views->dealt);
  g_assert_cmpint(daily.scene->view.phase, ==, HEARTS_PHASE_PLAYING);
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer text) {
  *(char **)text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
}

static char *copy_result(TestApp *daily) {
  GtkWidget *button = test_find(daily->table, GTK_TYPE_BUTTON, "copy");
  char *text = NULL;
  TEST_WAIT_UNTIL(gtk_widget_get_sensitive(button));
  test_wait_for_frame(button);
  test_click_at(button, 0.5, 0.5);
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(button), NULL, on_pasted, &text);
  TEST_WAIT_UNTIL(text);
  return text;
}

static void assert_no_help(TestApp *daily) {
  HeartsCards held = daily->scene->view.held;
  test_point_at(daily->table, 0.02, 0.5);
  test_input("key ctrl+z ctrl+h");
  g_assert_cmphex(daily->scene->view.held, ==, held);
  g_assert_cmphex(hearts_chooser_get_choice(daily->chooser)->hinted, ==, 0);
  g_assert_nonnull(strstr(hearts_chooser_get_choice(daily->chooser)->notice, "no hints"));
}

static void assert_second_try(TestApp *daily) {
  HeartsCards dealt = daily->scene->view.dealt;
  hearts_chooser_proceed(daily->chooser);
  TEST_WAIT_UNTIL(hearts_scene_is_picking(daily->scene) && daily->scene->live);
  g_assert_cmphex(daily->scene->view.held, ==, dealt);
  hearts_chooser_hint(daily->chooser);
  TEST_WAIT_UNTIL(hearts_chooser_get_choice(daily->chooser)->hinted);
  test_app_move(daily);
}

static void test_daily_deal(TestApp *app) {
  test_app_start(app, &(HeartsSetup){test_rules(0)}, "beside the daily deal");
  test_app_move(app);
  g_autoptr(HeartsRecord) match = hearts_record_copy(hearts_game_get_record(app->game));
  TestApp daily = open_daily(app, "Daily Deal");
  for (int i = 0; i < 3; i++)
    test_app_move(&daily);
  assert_no_help(&daily);
  HeartsCards held = daily.scene->view.held;

  relaunch(app);
  daily = open_daily(app, "Daily Deal");
  g_assert_cmphex(daily.scene->view.held, ==, held);
  while (!hearts_scene_is_summary(daily.scene))
    test_app_move(&daily);
  g_autofree char *line = copy_result(&daily);
  g_assert_true(g_regex_match_simple(
      "^Harbor Hearts daily deal [-0-9]{10} · Me: [^·]+ · Expert: [^·]+$", line, 0, 0));
  g_assert_null(test_find_text(daily.table, "Score Sheet"));
  assert_second_try(&daily);

  relaunch(app);
  daily = open_daily(app, "Daily Deal");
  g_autofree char *again = copy_result(&daily);
  g_assert_cmpstr(again, ==, line);
  test_assert_same_game(hearts_game_get_record(app->game), match);
  g_autofree char *statistics = test_store_path("statistics.tsv");
  g_assert_false(g_file_test(statistics, G_FILE_TEST_EXISTS));
}

/* A zone in which it is now about noon, so that no test runs into midnight. */
static void move_to_noon(void) {
  g_autoptr(GDateTime) now = g_date_time_new_now_utc();
  g_autofree char *zone = g_strdup_printf("NOON%+d", g_date_time_get_hour(now) - 12);
  g_setenv("TZ", zone, TRUE);
}

int main(int argc, char **argv) {
  move_to_noon();
  test_window_init(&argc, &argv);
  test_window_add("/puzzles/by-pointer-and-keys", test_by_pointer_and_keys);
  test_window_add("/puzzles/what-counts", test_what_counts);
  test_window_add("/puzzles/end-of-set", test_end_of_set);
  test_window_add("/puzzles/leaving-at-once", test_leaving_at_once);
  test_window_add("/mistakes/come-back", test_mistakes_come_back);
  test_window_add("/daily/deal", test_daily_deal);
  test_window_add("/daily/yesterday", test_yesterday);
  return test_window_run();
}
