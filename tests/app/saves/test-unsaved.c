/* Playing and quitting while the save folder cannot be written. */
#include "app/saves/support.h"

#include "store/file.h"
#include "store/statistics.h"

#include <glib/gstdio.h>

/* A lock file that is a folder fails every write, for root too. */
static void block_writes(TestApp *app, gboolean blocked) {
  g_autofree char *lock = test_store_path(".lock");
  if (blocked) {
    test_app_settle(app);
    test_wait_until_saved("match.hearts", hearts_game_get_record(app->game));
    TEST_WAIT_UNTIL(g_remove(lock) == 0 && g_mkdir(lock, 0700) == 0);
  } else {
    g_assert_no_errno(g_remove(lock));
  }
}

/* Asks as the title bar's button would, but leaves the window there. */
static gboolean would_close(TestApp *app) {
  gboolean stopped = FALSE;
  gtk_window_set_hide_on_close(GTK_WINDOW(app->window), TRUE);
  g_signal_emit_by_name(app->window, "close-request", &stopped);
  return !gtk_widget_get_visible(GTK_WIDGET(app->window));
}

static void test_quit_asks(TestApp *app) {
  block_writes(app, TRUE);
  hearts_record_free(test_play(app, HEARTS_KIND_MATCH, 2));
  g_assert_false(would_close(app));
  test_answer("Your latest moves could not be saved", "Cancel");
  TEST_WAIT_UNTIL(!test_find_window(ADW_TYPE_MESSAGE_DIALOG));
  g_assert_false(would_close(app));
  test_answer("Quit Without Saving?", "Quit Anyway");
  g_assert_false(gtk_widget_get_visible(GTK_WIDGET(app->window)));
}

static int hands_on_disk(void) {
  g_autofree char *path = test_store_path("statistics.tsv");
  g_autoptr(GBytes) bytes = hearts_file_read(path, G_MAXINT, NULL);
  g_autoptr(GPtrArray) entries =
      bytes ? hearts_statistics_parse(bytes, HEARTS_PART_SOLO, NULL) : NULL;
  return entries ? hearts_statistics_sum(entries, HEARTS_N_LEVELS).tally.hands : 0;
}

static void test_quit_tries_again_first(TestApp *app) {
  g_autofree char *path = test_store_path("match.hearts");
  block_writes(app, TRUE);
  g_autoptr(HeartsRecord) match = test_play(app, HEARTS_KIND_MATCH, 14);
  g_assert_false(would_close(app));
  g_assert_nonnull(test_find_text(test_expect_dialog("latest moves"), "latest results"));
  test_answer("Quit Without Saving?", "Cancel");
  TEST_WAIT_UNTIL(!test_find_window(ADW_TYPE_MESSAGE_DIALOG));
  block_writes(app, FALSE);
  g_assert_true(would_close(app));
  test_assert_file_holds(path, match);
  g_assert_cmpint(hands_on_disk(), ==, 1);
}

static void test_statistics_alone(TestApp *app) {
  test_store_write("statistics.tsv", "harbor-hearts-statistics\t2\n");
  hearts_record_free(test_play(app, HEARTS_KIND_MATCH, 14));
  g_assert_false(would_close(app));
  g_assert_null(test_find_text(test_expect_dialog("latest results"), "latest moves"));
  test_answer("newer version", "Cancel");
}

static void test_statistics_catch_up(TestApp *app) {
  block_writes(app, TRUE);
  hearts_record_free(test_play(app, HEARTS_KIND_MATCH, 14));
  /* The review's grade would bring a write of its own, so it must be over first. */
  TEST_WAIT_UNTIL(test_find_text(app->table, "Given away") && !test_find_text(app->table, "…"));
  test_wait(500);
  g_assert_cmpint(hands_on_disk(), ==, 0);
  block_writes(app, FALSE);
  TEST_WAIT_UNTIL(hands_on_disk() == 1);
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/unsaved/quit-asks", test_quit_asks);
  test_window_add("/unsaved/quit-tries-again-first", test_quit_tries_again_first);
  test_window_add("/unsaved/statistics-alone", test_statistics_alone);
  test_window_add("/unsaved/statistics-catch-up", test_statistics_catch_up);
  return test_window_run();
}
