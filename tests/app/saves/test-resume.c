/* The autosaves, from launch to launch. */
#include "app/saves/support.h"

#include "app/saves/autosaver.h"
#include "store/file.h"

#include <glib/gstdio.h>
#include <signal.h>

#define NOT_SAVED "Not Being Saved"

static void relaunch(TestApp *app) {
  test_app_quit(app);
  test_app_launch(app);
}

static void activate(TestApp *app, const char *action) {
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(app->window), action, NULL));
}

/* Choosing a pass, in a trick, between hands, and choosing the next pass. */
static void test_every_phase(TestApp *app) {
  const int moves[] = {0, 3, 14, 15};
  for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
    g_autoptr(HeartsRecord) record = test_play(app, HEARTS_KIND_MATCH, moves[i]);
    relaunch(app);
    test_app_settle(app);
    test_assert_live(app, record);
    g_assert_cmpint(hearts_game_get_hand_number(app->game), ==, 1 + moves[i] / 15);
    g_assert_null(test_find_window(ADW_TYPE_MESSAGE_DIALOG));
  }
}

static void test_picked_cards(TestApp *app) {
  hearts_record_free(test_play(app, HEARTS_KIND_MATCH, 0));
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  HeartsCards picked = test_random_cards(rand, app->scene->view.held, 2);
  HEARTS_FOR_EACH_CARD (card, picked)
    g_signal_emit_by_name(test_find_card(app, card), "clicked");
  relaunch(app);
  test_app_settle(app);
  g_assert_cmphex(hearts_game_get_picked(app->game), ==, picked);
}

static void launch_with(TestApp *app, const char *name, const char *text) {
  test_app_quit(app);
  test_store_clear();
  test_store_write(name, text);
  test_app_launch(app);
  test_app_settle(app);
}

static void test_tie_break_and_final_scores(TestApp *app) {
  g_autofree char *tie = test_pinned_text("tie-break");
  launch_with(app, "match.hearts", tie);
  g_assert_cmpint(hearts_game_get_hand_number(app->game), ==, 13);
  g_assert_true(hearts_view_must_act(hearts_game_get_view(app->game)));

  g_autofree char *finished = test_pinned_text("finished");
  launch_with(app, "match.hearts", finished);
  g_assert_true(hearts_scene_is_summary(app->scene));
  relaunch(app);
  /* Resuming alone writes nothing. */
  g_autofree char *path = test_store_path("match.hearts");
  test_assert_text(path, finished);
}

static void test_other_game(TestApp *app) {
  g_autoptr(HeartsRecord) match = test_play(app, HEARTS_KIND_MATCH, 3);
  g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(app->window), "other-game"));
  g_autoptr(HeartsRecord) practice = test_play(app, HEARTS_KIND_PRACTICE, 2);
  relaunch(app);
  test_assert_live(app, practice);
  activate(app, "win.other-game");
  test_assert_live(app, match);
  relaunch(app);
  test_assert_live(app, match);
  activate(app, "win.other-game");
  test_assert_live(app, practice);
}

static void test_clock_set_back(TestApp *app) {
  g_autofree char *text = test_pinned_text("finished");
  g_autoptr(GString) future = g_string_new(text);
  g_assert_cmpuint(g_string_replace(future, "saved=2026", "saved=3026", 1), ==, 1);
  launch_with(app, "match.hearts", future->str);
  g_autoptr(HeartsRecord) practice = test_play(app, HEARTS_KIND_PRACTICE, 2);
  relaunch(app);
  test_assert_live(app, practice);
}

static gpointer release_soon(gpointer lock) {
  g_usleep(300 * G_TIME_SPAN_MILLISECOND);
  hearts_lock_release(lock);
  return NULL;
}

static void test_flushed_on_sigterm(TestApp *app) {
  g_autofree char *folder = hearts_store_folder();
  HeartsLock *lock = hearts_lock_take(folder, NULL);
  g_autoptr(HeartsRecord) record = test_play(app, HEARTS_KIND_MATCH, 1);
  GThread *holder = g_thread_new("holder", release_soon, lock);
  g_assert_no_errno(raise(SIGTERM));
  g_application_run(G_APPLICATION(app->application), 1, (char *[]){"harbor-hearts", NULL});
  g_clear_object(&app->application);
  g_thread_join(holder);
  test_app_launch(app);
  test_assert_live(app, record);
}

static void test_damaged(TestApp *app) {
  g_autoptr(HeartsRecord) record = test_play(app, HEARTS_KIND_MATCH, 3);
  test_wait_until_saved("match.hearts", record);
  hearts_game_load(app->game, record);
  test_app_quit(app);
  test_store_write("match.hearts", "");
  test_app_launch(app);
  g_assert_nonnull(test_find_text(test_expect_dialog("The file is empty"), "/damaged-"));
  test_answer("last good save", "Continue");
  test_assert_live(app, record);
}

