#include "learn/course.h"
#include "store/file.h"
#include "store/support.h"

#include <glib/gstdio.h>

/* Format 1, as it was first released. It must always be read. */
#define PINNED                                                                                     \
  "[harbor hearts progress]\nformat=1\n\n[lessons]\nfirst-hand=2\n\n"                              \
  "[notes]\nodd=\\sé=\\n\\\\\\s\n\n[end of progress]\n"
#define ODD " é=\n\\ "

static char *path_of(const char *name) {
  g_autofree char *folder = hearts_store_folder();
  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  return g_build_filename(folder, name, NULL);
}

static void put(const char *name, const char *bytes, gssize size) {
  g_autofree char *path = path_of(name);
  g_assert_true(
      g_file_set_contents_full(path, bytes, size, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

static HeartsProgress *open_progress(void) {
  g_autofree char *folder = hearts_store_folder();
  return hearts_progress_new(folder);
}

static void assert_record(HeartsProgress *progress, const char *group, const char *key,
                          const char *value) {
  g_autofree char *found = hearts_progress_get(progress, group, key);
  g_assert_cmpstr(found, ==, value);
}

static void on_problem(GString *problems, const char *message) {
  g_string_append_printf(problems, "%s\n", message);
}

/* What has gone wrong since the last call, a line each. */
static char *hear_problems(HeartsProgress *progress) {
  GString *problems = g_string_new(NULL);
  gulong id = g_signal_connect_swapped(progress, "problem", G_CALLBACK(on_problem), problems);
  while (g_main_context_iteration(NULL, FALSE)) {
  }
  g_signal_handler_disconnect(progress, id);
  return g_string_free(problems, FALSE);
}

static void test_written_at_last_unref(void) {
  HeartsProgress *progress = open_progress();
  hearts_progress_set(progress, "lessons", "first-hand", "2");
  hearts_progress_set(progress, "notes", "gone", "1");
  hearts_progress_set(progress, "notes", "odd", ODD);
  hearts_progress_set(progress, "notes", "gone", NULL);
  assert_record(progress, "notes", "odd", ODD);
  g_assert_finalize_object(progress);
  g_autofree char *path = path_of("progress.ini");
  test_assert_text(path, PINNED);
}

static void assert_reads_as_pinned(const char *bytes, gssize size) {
  put("progress.ini", bytes, size);
  g_autoptr(HeartsProgress) progress = open_progress();
  g_autofree char *problems = hear_problems(progress);
  g_assert_cmpstr(problems, ==, "");
  assert_record(progress, "lessons", "first-hand", "2");
  assert_record(progress, "notes", "odd", ODD);
}

static void test_as_people_save_it(void) {
  static const char *const edits[][2] = {
      {"\n", "\r\n"},
      {"\n", "\r"},
      {"\n", " \t\n\n  "},
      {"[harbor", "\xef\xbb\xbf# Mine\n[Harbor"},
      {"first-hand=", "First-Hand = "},
      {"of progress]\n", "of progress]"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(edits); i++) {
    g_autoptr(GString) text = g_string_new(PINNED);
    g_string_replace(text, edits[i][0], edits[i][1], 0);
    assert_reads_as_pinned(text->str, -1);
  }
  assert_reads_as_pinned(PINNED, -1);
  gsize size = 0;
  g_autofree char *wide = g_convert(PINNED, -1, "UTF-16", "UTF-8", NULL, &size, NULL);
  assert_reads_as_pinned(wide, size);
}

static void test_two_copies(void) {
  g_autoptr(HeartsProgress) one = open_progress();
  g_autoptr(HeartsProgress) other = open_progress();
  hearts_progress_set(one, "puzzles", "a", "1");
  g_assert_true(hearts_progress_flush(one));
  hearts_progress_set(other, "puzzles", "b", "2");
  g_assert_true(hearts_progress_flush(other));
  g_auto(GStrv) keys = hearts_progress_list(other, "puzzles");
  g_assert_cmpstrv(keys, ((const char *[]){"a", "b", NULL}));
}

static void test_damaged(void) {
  static const char *const cases[][2] = {
      {"", "format is missing"},
      {"[harbor hearts progress]\nformat=1\n[lessons]\nfirst-ha", "line 4"},
      {"[harbor hearts progress]\nformat=1\n[lessons]\nfirst-hand=1\n", "end of the file"},
      {"[harbor hearts progress]\nformat=1\n[a]\nb=\\q\n[end of progress]\n", "backslash"},
      {"\xff\xff\xff", "UTF-8"},
  };
  put("progress-previous.ini", PINNED, -1);
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    put("progress.ini", cases[i][0], -1);
    g_autoptr(HeartsProgress) progress = open_progress();
    assert_record(progress, "lessons", "first-hand", "2");
    g_autofree char *problems = hear_problems(progress);
    g_assert_nonnull(strstr(problems, cases[i][1]));
    test_assert_text(strchr(g_strchomp(problems), '/'), cases[i][0]);
  }
}

static void test_newer(void) {
  const char *newer = "[harbor hearts progress]\nformat=2\nanything at all\n";
  put("progress.ini", newer, -1);
  HeartsProgress *progress = open_progress();
  hearts_progress_set(progress, "lessons", "first-hand", "1");
  g_assert_false(hearts_progress_flush(progress));
  assert_record(progress, "lessons", "first-hand", "1");
  g_autofree char *problems = hear_problems(progress);
  g_assert_cmpstr(
      problems, ==,
      "Your progress cannot be saved: It was saved by a newer version of Harbor Hearts\n");
  g_assert_finalize_object(progress);
  g_autofree char *path = path_of("progress.ini");
  test_assert_text(path, newer);
}

static void test_failed_write(void) {
  g_autofree char *folder = path_of("blocked");
  g_autoptr(HeartsProgress) progress = hearts_progress_new(folder);
  put("blocked", "", -1);
  hearts_progress_set(progress, "notes", "a", "1");
  hearts_progress_set(progress, "notes", "a", "2");
  g_assert_false(hearts_progress_flush(progress));
  g_autofree char *problems = hear_problems(progress);
  g_assert_true(g_str_has_prefix(problems, "Your progress cannot be saved: "));

  g_assert_no_errno(g_remove(folder));
  g_assert_true(hearts_progress_flush(progress));
  g_autoptr(HeartsProgress) later = hearts_progress_new(folder);
  assert_record(later, "notes", "a", "2");
}

static void test_lessons_done(void) {
  g_autoptr(HeartsProgress) progress = open_progress();
  const HeartsLesson *first = hearts_course_find(HEARTS_FIRST_LESSON);
  hearts_progress_set(progress, "lessons", first->id, "many");
  g_assert_cmpint(hearts_course_get_done(progress, first), ==, 0);
  g_assert_true(hearts_course_get_next(progress, NULL) == first);
  for (int i = 1; i < hearts_course_get_n_lessons(); i++) {
    const HeartsLesson *lesson = hearts_course_get_lesson(i);
    g_assert_true(hearts_course_get_next(progress, first) == lesson);
    hearts_course_set_done(progress, lesson, lesson->exercises->len);
    hearts_course_set_done(progress, lesson, 1);
  }
  g_assert_true(hearts_course_get_next(progress, hearts_course_get_lesson(1)) == first);
  hearts_course_set_done(progress, first, 99);
  g_assert_cmpint(hearts_course_get_done(progress, first), ==, first->exercises->len);
  g_assert_null(hearts_course_get_next(progress, NULL));
}

static void test_stars(void) {
  g_autoptr(HeartsProgress) progress = open_progress();
  const HeartsLesson *first = hearts_course_find(HEARTS_FIRST_LESSON);
  static const int wrong_and_best[][2] = {{9, 1}, {3, 1}, {2, 2}, {1, 2}, {5, 2}, {0, 3}};
  g_assert_cmpint(hearts_course_get_stars(progress, first), ==, 0);
  for (guint i = 0; i < G_N_ELEMENTS(wrong_and_best); i++) {
    hearts_course_set_stars(progress, first, hearts_course_count_stars(wrong_and_best[i][0]));
    g_assert_cmpint(hearts_course_get_stars(progress, first), ==, wrong_and_best[i][1]);
  }
  hearts_progress_set(progress, "stars", first->id, "7");
  g_assert_cmpint(hearts_course_get_stars(progress, first), ==, 3);
}

int main(int argc, char **argv) {
  test_store_init(&argc, &argv);
  test_store_add("/progress/written-at-last-unref", test_written_at_last_unref);
  test_store_add("/progress/as-people-save-it", test_as_people_save_it);
  test_store_add("/progress/two-copies", test_two_copies);
  test_store_add("/progress/damaged", test_damaged);
  test_store_add("/progress/newer", test_newer);
  test_store_add("/progress/failed-write", test_failed_write);
  test_store_add("/progress/lessons-done", test_lessons_done);
  test_store_add("/progress/stars", test_stars);
  return test_store_run();
}
