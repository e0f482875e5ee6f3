/* A lesson or a puzzle in the real window. */
#pragma once

#include "app/window-support.h"
#include "ui/learn/exercise-page.h"

typedef struct {
  HeartsExercisePage *page;
  HeartsTableView *table;
  const HeartsScene *scene;
} TestLesson;

/* The exercise page on top, from now on with no pace and no click guard, once it has settled. */
TestLesson test_lesson_find(TestApp *app);

/* Opens a lesson by its action, and finds it. */
TestLesson test_lesson_open(TestApp *app, const char *id);

/* Opens the first puzzle of any theme and difficulty, and finds it. */
TestLesson test_lesson_open_puzzle(TestApp *app);

/* Waits until the guide has spoken and the cards are at rest. */
void test_lesson_settle(const TestLesson *lesson);

HeartsAttemptStage test_lesson_stage(const TestLesson *lesson);

/* A right or a wrong answer to the present question; 0 if it has no wrong one. */
HeartsCards test_lesson_find_choice(const TestLesson *lesson, gboolean right);

/* Passes or plays `cards` by the table's actions, and settles. */
void test_lesson_choose(const TestLesson *lesson, HeartsCards cards);

/* Presses the guide's button by its action, and settles. */
void test_lesson_proceed(const TestLesson *lesson);

/* Answers rightly, or presses the button. */
void test_lesson_step(const TestLesson *lesson);

/* Goes on to the next question that has a wrong answer. */
void test_lesson_reach_question(const TestLesson *lesson);

/* Answers rightly until the closing card is up. */
void test_lesson_finish(const TestLesson *lesson);

gboolean test_lesson_is_closed(const TestLesson *lesson);
