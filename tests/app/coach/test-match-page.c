/* The match report, the score sheet's grades and the finished matches, in the real window. */
#include "app/window-support.h"

#include "ui/coach/match-page.h"
#include "ui/coach/review-page.h"
#include "ui/help/help.h"

static void activate(TestApp *app, const char *action) {
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(app->window), action, NULL));
  test_wait_for_frame(app->window);
}

static HeartsMatchReview *await_report(TestApp *app) {
  TEST_WAIT_UNTIL(test_find_text(app->window, "Luck and Skill"));
  test_wait_for_frame(app->window);
  return hearts_match_page_get_match(test_find(app->window, HEARTS_TYPE_MATCH_PAGE, NULL));
}

static HeartsReviewPage *await_review(TestApp *app) {
  TEST_WAIT_UNTIL(test_find(app->window, HEARTS_TYPE_REVIEW_PAGE, NULL));
  test_wait_for_frame(app->window);
  return test_find(app->window, HEARTS_TYPE_REVIEW_PAGE, NULL);
}

static void test_loaded_match_by_keys(TestApp *app) {
  g_autoptr(HeartsRecord) record = test_match(1, 250);
  hearts_game_load(app->game, record);
  test_app_settle(app);
  test_point_at(app->window, 0.02, 0.5);
  test_input("key ctrl+shift+e");
  HeartsMatchReview *match = await_report(app);
  HeartsMatchReport report = hearts_match_review_get_report(match);
  g_assert_nonnull(test_find_text(app->window, "The match after 4 hands"));
  test_input("key Tab");
  for (int i = 0; i < HEARTS_COSTLY_MOMENTS; i++) {
    test_input("key Return");
    HeartsReviewPage *page = await_review(app);
    g_assert_true(hearts_review_page_get_review(page) ==
                  hearts_match_review_open(match, report.costliest[i].hand));
    g_assert_cmpint(hearts_review_page_get_moment(page), ==, report.costliest[i].moment);
    test_input("key Escape");
    await_report(app);
    test_input("key Tab");
  }
  g_assert_cmpint(hearts_match_report_recurring(&report), !=, HEARTS_TOPIC_NONE);
  test_input("key Return");
  TEST_WAIT_UNTIL(test_find(app->window, HEARTS_TYPE_HELP_PAGE, NULL));
}

static void test_score_sheet(TestApp *app) {
  g_autoptr(HeartsRecord) record = test_match(1, 250);
  g_autoptr(HeartsRecord) fresh = test_match(2, 1);
  hearts_game_load(app->game, record);
  activate(app, "win.scores");
  TEST_WAIT_UNTIL(!test_find_text(app->window, "Analysing"));
  g_assert_nonnull(test_find_text(app->window, " · gave away "));
  g_assert_nonnull(test_find_text(app->window, "Match Report"));
  hearts_game_load(app->game, fresh);
  g_assert_null(test_find_text(app->window, " · gave away "));
  g_assert_null(test_find_text(app->window, "Match Report"));
}

static char *read_stored(const char *name) {
  g_autofree char *path = test_store_path(name);
  char *text = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

static void finish_match(TestApp *app) {
  HeartsSetup setup = {test_rules(0), hearts_lineup_of(HEARTS_LEVEL_NORMAL)};
  setup.rules.target = 30;
  test_app_start(app, &setup, "report");
  while (!hearts_record_get_winners(hearts_game_get_record(app->game))) {
    g_assert_null(test_find_text(app->table, "Match Report"));
    test_app_move(app);
  }
  g_assert_nonnull(test_find_text(app->table, "Match Report"));
}

static void test_finished_match_opens_again(TestApp *app) {
  finish_match(app);
  activate(app, "win.match-report");
  HeartsMatchReport first = hearts_match_review_get_report(await_report(app));
  hearts_window_show_table(app->window);
  test_app_start(app, &(HeartsSetup){test_rules(0)}, "next");
  test_app_move(app);
  test_app_quit(app);
  test_store_write("finished/match-7.hearts", "<b>rubbish");
  g_autofree char *costs = read_stored("statistics-costs.tsv");
  g_autofree char *results = read_stored("statistics.tsv");

  test_app_launch(app);
  test_app_settle(app);
  g_autoptr(HeartsRecord) live = hearts_record_copy(hearts_game_get_record(app->game));
  activate(app, "win.finished-matches");
  TEST_WAIT_UNTIL(test_find_text(app->window, "match-7.hearts · Damaged Save"));
  g_assert_nonnull(test_find_text(app->window, "<b>rubbish"));
  test_point_at(test_find_text(app->window, " · Normal"), 0.5, 0.5);
  test_input("click 1");
  HeartsMatchReport again = hearts_match_review_get_report(await_report(app));
  g_assert_cmpmem(&again, sizeof again, &first, sizeof first);
  gtk_widget_activate_action(test_find(app->window, HEARTS_TYPE_MATCH_PAGE, NULL), "match.review",
                             "(ii)", 1, -1);
  await_review(app);
  test_assert_same_game(hearts_game_get_record(app->game), live);
  test_app_quit(app);
  g_autofree char *costs_after = read_stored("statistics-costs.tsv");
  g_autofree char *results_after = read_stored("statistics.tsv");
  g_assert_cmpstr(costs_after, ==, costs);
  g_assert_cmpstr(results_after, ==, results);
  test_app_launch(app);
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/match-page/loaded-match-by-keys", test_loaded_match_by_keys);
  test_window_add("/match-page/score-sheet", test_score_sheet);
  test_window_add("/match-page/finished-match-opens-again", test_finished_match_opens_again);
  return test_window_run();
}
