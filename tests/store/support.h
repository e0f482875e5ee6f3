/* What the tests of saving share. */
#pragma once

#include "store/save.h"
#include "support/random-play.h"

/* A Harbor match after `steps` deals and actions at random, or at its end if that comes first. */
HeartsRecord *test_match(guint32 seed, int steps);

/* Compares everything that two records hold, without the help of the save format. */
void test_assert_same_game(const HeartsRecord *one, const HeartsRecord *other);

/* The file holds exactly this game. */
void test_assert_file_holds(const char *path, const HeartsRecord *record);

/* What must hold for any input: it is refused with a message fit to show, or it loads as a game
 * that can be saved and loaded again. Returns that game, or NULL. */
HeartsSave *test_load_anything(const void *data, gsize size);

/* g_test_init() and g_test_run() with a temporary data folder. G_TEST_OPTION_ISOLATE_DIRS would do,
 * but it leaks. */
void test_store_init(int *argc, char ***argv);
int test_store_run(void);

/* Removes the save folder. */
void test_store_clear(void);

/* Adds a test that starts without a save folder. */
void test_store_add(const char *path, GTestFunc test);

/* The path of a file in the save folder. */
char *test_store_path(const char *name);

/* Writes and reads such a file. */
void test_store_write(const char *name, const char *text);
void test_assert_text(const char *path, const char *text);

/* Writes the rating's file: so many hands of 8 choices, each of which loses `percent` of its stakes
 * and has one error, about the queen. */
void test_store_write_rating(int count, int percent);

/* Makes writes past `bytes` fail, for root too. Negative lifts the limit. */
void test_limit_file_size(gssize bytes);

/* The text of a pinned save of this format, and of format 1. */
char *test_pinned_text_in(int format, const char *stem);
char *test_pinned_text(const char *stem);