static void test_newer(TestApp *app) {
  const char *newer = "[harbor-hearts]\nformat=4\n";
  launch_with(app, "match.hearts", newer);
  test_press(app->window, "Details");
  test_answer("newer version", "Close");
  g_autoptr(HeartsRecord) record = test_play(app, HEARTS_KIND_MATCH, 2);
  relaunch(app);
  test_assert_live(app, record);
  g_autofree char *path = test_store_path("match.hearts");
  test_assert_text(path, newer);
}

static void test_blocked(TestApp *app) {
  g_autofree char *folder = hearts_store_folder();
  test_app_quit(app);
  test_store_clear();
  g_assert_true(g_file_set_contents(folder, "in the way", -1, NULL));
  test_app_launch(app);
  g_autoptr(HeartsRecord) match = test_play(app, HEARTS_KIND_MATCH, 2);
  TEST_WAIT_UNTIL(test_find_text(app->window, NOT_SAVED));
  g_assert_null(test_find_window(ADW_TYPE_MESSAGE_DIALOG));
  test_press(app->window, "Details");
  test_answer("You can play on", "Close");
  TEST_WAIT_UNTIL(!test_find_text(app->window, NOT_SAVED));

  /* It is said once, and the match waits in memory behind a practice hand. */
  g_autoptr(HeartsRecord) practice = test_play(app, HEARTS_KIND_PRACTICE, 2);
  activate(app, "win.other-game");
  test_assert_live(app, match);
  g_assert_null(test_find_text(app->window, NOT_SAVED));

  g_assert_no_errno(g_remove(folder));
  test_wait_until_saved("match.hearts", match);
  test_wait_until_saved("practice.hearts", practice);
}

static void test_stale(TestApp *app) {
  g_autofree char *theirs = test_pinned_text("finished");
  g_autofree char *path = test_store_path("match.hearts");
  g_autoptr(HeartsRecord) earlier = test_play(app, HEARTS_KIND_MATCH, 1);
  test_wait_until_saved("match.hearts", earlier);
  relaunch(app);
  test_store_write("match.hearts", theirs);
  g_autoptr(HeartsRecord) ours = test_play(app, HEARTS_KIND_MATCH, 2);
  TEST_WAIT_UNTIL(test_find_text(app->window, NOT_SAVED));
  test_press(app->window, "Details");
  test_answer("Another copy", "Keep and Load");

  test_wait_until_saved("table-1.hearts", ours);
  TEST_WAIT_UNTIL(hearts_record_get_winners(hearts_game_get_record(app->game)));
  test_assert_text(path, theirs);
  test_assert_file_holds(path, hearts_game_get_record(app->game));
  g_autoptr(HeartsRecord) next = test_play(app, HEARTS_KIND_MATCH, 1);
  test_wait_until_saved("match.hearts", next);
}

static void test_paused(void) {
  g_autofree char *folder = hearts_store_folder();
  g_autofree char *path = test_store_path("match.hearts");
  g_autoptr(HeartsGame) game = hearts_game_new();
  g_autoptr(HeartsAutosaver) autosaver = hearts_autosaver_new(game, folder);
  g_autoptr(HeartsRecord) solo = test_match(1, G_MAXINT);
  g_autoptr(HeartsRecord) online = test_match(2, G_MAXINT);
  hearts_game_load(game, solo);
  hearts_autosaver_set_paused(autosaver, TRUE);
  hearts_game_load(game, online);
  g_assert_null(hearts_autosaver_get_live(autosaver));
  hearts_autosaver_flush(autosaver);
  test_assert_file_holds(path, solo);

  hearts_autosaver_set_paused(autosaver, FALSE);
  g_assert_true(hearts_autosaver_resume(autosaver));
  test_assert_same_game(hearts_game_get_record(game), solo);
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/resume/every-phase", test_every_phase);
  test_window_add("/resume/picked-cards", test_picked_cards);
  test_window_add("/resume/tie-break-and-final-scores", test_tie_break_and_final_scores);
  test_window_add("/resume/other-game", test_other_game);
  test_window_add("/resume/clock-set-back", test_clock_set_back);
  test_window_add("/resume/flushed-on-sigterm", test_flushed_on_sigterm);
  test_window_add("/resume/damaged", test_damaged);
  test_window_add("/resume/newer", test_newer);
  test_window_add("/resume/blocked", test_blocked);
  test_window_add("/resume/stale", test_stale);
  test_store_add("/resume/paused", test_paused);
  return test_window_run();
}
