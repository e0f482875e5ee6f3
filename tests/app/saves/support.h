/* What the window's tests of saving share. */
#pragma once

#include "app/window-support.h"

/* Starts a seeded match or practice hand, makes `moves` moves, and returns a copy of its record. */
HeartsRecord *test_play(TestApp *app, HeartsKind kind, int moves);

/* The game on the table is `record`. */
void test_assert_live(TestApp *app, const HeartsRecord *record);

/* Waits until a file in the save folder holds `record`. */
void test_wait_until_saved(const char *name, const HeartsRecord *record);

/* Presses the first button under `root` with this label. */
void test_press(gpointer root, const char *label);

/* Waits for a dialog, and asserts that it has `part` in its text. */
AdwMessageDialog *test_expect_dialog(const char *part);

/* Expects such a dialog and presses one of its buttons. */
void test_answer(const char *part, const char *label);
