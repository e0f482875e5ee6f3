/* The files in release-0.1.0/ were written by that version's window. They must always open whole.
 */
#include "store/support.h"

#include "store/autosave.h"
#include "store/file.h"
#include "store/slots.h"
#include "store/statistics.h"

/* Copies a pinned file into the save folder, and returns its text. */
static char *install(const char *name) {
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "release-0.1.0", name, NULL);
  char *text = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  test_store_write(name, text);
  return text;
}

static void assert_bytes(GBytes *bytes, const char *text) {
  g_assert_cmpmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), text, strlen(text));
  g_bytes_unref(bytes);
}

/* The figures are those that the release's --check printed. Writing again gives the same text,
 * except that a name's blanks may be escaped in another way. */
static void assert_whole(const HeartsSave *save, const char *text, int hands, int plays,
                         const int expected[HEARTS_MAX_SEATS]) {
  int totals[HEARTS_MAX_SEATS];
  g_assert_nonnull(save);
  hearts_record_get_totals(save->record, totals);
  g_assert_cmpint(hearts_record_get_n_hands(save->record), ==, hands);
  g_assert_cmpint(hearts_hand_tricks(hearts_record_get_current(save->record))->count, ==, plays);
  g_assert_cmpmem(totals, sizeof totals, expected, sizeof totals);
  g_autoptr(GBytes) bytes = hearts_save_write(save);
  g_autofree char *again = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_assert_cmpstr(strstr(again, "\nsaved="), ==, strstr(text, "\nsaved="));
  g_autoptr(HeartsSave) reloaded = hearts_save_parse(bytes, NULL);
  g_assert_cmpstr(reloaded->name, ==, save->name);
}

static HeartsSave *load_autosave(HeartsKind kind) {
  g_autofree char *folder = hearts_store_folder();
  g_autoptr(HeartsAutosave) autosave = hearts_autosave_new(folder, kind, NULL, NULL);
  return hearts_autosave_load(autosave, NULL);
}

static void test_autosaves(void) {
  g_autofree char *match_text = install("match.hearts");
  g_autofree char *practice_text = install("practice.hearts");
  g_autoptr(HeartsSave) match = load_autosave(HEARTS_KIND_MATCH);
  g_autoptr(HeartsSave) practice = load_autosave(HEARTS_KIND_PRACTICE);
  assert_whole(match, match_text, 2, 19, (int[HEARTS_MAX_SEATS]){24, 0, 2, 0});
  assert_whole(practice, practice_text, 1, 12, (int[HEARTS_MAX_SEATS]){0, 0, 0, 0});
}

static void test_slot(void) {
  g_autofree char *text = install("table-3.hearts");
  g_autofree char *folder = hearts_store_folder();
  g_autoptr(HeartsSlots) slots = hearts_slots_new(folder);
  hearts_slots_finish(slots);
  const HeartsSave *save = hearts_slot_get_save(hearts_slots_get(slots, 2));
  assert_whole(save, text, 2, 52, (int[HEARTS_MAX_SEATS]){41, 1, -2, -8});
  g_assert_cmpstr(save->name, ==, "  <b>Tom & Inès</b>\t[end]=#; C:\\new 港 %s  ");
}

static void test_backup(void) {
  g_autofree char *text = install("backup.hearts");
  g_autofree char *path = test_store_path("backup.hearts");
  g_autoptr(HeartsSave) save = hearts_save_read(path, NULL);
  assert_whole(save, text, 2, 14, (int[HEARTS_MAX_SEATS]){24, 0, 2, 0});
}

static void test_statistics(void) {
  g_autofree char *text = install("statistics.tsv");
  g_autofree char *folder = hearts_store_folder();
  g_autoptr(GPtrArray) none = hearts_entries_new();
  g_autoptr(HeartsDamage) damage = NULL;
  g_autoptr(GPtrArray) entries = hearts_statistics_update(folder, none, &damage, NULL);
  HeartsStanding sum = hearts_statistics_sum(entries, HEARTS_GROUP_SOLO);
  g_assert_null(damage);
  g_assert_cmpint(sum.places[3], ==, 1);
  g_assert_cmpint(sum.tally.points, ==, 41 + 24);
  assert_bytes(hearts_statistics_write(entries, HEARTS_PART_SOLO), text);
  g_assert_cmpint(sum.tally.old.hands, ==, 3);
  g_assert_cmpint(sum.tally.old.hundredths, ==, 1540 + 1134);
  g_assert_cmpint(sum.tally.costs.hands, ==, 0);
  g_assert_cmpint(hearts_statistics_overview(entries, HEARTS_GROUP_SOLO).n_points, ==, 0);
}

/* The release finds its file as it left it, whatever is counted that it does not know of. */
static void test_statistics_are_shared_with_it(void) {
  g_autofree char *text = install("statistics.tsv");
  g_autofree char *folder = hearts_store_folder();
  g_autofree char *path = test_store_path("statistics.tsv");
  g_autoptr(GPtrArray) changes = hearts_entries_new();
  g_autoptr(HeartsDamage) damage = NULL;
  hearts_changes_add_grade(changes, "bea72421a3be7d4eef00981600d57e6b",
                           &(HeartsHandGrade){1, 42, 7});
  hearts_changes_add_online_hand(changes, &(HeartsOnlineHand){"online", 1},
                                 (const char *[HEARTS_MAX_SEATS]){"A", "B", "C", "D"}, 1);
  g_ptr_array_unref(hearts_statistics_update(folder, changes, &damage, NULL));
  test_assert_text(path, text);

  /* It counts a second hand, and grades that in its own way. */
  g_autoptr(GString) later = g_string_new(text);
  g_assert_cmpuint(g_string_replace(later, "\t1\t1\t1\t24\t1\t0\t0\t1\t1134",
                                    "\t2\t2\t2\t30\t1\t0\t0\t2\t1200", 0),
                   ==, 1);
  test_store_write("statistics.tsv", later->str);
  g_ptr_array_set_size(changes, 0);
  g_autoptr(GPtrArray) entries = hearts_statistics_update(folder, changes, &damage, NULL);
  HeartsOverview easy = hearts_statistics_overview(entries, HEARTS_LEVEL_EASY);
  HeartsTally expected = {2, 30, 1, .costs = {1, 42, 7}, .old = {2, 1200}};
  g_assert_cmpmem(&easy.standing.tally, sizeof expected, &expected, sizeof expected);
  g_assert_cmpfloat(easy.trend[0].given_away, ==, 4.2);
  g_assert_cmpint(hearts_statistics_sum(entries, HEARTS_GROUP_ONLINE).tally.hands, ==, 1);
}

int main(int argc, char **argv) {
  test_store_init(&argc, &argv);
  test_store_add("/release/autosaves", test_autosaves);
  test_store_add("/release/slot", test_slot);
  test_store_add("/release/backup", test_backup);
  test_store_add("/release/statistics", test_statistics);
  test_store_add("/release/statistics-are-shared-with-it", test_statistics_are_shared_with_it);
  return test_store_run();
}
