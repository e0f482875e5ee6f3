/* The finished matches: how many are kept, and what a fault costs. */
#include "store/support.h"

#include "store/archive.h"
#include "store/file.h"

static void add(guint32 seed) {
  g_autofree char *folder = hearts_store_folder();
  g_autoptr(HeartsRecord) match = test_match(seed, G_MAXINT);
  g_autoptr(HeartsSave) save = hearts_save_new(match, NULL, 1);
  g_assert_true(hearts_archive_folder_add(folder, save, NULL));
}

static GPtrArray *list(void) {
  g_autofree char *folder = hearts_store_folder();
  return hearts_archive_folder_list(folder, NULL);
}

static void assert_is(const HeartsFinishedMatch *found, guint32 seed) {
  g_autoptr(HeartsRecord) match = test_match(seed, G_MAXINT);
  g_assert_no_error(found->error);
  test_assert_same_game(found->save->record, match);
}

static void test_oldest_go_first(void) {
  const char *newer = "[harbor-hearts]\nformat=99\n";
  g_autofree char *newer_path = test_store_path("finished/match-2.hearts");
  add(100);
  test_store_write("finished/match-1.hearts", "rubbish");
  test_store_write("finished/match-2.hearts", newer);
  for (guint32 seed = 1; seed <= HEARTS_MATCHES_KEPT + 2; seed++)
    add(seed);
  g_autoptr(GPtrArray) matches = list();
  g_assert_cmpuint(matches->len, ==, HEARTS_MATCHES_KEPT + 1);
  assert_is(matches->pdata[0], HEARTS_MATCHES_KEPT + 2);
  assert_is(matches->pdata[HEARTS_MATCHES_KEPT - 1], 3);
  test_assert_text(newer_path, newer);
}

static void test_same_match_is_kept_once(void) {
  add(1);
  add(2);
  add(1);
  g_autoptr(GPtrArray) matches = list();
  g_assert_cmpuint(matches->len, ==, 2);
}

static void test_damage_costs_one_match(void) {
  g_autofree char *path = test_store_path("finished/match-2.hearts");
  add(1);
  add(2);
  test_store_write("finished/match-2.hearts", "rubbish");
  test_store_write("finished/match-02 (copy).hearts", "not ours");
  add(3);
  g_autoptr(GPtrArray) matches = list();
  const HeartsFinishedMatch *damaged = matches->pdata[1];
  g_assert_cmpuint(matches->len, ==, 3);
  assert_is(matches->pdata[0], 3);
  assert_is(matches->pdata[2], 1);
  g_assert_error(damaged->error, HEARTS_STORE_ERROR, HEARTS_STORE_ERROR_DAMAGED);
  test_assert_text(path, "rubbish");
}

static void test_full_disk(void) {
  g_autofree char *folder = hearts_store_folder();
  g_autoptr(HeartsArchive) archive = hearts_archive_new(folder);
  g_autoptr(HeartsRecord) match = test_match(2, G_MAXINT);
  add(1);
  test_limit_file_size(20);
  hearts_archive_add(archive, match);
  const char *cause = hearts_archive_flush(archive);
  test_limit_file_size(-1);
  g_assert_nonnull(cause);
  g_assert_null(hearts_archive_flush(archive));
  g_autoptr(GPtrArray) matches = list();
  g_assert_cmpuint(matches->len, ==, 2);
  assert_is(matches->pdata[0], 2);
}

int main(int argc, char **argv) {
  test_store_init(&argc, &argv);
  test_store_add("/archive/oldest-go-first", test_oldest_go_first);
  test_store_add("/archive/same-match-is-kept-once", test_same_match_is_kept_once);
  test_store_add("/archive/damage-costs-one-match", test_damage_costs_one_match);
  test_store_add("/archive/full-disk", test_full_disk);
  return test_store_run();
}
