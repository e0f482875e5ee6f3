/* From the hands that are played in the real window to the rating on the statistics page. */
#include "app/window-support.h"

#include "coach/sentence.h"
#include "learn/course.h"
#include "rating/choice.h"
#include "rating/rating.h"
#include "rules/options.h"
#include "store/file.h"
#include "store/statistics.h"
#include "ui/coach/review-page.h"
#include "ui/learn/exercise-page.h"
#include "ui/settings.h"

static void activate(TestApp *app, const char *name) {
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(app->window), name, NULL));
}

static void start(TestApp *app, const char *options, const char *seed) {
  HeartsSetup setup = {hearts_rules_default(), hearts_lineup_of(HEARTS_LEVEL_3)};
  g_assert_true(hearts_rules_parse(&setup.rules, options, NULL));
  test_app_start(app, &setup, seed);
}

static void play_hand(TestApp *app) {
  do
    test_app_move(app);
  while (!hearts_scene_is_summary(app->scene));
}

static GPtrArray *read_rated(void) {
  g_autofree char *folder = hearts_store_folder();
  g_autoptr(HeartsDamage) damage = NULL;
  return hearts_statistics_read_rated(folder, &damage, NULL);
}

static int count_graded(void) {
  g_autofree char *folder = hearts_store_folder();
  g_autoptr(GPtrArray) none = hearts_entries_new();
  g_autoptr(HeartsDamage) damage = NULL;
  g_autoptr(GPtrArray) entries = hearts_statistics_update(folder, none, &damage, NULL);
  int count = 0;
  for (guint i = 0; i < entries->len; i++)
    count += ((HeartsEntry *)entries->pdata[i])->tally.costs.hands;
  return count;
}

/* The rating once so many hands are in the statistics. */
static HeartsRating await_rating(int graded) {
  TEST_WAIT_UNTIL(count_graded() == graded);
  g_autoptr(GPtrArray) hands = read_rated();
  return hearts_rating_of(hands);
}

static HeartsReview *open_review(TestApp *app) {
  activate(app, "win.review");
  test_wait_for_frame(app->window);
  return hearts_review_page_get_review(test_find(app->window, HEARTS_TYPE_REVIEW_PAGE, NULL));
}

static void expect_text(TestApp *app, char *text) {
  TEST_WAIT_UNTIL(test_find_text(app->window, text));
  g_free(text);
}

static void test_from_play_to_lesson(TestApp *app) {
  start(app, "target=500", "rating");
  play_hand(app);
  HeartsRating rating = await_rating(1);
  g_assert_cmpint(rating.choices, >, 0);
  activate(app, "win.statistics");
  expect_text(app, g_strdup_printf("Choices so far: %d of 40", rating.choices));
  g_assert_null(test_find_text(app->window, "You play like"));
  g_assert_null(test_find_text(app->window, "What Costs You Most"));

  hearts_window_show_table(app->window);
  while (!rating.known) {
    play_hand(app);
    rating = await_rating(app->scene->hand_number);
  }
  activate(app, "win.statistics");
  g_autofree char *low = hearts_sentence_tenths(rating.estimate.low, FALSE);
  expect_text(app, g_strdup_printf("in %d hands, probably between %s", rating.hands, low));
  /* The test plays any legal card. */
  g_assert_cmpint(rating.estimate.level, <, 45);
  g_assert_nonnull(test_find_text(app->window, "You play like"));
  g_assert_nonnull(test_find_text(app->window, hearts_topic_title(rating.weakness)));

  test_wait_for_frame(app->window);
  gtk_widget_activate(test_find(app->window, GTK_TYPE_BUTTON, "lesson"));
  TEST_WAIT_UNTIL(test_find(app->window, HEARTS_TYPE_EXERCISE_PAGE, NULL));
  expect_text(app, g_strdup(hearts_course_find_topic(hearts_topic_code(rating.weakness))->title));
}

