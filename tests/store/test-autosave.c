#include "store/support.h"

#include "store/autosave.h"
#include "store/file.h"

#include <glib/gstdio.h>

#define DAMAGED_TEXT "[harbor-hearts]\nformat=1\nkind=ma"
#define NEWER_TEXT "[harbor-hearts]\nformat=4\n"

typedef struct {
  char *folder;
  char *path;
  HeartsAutosave *autosave;
  HeartsRecord *first;
  HeartsRecord *second;
  int notified;
} Fixture;

static void count(gpointer data) {
  ((Fixture *)data)->notified++;
}

static void set_up(Fixture *f, gconstpointer unused) {
  test_store_clear();
  f->folder = hearts_store_folder();
  f->path = test_store_path("match.hearts");
  f->autosave = hearts_autosave_new(f->folder, HEARTS_KIND_MATCH, count, f);
  f->first = test_match(1, 70);
  f->second = test_match(1, 71);
}

static void tear_down(Fixture *f, gconstpointer unused) {
  g_clear_pointer(&f->autosave, hearts_autosave_free);
  hearts_record_free(f->first);
  hearts_record_free(f->second);
  g_free(f->folder);
  g_free(f->path);
}

static gboolean save_now(HeartsAutosave *autosave, const HeartsRecord *record) {
  hearts_autosave_put(autosave, record, g_get_real_time());
  return hearts_autosave_flush(autosave);
}

static void assert_loads(HeartsAutosave *autosave, const HeartsRecord *record) {
  g_autoptr(GError) error = NULL;
  g_autoptr(HeartsSave) save = hearts_autosave_load(autosave, &error);
  g_assert_no_error(error);
  g_assert_nonnull(save);
  test_assert_same_game(save->record, record);
}

static void test_nothing_yet(Fixture *f, gconstpointer unused) {
  g_autoptr(GError) error = NULL;
  g_assert_null(hearts_autosave_load(f->autosave, &error));
  g_assert_no_error(error);
  g_assert_null(hearts_autosave_take_damage(f->autosave));
}

static void test_written_at_the_end(Fixture *f, gconstpointer unused) {
  hearts_autosave_put(f->autosave, f->first, 1);
  g_clear_pointer(&f->autosave, hearts_autosave_free);
  test_assert_file_holds(f->path, f->first);
  GStatBuf status;
  g_assert_no_errno(g_stat(f->path, &status));
  g_assert_cmpint(status.st_mode & 0777, ==, 0600);
}

/* With the lock held the writer is stuck, so these calls return only if they never wait for it. */
static void test_coalesces(Fixture *f, gconstpointer unused) {
  HeartsLock *lock = hearts_lock_take(f->folder, NULL);
  for (int i = 1; i <= 1000; i++)
    hearts_autosave_put(f->autosave, f->first, i);
  hearts_autosave_put(f->autosave, f->second, 1001);
  g_assert_false(g_file_test(f->path, G_FILE_TEST_EXISTS));
  hearts_lock_release(lock);
  g_assert_true(hearts_autosave_flush(f->autosave));
  test_assert_file_holds(f->path, f->second);
}

static void assert_damage_kept(Fixture *f) {
  g_autoptr(HeartsDamage) damage = hearts_autosave_take_damage(f->autosave);
  g_assert_cmpstr(damage->cause, ==, "The file is cut short: its closing count is missing");
  g_assert_true(save_now(f->autosave, f->second));
  test_assert_file_holds(f->path, f->second);
  test_assert_text(damage->path, DAMAGED_TEXT);
  g_assert_null(hearts_autosave_take_damage(f->autosave));
}

static void test_last_good(Fixture *f, gconstpointer unused) {
  g_assert_true(save_now(f->autosave, f->first));
  g_assert_true(save_now(f->autosave, f->second));
  test_store_write("match.hearts", DAMAGED_TEXT);
  assert_loads(f->autosave, f->first);
  assert_loads(f->autosave, f->first);
  assert_damage_kept(f);
}

static void test_damaged_during_play(Fixture *f, gconstpointer unused) {
  for (int round = 0; round < 2; round++) {
    test_store_write("match.hearts", DAMAGED_TEXT);
    g_assert_true(save_now(f->autosave, f->first));
    assert_damage_kept(f);
  }
}

static void test_folder_in_its_place(Fixture *f, gconstpointer unused) {
  g_assert_no_errno(g_mkdir_with_parents(f->path, 0700));
  g_assert_null(hearts_autosave_load(f->autosave, NULL));
  g_autoptr(HeartsDamage) damage = hearts_autosave_take_damage(f->autosave);
  g_assert_true(g_file_test(damage->path, G_FILE_TEST_IS_DIR));
  g_assert_true(save_now(f->autosave, f->first));
}

static void test_wrong_kind(Fixture *f, gconstpointer unused) {
  g_autofree char *practice = test_pinned_text("practice");
  test_store_write("match.hearts", practice);
  g_assert_null(hearts_autosave_load(f->autosave, NULL));
  g_autoptr(HeartsDamage) damage = hearts_autosave_take_damage(f->autosave);
  g_assert_cmpstr(damage->cause, ==, "[harbor-hearts] kind: “practice” is not one of: match");
  test_assert_text(damage->path, practice);
}

