/* Who gets the first launch's offer, and what becomes of it. */
#include "app/lesson-support.h"
#include "ui/settings.h"

static gboolean is_welcoming(gpointer window) {
  return test_find_text(window, "Welcome to Harbor Hearts") != NULL;
}

static void assert_playable(TestApp *app) {
  g_assert_false(is_welcoming(app->window));
  test_app_settle(app);
  test_input("key space");
  g_assert_cmpint(hearts_cards_count(hearts_chooser_get_choice(app->chooser)->picked), ==, 1);
}

static void launch_afresh(TestApp *app) {
  test_app_launch_afresh(app);
  g_assert_true(is_welcoming(app->window));
  test_point_at(app->table, 0.02, 0.5);
}

static void test_just_deal(TestApp *app) {
  launch_afresh(app);
  test_wait(100);
  g_assert_cmpint(app->scene->hand_number, ==, 0);
  test_input("key Tab Return");
  TEST_WAIT_UNTIL(!is_welcoming(app->window));
  assert_playable(app);
}

static void test_escape_deals(TestApp *app) {
  launch_afresh(app);
  test_input("key ctrl+t ctrl+r ctrl+l ctrl+p ctrl+h ctrl+m ctrl+z ctrl+f ctrl+e ctrl+Return");
  g_assert_true(is_welcoming(app->window));
  test_input("key Escape");
  assert_playable(app);
}

static void test_teach_me_and_leave(TestApp *app) {
  launch_afresh(app);
  test_input("key Return");
  TEST_WAIT_UNTIL(hearts_window_get_page(app->window));
  test_lesson_find(app);
  test_input("key Escape");
  assert_playable(app);
}

static void test_another_game_ends_it(TestApp *app) {
  launch_afresh(app);
  hearts_game_start(app->game, &(HeartsSetup){test_rules(0)}, "welcome");
  assert_playable(app);
}

static void test_only_once(TestApp *app) {
  launch_afresh(app);
  test_app_quit(app);
  test_store_clear();
  test_app_launch(app);
  g_assert_false(is_welcoming(app->window));
}

static void test_not_with_a_saved_game(TestApp *app) {
  test_app_quit(app);
  g_settings_reset(hearts_settings(), "welcomed");
  test_app_launch(app);
  g_assert_false(is_welcoming(app->window));
}

static void note_welcome(GApplication *application, gboolean *welcoming) {
  *welcoming = is_welcoming(gtk_application_get_windows(GTK_APPLICATION(application))->data);
  g_idle_add_once((GSourceOnceFunc)g_application_quit, application);
}

static gboolean is_welcomed_with(const char *argument) {
  g_autoptr(HeartsApplication) application = hearts_application_new();
  gboolean welcoming = -1;
  test_store_clear();
  g_settings_reset(hearts_settings(), "welcomed");
  g_signal_connect_after(application, "activate", G_CALLBACK(note_welcome), &welcoming);
  g_application_run(G_APPLICATION(application), argument ? 2 : 1,
                    (char *[]){"harbor-hearts", (char *)argument, NULL});
  return welcoming;
}

static void test_not_for_a_game_on_the_command_line(TestApp *app) {
  static const char *const arguments[] = {"--seed=tide", "--level=easy", "--practice=none",
                                          "--rules=classic", "missing.hearts"};
  test_app_quit(app);
  g_assert_cmpint(is_welcomed_with(NULL), ==, TRUE);
  for (size_t i = 0; i < G_N_ELEMENTS(arguments); i++)
    g_assert_cmpint(is_welcomed_with(arguments[i]), ==, FALSE);
  test_app_launch(app);
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/welcome/just-deal", test_just_deal);
  test_window_add("/welcome/escape-deals", test_escape_deals);
  test_window_add("/welcome/teach-me-and-leave", test_teach_me_and_leave);
  test_window_add("/welcome/another-game-ends-it", test_another_game_ends_it);
  test_window_add("/welcome/only-once", test_only_once);
  test_window_add("/welcome/not-with-a-saved-game", test_not_with_a_saved_game);
  test_window_add("/welcome/not-for-a-game-on-the-command-line",
                  test_not_for_a_game_on_the_command_line);
  return test_window_run();
}