static void test_every_topic_has_a_lesson(void) {
  for (HeartsTopic topic = HEARTS_TOPIC_NONE + 1; topic < HEARTS_N_TOPICS; topic++)
    g_assert_nonnull(hearts_course_find_topic(hearts_topic_code(topic)));
}

/* The hint is for the pass, and the program is closed before the hand is over. */
static void test_help_does_not_count(TestApp *app) {
  start(app, "passing=left", "help");
  hearts_chooser_hint(app->chooser);
  TEST_WAIT_UNTIL(hearts_record_get_help(hearts_game_get_record(app->game)));
  test_app_move(app);
  test_app_quit(app);
  test_app_launch(app);
  test_app_settle(app);
  play_hand(app);
  int choices = await_rating(1).choices;
  g_assert_cmpint(choices, ==, hearts_rated_hand_of(open_review(app), 0).choices - 1);

  hearts_window_show_table(app->window);
  g_settings_set_boolean(hearts_settings(), "tutor", TRUE);
  test_app_move(app);
  while (!hearts_scene_is_summary(app->scene)) {
    HeartsCards legal = hearts_view_legal(&app->scene->view), held = app->scene->view.held;
    if (app->scene->view.phase == HEARTS_PHASE_PASSING) {
      for (int i = 0; i < HEARTS_PASS_SIZE; i++, legal &= legal - 1)
        hearts_chooser_choose(app->chooser, hearts_cards_lowest(legal));
      hearts_chooser_proceed(app->chooser);
    } else {
      hearts_chooser_choose(app->chooser, hearts_cards_lowest(legal));
    }
    GActionGroup *actions = G_ACTION_GROUP(app->window);
    TEST_WAIT_UNTIL(app->scene->view.held != held ||
                    g_action_group_get_action_enabled(actions, "play-anyway"));
    if (app->scene->view.held == held)
      activate(app, "win.play-anyway");
    TEST_WAIT_UNTIL(app->scene->view.held != held);
    test_app_settle(app);
  }
  g_assert_cmpint(await_rating(2).choices, ==, choices);
  activate(app, "win.statistics");
  expect_text(app, g_strdup("While the tutor is on"));
}

static void test_stopped_review_counts(TestApp *app) {
  start(app, "passing=none", "stop");
  while (hearts_cards_count(app->scene->view.held) > 1)
    test_app_move(app);
  hearts_chooser_choose(app->chooser, hearts_cards_lowest(app->scene->view.held));
  while (!g_action_group_get_action_enabled(G_ACTION_GROUP(app->window), "review"))
    g_main_context_iteration(NULL, TRUE);
  activate(app, "win.review");
  HeartsReview *review =
      hearts_review_page_get_review(HEARTS_REVIEW_PAGE(hearts_window_get_page(app->window)));
  hearts_review_set_stopped(review, TRUE);
  g_assert_false(hearts_review_get_report(review, HEARTS_SOUTH).graded);
  hearts_window_show_table(app->window);
  test_app_settle(app);
  test_app_move(app);
  g_assert_cmpint(await_rating(1).hands, ==, 1);
}

static void test_other_games_do_not_count(TestApp *app) {
  start(app, "players=5", "five");
  play_hand(app);
  g_assert_cmpint(await_rating(1).choices, ==, 0);

  HeartsSetup practice = {hearts_rules_default(), .practice = TRUE};
  test_app_start(app, &practice, "seen");
  play_hand(app);
  start(app, "target=100", "seen");
  play_hand(app);
  g_assert_cmpint(await_rating(2).choices, ==, 0);
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/rating-page/from-play-to-lesson", test_from_play_to_lesson);
  g_test_add_func("/rating-page/every-topic-has-a-lesson", test_every_topic_has_a_lesson);
  test_window_add("/rating-page/help-does-not-count", test_help_does_not_count);
  test_window_add("/rating-page/stopped-review-counts", test_stopped_review_counts);
  test_window_add("/rating-page/other-games-do-not-count", test_other_games_do_not_count);
  return test_window_run();
}
