/* From an empty home to the end of the course, with nothing but the real pointer. */
#include "app/lesson-support.h"
#include "learn/course.h"
#include "ui/learn/guide.h"
#include "ui/learn/learn-page.h"

static void click_button(gpointer root, const char *id) {
  GtkWidget *button = test_find(root, GTK_TYPE_BUTTON, id);
  g_assert_nonnull(button);
  test_click_at(button, 0.5, 0.5);
}

static void press_guide(const TestLesson *lesson) {
  click_button(test_find(lesson->table, HEARTS_TYPE_GUIDE, NULL), NULL);
  test_lesson_settle(lesson);
}

static void click_cards(const TestLesson *lesson, HeartsCards cards) {
  HEARTS_FOR_EACH_CARD (card, cards) {
    test_click_at(test_find_card_in(lesson->table, card), 0.15, 0.25);
    test_lesson_settle(lesson);
  }
  if (hearts_cards_count(cards) > 1)
    click_button(lesson->table, "pass_button");
  test_lesson_settle(lesson);
  g_assert_cmphex(lesson->scene->view.held & cards, ==, 0);
}

/* The table shows the attempt's own hand, and the guide its words. */
static void assert_in_step(const TestLesson *lesson) {
  const HeartsAttempt *attempt = hearts_exercise_page_get_attempt(lesson->page);
  const HeartsView *view = &hearts_attempt_get_hand(attempt)->views[HEARTS_SOUTH];
  g_autofree char *text =
      hearts_attempt_get_text(attempt, hearts_exercise_page_get_names(lesson->page));
  const char *shown = gtk_label_get_text(
      test_find(test_find(lesson->table, HEARTS_TYPE_GUIDE, NULL), GTK_TYPE_LABEL, "text"));
  g_assert_cmphex(lesson->scene->view.held, ==, view->held);
  g_assert_cmphex(lesson->scene->view.tricks.played, ==, view->tricks.played);
  g_assert_cmpstr(shown, !=, "");
  g_assert_nonnull(strstr(text, shown));
}

static void err_and_take_back(const TestLesson *lesson, HeartsCards wrong) {
  HeartsView before = lesson->scene->view;
  click_cards(lesson, wrong);
  g_assert_cmpint(test_lesson_stage(lesson), ==, HEARTS_ATTEMPT_WRONG);
  assert_in_step(lesson);
  while (test_lesson_stage(lesson) == HEARTS_ATTEMPT_WRONG)
    press_guide(lesson);
  g_assert_cmpint(test_lesson_stage(lesson), ==, HEARTS_ATTEMPT_ASKING);
  g_assert_cmphex(lesson->scene->view.held, ==, before.held);
  g_assert_cmpint(lesson->scene->view.tricks.count, ==, before.tricks.count);
}

/* Makes one wrong choice on the way, at the first question that allows it. */
static void play_lesson(TestApp *app, const HeartsLesson *expected) {
  TestLesson lesson = test_lesson_find(app);
  gboolean erred = FALSE;
  g_test_message("Lesson %s", expected->id);
  g_assert_nonnull(test_find_text(app->window, expected->title));
  while (!test_lesson_is_closed(&lesson)) {
    assert_in_step(&lesson);
    if (test_lesson_stage(&lesson) != HEARTS_ATTEMPT_ASKING) {
      press_guide(&lesson);
      continue;
    }
    HeartsCards wrong = erred ? 0 : test_lesson_find_choice(&lesson, FALSE);
    if (wrong)
      err_and_take_back(&lesson, wrong);
    erred |= wrong != 0;
    click_cards(&lesson, test_lesson_find_choice(&lesson, TRUE));
  }
  g_assert_true(erred);
}

static void resize(TestApp *app, int width, int height) {
  gtk_window_set_default_size(GTK_WINDOW(app->window), width, height);
  TEST_WAIT_UNTIL(ABS(gtk_widget_get_width(GTK_WIDGET(app->window)) - width) < 20);
}

static void assert_all_finished(TestApp *app) {
  int count = hearts_course_get_n_lessons();
  g_autofree char *all = g_strdup_printf("%d of %d lessons finished", count, count);
  g_assert_nonnull(test_find_text(app->window, all));
  g_assert_nonnull(test_find_text(app->window, "★★☆"));
}

/* Most of it is played in the smallest window, which is also the quickest to draw. */
static void test_whole_course(TestApp *app) {
  test_app_launch_afresh(app);
  resize(app, 900, 620);
  click_button(app->window, "teach");
  play_lesson(app, hearts_course_get_lesson(0));
  click_button(app->window, "onward");
  g_assert_null(hearts_window_get_page(app->window));
  g_assert_true(hearts_lineup_equal(hearts_game_get_setup(app->game)->lineup,
                                    hearts_lineup_of(HEARTS_LEVEL_EASY)));
  g_assert_false(hearts_game_get_setup(app->game)->practice);

  click_button(app->window, "learn");
  click_button(test_find(app->window, HEARTS_TYPE_LEARN_PAGE, NULL), "next");
  resize(app, 360, 600);
  g_assert_cmpint(hearts_course_get_n_lessons(), >, 10);
  for (int i = 1; i < hearts_course_get_n_lessons(); i++) {
    play_lesson(app, hearts_course_get_lesson(i));
    click_button(app->window, i + 1 < hearts_course_get_n_lessons() ? "onward" : "all");
  }
  assert_all_finished(app);

  test_app_quit(app);
  test_app_launch(app);
  click_button(app->window, "learn");
  assert_all_finished(app);
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/pointer-course/whole-course", test_whole_course);
  return test_window_run();
}
