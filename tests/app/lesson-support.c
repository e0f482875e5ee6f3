#include "app/lesson-support.h"

#include "ui/learn/guide.h"
#include "ui/table/card-layer.h"

TestLesson test_lesson_find(TestApp *app) {
  HeartsExercisePage *page = HEARTS_EXERCISE_PAGE(hearts_window_get_page(app->window));
  HeartsTableView *table = hearts_window_find_table_in_view(app->window);
  HeartsSceneQueue *scene_queue = hearts_table_view_get_scene_queue(table);
  TestLesson lesson = {page, table, hearts_scene_queue_get_scene(scene_queue)};
  hearts_scene_queue_set_pace(scene_queue, 0);
  hearts_chooser_set_guard(hearts_table_view_get_chooser(table), 0);
  g_object_set(gtk_settings_get_default(), "gtk-double-click-time", 0, NULL);
  test_wait_for_frame(table);
  test_lesson_settle(&lesson);
  return lesson;
}

TestLesson test_lesson_open(TestApp *app, const char *id) {
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(app->window), "win.lesson", "s", id));
  return test_lesson_find(app);
}

TestLesson test_lesson_open_puzzle(TestApp *app) {
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(app->window), "win.puzzles", "(ii)", -1, -1));
  TEST_WAIT_UNTIL(HEARTS_IS_EXERCISE_PAGE(hearts_window_get_page(app->window)));
  return test_lesson_find(app);
}

void test_lesson_settle(const TestLesson *lesson) {
  GtkWidget *guide = test_find(lesson->table, HEARTS_TYPE_GUIDE, NULL);
  HeartsCardLayer *cards = test_find(lesson->table, HEARTS_TYPE_CARD_LAYER, NULL);
  TEST_WAIT_UNTIL(!guide || !gtk_widget_has_css_class(guide, "quiet"));
  TEST_WAIT_UNTIL(!hearts_card_layer_is_moving(cards));
}

HeartsAttemptStage test_lesson_stage(const TestLesson *lesson) {
  return hearts_attempt_get_stage(hearts_exercise_page_get_attempt(lesson->page));
}

HeartsCards test_lesson_find_choice(const TestLesson *lesson, gboolean right) {
  const HeartsAttempt *attempt = hearts_exercise_page_get_attempt(lesson->page);
  g_autoptr(GArray) choices = hearts_exercise_list_choices(hearts_attempt_get_hand(attempt));
  for (guint i = 0; i < choices->len; i++) {
    HeartsCards choice = g_array_index(choices, HeartsCards, i);
    if (right && (choice & ~hearts_attempt_get_answer(attempt)))
      continue;
    g_autoptr(HeartsAttempt) trial = hearts_attempt_copy(attempt);
    g_assert_true(hearts_attempt_choose(trial, choice, NULL));
    if (hearts_attempt_is_astray(trial) != right)
      return choice;
  }
  return 0;
}

void test_lesson_choose(const TestLesson *lesson, HeartsCards cards) {
  HEARTS_FOR_EACH_CARD (card, cards)
    gtk_widget_activate_action(GTK_WIDGET(lesson->table), "table.choose", "i", card);
  if (hearts_cards_count(cards) > 1)
    gtk_widget_activate_action(GTK_WIDGET(lesson->table), "table.proceed", NULL);
  test_lesson_settle(lesson);
}

void test_lesson_proceed(const TestLesson *lesson) {
  gtk_widget_activate_action(GTK_WIDGET(lesson->page), "exercise.proceed", NULL);
  test_lesson_settle(lesson);
}

void test_lesson_step(const TestLesson *lesson) {
  g_assert_false(test_lesson_is_closed(lesson));
  if (test_lesson_stage(lesson) == HEARTS_ATTEMPT_ASKING)
    test_lesson_choose(lesson, test_lesson_find_choice(lesson, TRUE));
  else
    test_lesson_proceed(lesson);
}

void test_lesson_reach_question(const TestLesson *lesson) {
  while (test_lesson_stage(lesson) != HEARTS_ATTEMPT_ASKING ||
         !test_lesson_find_choice(lesson, FALSE))
    test_lesson_step(lesson);
}

void test_lesson_finish(const TestLesson *lesson) {
  while (!test_lesson_is_closed(lesson))
    test_lesson_step(lesson);
}

gboolean test_lesson_is_closed(const TestLesson *lesson) {
  return test_find(lesson->page, GTK_TYPE_WIDGET, "closing") != NULL;
}
