/* Reviews and statistics of an online match, at North, against a real host on 127.0.0.1. */
#include "app/online/support.h"

#include "store/file.h"
#include "store/statistics.h"
#include "ui/coach/match-page.h"
#include "ui/coach/review-page.h"

static gboolean can(TestApp *app, const char *name) {
  return g_action_group_get_action_enabled(G_ACTION_GROUP(app->window), name);
}

static HeartsStanding read_standing(int group) {
  g_autofree char *folder = hearts_store_folder();
  g_autoptr(GPtrArray) none = hearts_entries_new();
  g_autoptr(HeartsDamage) damage = NULL;
  g_autoptr(GPtrArray) entries = hearts_statistics_update(folder, none, &damage, NULL);
  return hearts_statistics_sum(entries, group);
}

static void play_unaided(TestApp *app) {
  const char *const aids[] = {"undo", "finish-hand", "card-memory", "show-me", "play-deal-code"};
  while (!hearts_scene_is_summary(app->scene)) {
    for (size_t i = 0; i < G_N_ELEMENTS(aids); i++)
      g_assert_false(can(app, aids[i]));
    g_assert_false(hearts_chooser_can_hint(app->chooser));
    test_move(app);
  }
  TEST_WAIT_UNTIL(read_standing(HEARTS_GROUP_ONLINE).tally.costs.hands == app->scene->hand_number);
}

/* During the second hand, the first can be reviewed and the second cannot. */
static void review_first_hand(TestApp *app) {
  gtk_widget_activate_action(GTK_WIDGET(app->window), "win.review-hand", "i", 2);
  g_assert_null(test_find(app->window, HEARTS_TYPE_REVIEW_PAGE, NULL));
  test_activate(app, "win.review");
  test_await_text(app, "Review of Hand 1");
  HeartsReviewPage *page = test_find(app->window, HEARTS_TYPE_REVIEW_PAGE, NULL);
  HeartsReview *review = hearts_review_page_get_review(page);
  TEST_WAIT_UNTIL(hearts_review_get_report(review, HEARTS_NORTH).graded);
  g_assert_cmpint(hearts_review_get_action(review, hearts_review_page_get_moment(page))->seat, ==,
                  HEARTS_NORTH);
  g_assert_cmpint(read_standing(HEARTS_GROUP_ONLINE).tally.costs.tenths, ==,
                  hearts_review_get_report(review, HEARTS_NORTH).given_away[HEARTS_UNIT_POINTS]);
  g_assert_nonnull(test_find_text(page, "Ann"));
  test_wait_for_frame(app->window);
  gtk_widget_activate_action(GTK_WIDGET(page), "review.replay", NULL);
  g_assert_true(hearts_game_is_online(app->game));
  hearts_window_show_table(app->window);
  test_await_cards(app);
}

static void test_whole_match(TestApp *app) {
  test_stay_at_home();
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=1 --target=30 --matches=9");
  test_join(app, test_peer_await(host, "link-north "));
  g_assert_false(can(app, "review"));
  play_unaided(app);
  g_assert_nonnull(test_find_text(app->table, "Given away"));

  /* Coming back counts nothing twice, and the hand can still be reviewed. */
  test_app_quit(app);
  test_app_launch(app);
  test_press(app->window, "Resume");
  test_await_cards(app);
  TEST_WAIT_UNTIL(can(app, "review"));
  while (!hearts_result_of(&app->scene->view).winners) {
    test_move(app);
    if (app->scene->hand_number == 2)
      review_first_hand(app);
    play_unaided(app);
  }
  test_press(app->table, "Match Report");
  test_await_text(app, "Luck and Skill");
  HeartsMatchReport report = hearts_match_review_get_report(
      hearts_match_page_get_match(test_find(app->window, HEARTS_TYPE_MATCH_PAGE, NULL)));
  HeartsStanding online = read_standing(HEARTS_GROUP_ONLINE);
  g_assert_cmpint(report.score, ==, hearts_result_of(&app->scene->view).totals[HEARTS_NORTH]);
  g_assert_cmpint(online.matches, ==, 1);
  g_assert_cmpint(online.tally.points, ==, report.score);
  g_assert_cmpint(online.tally.costs.tenths, ==, report.given_away[HEARTS_UNIT_POINTS]);
  g_assert_cmpint(read_standing(HEARTS_GROUP_SOLO).tally.hands, ==, 0);
  test_activate(app, "win.statistics");
  test_await_text(app, "1 · 100%");
  g_assert_nonnull(test_find_text(app->window, "Your Rating"));
  g_assert_null(test_find_text(app->window, "Choices so far: 0 "));
}

int main(int argc, char **argv) {
  test_online_init(&argc, &argv);
  test_window_add("/online-review/whole-match", test_whole_match);
  return test_window_run();
}