static void test_newer(Fixture *f, gconstpointer unused) {
  test_store_write("match.hearts", NEWER_TEXT);
  g_assert_false(save_now(f->autosave, f->first));
  g_autoptr(GError) error = NULL;
  g_assert_null(hearts_autosave_load(f->autosave, &error));
  g_assert_error(error, HEARTS_STORE_ERROR, HEARTS_STORE_ERROR_NEWER);
  g_assert_true(save_now(f->autosave, f->second));
  g_autoptr(HeartsSave) save = hearts_autosave_load(f->autosave, NULL);
  test_assert_same_game(save->record, f->second);
  test_assert_text(f->path, NEWER_TEXT);
}

static void write_save(const char *name, const HeartsRecord *record, gint64 time) {
  g_autoptr(HeartsSave) save = hearts_save_new(record, NULL, time);
  g_autoptr(GBytes) bytes = hearts_save_write(save);
  g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  test_store_write(name, text);
}

static int count_spare_copies(Fixture *f, const HeartsRecord *record) {
  g_autoptr(GDir) dir = g_dir_open(f->folder, 0, NULL);
  int copies = 0;
  for (const char *name = NULL; (name = g_dir_read_name(dir));) {
    g_autofree char *path = test_store_path(name);
    if (g_str_has_prefix(name, "unsaved-") && ++copies)
      test_assert_file_holds(path, record);
  }
  return copies;
}

static void test_older_version_in_between(Fixture *f, gconstpointer unused) {
  write_save("match.hearts", f->first, 20);
  write_save("match-format-1.hearts", f->second, 10);
  g_autoptr(HeartsSave) usual = hearts_autosave_load(f->autosave, NULL);
  test_assert_same_game(usual->record, f->first);

  write_save("match-format-1.hearts", f->second, 30);
  for (int launch = 0; launch < 2; launch++) {
    g_autoptr(HeartsSave) later = hearts_autosave_load(f->autosave, NULL);
    test_assert_same_game(later->record, f->second);
    test_assert_file_holds(f->path, f->second);
    g_assert_cmpint(count_spare_copies(f, f->first), ==, 1);
  }
}

static void wait_for_notice(Fixture *f) {
  for (f->notified = 0; !f->notified;)
    g_main_context_iteration(NULL, TRUE);
}

static void test_full_disk(Fixture *f, gconstpointer unused) {
  g_assert_true(save_now(f->autosave, f->first));
  test_limit_file_size(200);
  gboolean saved = save_now(f->autosave, f->second);
  g_autoptr(GError) fault = hearts_autosave_dup_fault(f->autosave);
  wait_for_notice(f);
  test_assert_file_holds(f->path, f->first);
  test_limit_file_size(-1);
  g_assert_false(saved);
  g_assert_true(fault && fault->domain == G_FILE_ERROR);

  /* It tries again by itself. */
  wait_for_notice(f);
  g_assert_null(hearts_autosave_dup_fault(f->autosave));
  test_assert_file_holds(f->path, f->second);
}

static void test_no_folder(Fixture *f, gconstpointer unused) {
  g_assert_true(g_file_set_contents(f->folder, "in the way", -1, NULL));
  test_nothing_yet(f, NULL);
  g_assert_false(save_now(f->autosave, f->first));
  test_assert_text(f->folder, "in the way");
  g_assert_no_errno(g_remove(f->folder));
  g_assert_true(hearts_autosave_flush(f->autosave));
  test_assert_file_holds(f->path, f->first);
}

static void become_stale(Fixture *f) {
  g_assert_true(save_now(f->autosave, f->first));
  g_autoptr(HeartsAutosave) other = hearts_autosave_new(f->folder, HEARTS_KIND_MATCH, NULL, NULL);
  assert_loads(other, f->first);
  g_assert_true(save_now(other, f->second));

  g_assert_false(save_now(f->autosave, f->first));
  g_autoptr(GError) fault = hearts_autosave_dup_fault(f->autosave);
  g_assert_error(fault, HEARTS_STORE_ERROR, HEARTS_STORE_ERROR_STALE);
}

static void test_stale(Fixture *f, gconstpointer unused) {
  become_stale(f);
  assert_loads(f->autosave, f->second);
  g_assert_null(hearts_autosave_dup_fault(f->autosave));
  g_assert_true(save_now(f->autosave, f->first));
}

static void test_stale_at_the_end(Fixture *f, gconstpointer unused) {
  become_stale(f);
  g_clear_pointer(&f->autosave, hearts_autosave_free);
  test_assert_file_holds(f->path, f->second);

  g_autoptr(GDir) dir = g_dir_open(f->folder, 0, NULL);
  const char *name = NULL;
  while ((name = g_dir_read_name(dir)) && !g_str_has_prefix(name, "unsaved-"))
    ;
  g_assert_nonnull(name);
  g_autofree char *kept = test_store_path(name);
  test_assert_file_holds(kept, f->first);
}

static void add(const char *path, void (*test)(Fixture *, gconstpointer)) {
  g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv) {
  test_store_init(&argc, &argv);
  add("/autosave/nothing-yet", test_nothing_yet);
  add("/autosave/written-at-the-end", test_written_at_the_end);
  add("/autosave/coalesces", test_coalesces);
  add("/autosave/last-good", test_last_good);
  add("/autosave/damaged-during-play", test_damaged_during_play);
  add("/autosave/folder-in-its-place", test_folder_in_its_place);
  add("/autosave/wrong-kind", test_wrong_kind);
  add("/autosave/newer", test_newer);
  add("/autosave/older-version-in-between", test_older_version_in_between);
  add("/autosave/full-disk", test_full_disk);
  add("/autosave/no-folder", test_no_folder);
  add("/autosave/stale", test_stale);
  add("/autosave/stale-at-the-end", test_stale_at_the_end);
  return test_store_run();
}
