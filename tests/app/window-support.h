/* The real application on an X server of the test's own, with settings in memory and a temporary
 * save folder. Warnings are fatal. */
#pragma once

#include "app/application.h"
#include "store/support.h"

typedef struct {
  HeartsApplication *application;
  HeartsWindow *window;
  HeartsGame *game;
  HeartsTableView *table;
  HeartsSceneQueue *scene_queue;
  HeartsChooser *chooser;
  const HeartsScene *scene;
} TestApp;

/* In place of g_test_init() and g_test_run(). Without Xvfb and xdotool every test is skipped,
 * except in CI. */
void test_window_init(int *argc, char ***argv);
int test_window_run(void);

/* Adds a test that gets a freshly launched application, with no saves and default settings, but
 * past the welcome. */
void test_window_add(const char *path, void (*test)(TestApp *app));

/* Starts the application as a plain launch does. Nothing waits: no pace, and no click guard. */
void test_app_launch(TestApp *app);

/* Quits, forgets all saves and the welcome, and launches again. */
void test_app_launch_afresh(TestApp *app);

/* Quits, and asserts that the window and the game are freed. */
void test_app_quit(TestApp *app);

/* Starts a seeded game, and waits until the player has something to do. */
void test_app_start(TestApp *app, const HeartsSetup *setup, const char *seed);

/* Waits until the table is at rest, and wants a move or shows a summary. */
void test_app_settle(TestApp *app);

/* Makes one move, or leaves a summary, by pressing the window's buttons; then settles. */
void test_app_move(TestApp *app);

/* Runs the main loop until `condition` holds. If it never does, the failure names it. */
#define TEST_WAIT_UNTIL(condition)                                                                 \
  G_STMT_START {                                                                                   \
    int turns_left = 30000;                                                                        \
    while (!(condition)) {                                                                         \
      g_assert_true(turns_left-- > 0 || (condition));                                              \
      test_wait(2);                                                                                \
    }                                                                                              \
  }                                                                                                \
  G_STMT_END

void test_wait(int milliseconds);

/* Waits until `widget`'s window has been laid out and drawn. */
void test_wait_for_frame(gpointer widget);

/* The first mapped widget under `root` of this type and, unless NULL, with this builder id. */
gpointer test_find(gpointer root, GType type, const char *id);

/* The mapped label under `root` whose text has `part` in it, or NULL. */
GtkLabel *test_find_text(gpointer root, const char *part);

/* The button of a card in the hand, or NULL. */
GtkWidget *test_find_card(TestApp *app, HeartsCard card);
GtkWidget *test_find_card_in(HeartsTableView *table, HeartsCard card);

/* The visible window of this type, or NULL. */
gpointer test_find_window(GType type);

/* Sends real input with xdotool ("key Right", "click 1"), and waits until it has arrived. */
void test_input(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Moves the real pointer to a place in `widget`, given as parts of its width and height. */
void test_point_at(gpointer widget, double x, double y);

/* The same, and clicks there. */
void test_click_at(gpointer widget, double x, double y);
