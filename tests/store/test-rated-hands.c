/* The rating's file, and the turns of a save that the rating leaves out. */
#include "store/support.h"

#include "store/file.h"
#include "store/statistics.h"

static const char pinned[] = "harbor-hearts-rating\t1\n"
                             "fedcba9876543210\t9\t140\t380\t7\t0\t52\t0\t0\t0\t0\t0\t0\t0\t10\n"
                             "0000000000000002\t0\t0\t0\t0\t0\t0\t0\t0\t0\t0\t0\t0\t0\t0\n"
                             "end\t2\n";

static GPtrArray *parse(const char *text, gsize size, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, size);
  return hearts_rated_hands_parse(bytes, error);
}

static void test_pinned(void) {
  g_autoptr(GPtrArray) hands = parse(pinned, strlen(pinned), NULL);
  const HeartsRatedHand *hand = hands->pdata[0];
  g_assert_cmphex(hand->deal, ==, 0xfedcba9876543210);
  g_assert_true(hand->choices == 9 && hand->loss == 140 && hand->stake == 380);
  g_assert_cmpint(hand->errors[2], ==, 52);
  g_autoptr(GBytes) bytes = hearts_rated_hands_write(hands);
  g_assert_cmpmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), pinned, strlen(pinned));
}

static void test_faults(void) {
  const char *faults[][3] = {
      {"fedc", "fedg", "line 2: column 1: “fedgba9876543210” does not belong here"},
      {"140", "-140", "line 2: column 3: “-140” is not a whole number in this column’s range"},
      {"380", "2147483647",
       "line 2: column 4: “2147483647” is not a whole number in this column’s range"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
    g_autoptr(GString) text = g_string_new(pinned);
    g_autoptr(GError) error = NULL;
    g_string_replace(text, faults[i][0], faults[i][1], 1);
    g_assert_null(parse(text->str, text->len, &error));
    g_assert_error(error, HEARTS_STORE_ERROR, HEARTS_STORE_ERROR_DAMAGED);
    g_assert_cmpstr(error->message, ==, faults[i][2]);
  }
  for (size_t size = 0; size < strlen(pinned) - 1; size++)
    g_assert_null(parse(pinned, size, NULL));
}

static void test_bounded(void) {
  g_autoptr(GPtrArray) hands = hearts_rated_hands_new();
  for (guint64 deal = 0; deal < HEARTS_MAX_RATED_HANDS + 5; deal++)
    g_assert_true(hearts_rated_hands_add(hands, &(HeartsRatedHand){deal}));
  g_assert_cmpuint(hands->len, ==, HEARTS_MAX_RATED_HANDS);
  g_assert_cmpuint(((HeartsRatedHand *)hands->pdata[0])->deal, ==, 5);
}

/* The first hand of a match, unless it is only `loaded`, and its grade. */
static gboolean count(const char *id, guint64 deal, int loss, gboolean loaded) {
  g_autofree char *folder = hearts_store_folder();
  g_autoptr(GPtrArray) changes = hearts_entries_new();
  g_autoptr(HeartsDamage) damage = NULL;
  if (!loaded)
    hearts_changes_add_online_hand(changes, &(HeartsOnlineHand){id, 1},
                                   (const char *[HEARTS_MAX_SEATS]){"A", "B", "C", "D"}, 1);
  hearts_changes_add_grade(changes, id,
                           &(HeartsHandGrade){1, 0, 0, &(HeartsRatedHand){deal, 8, loss, 300}});
  g_autoptr(GPtrArray) entries = hearts_statistics_update(folder, changes, &damage, NULL);
  return entries != NULL;
}

static int read_losses(HeartsDamage **damage) {
  g_autofree char *folder = hearts_store_folder();
  g_autoptr(GPtrArray) hands = hearts_statistics_read_rated(folder, damage, NULL);
  int sum = 0;
  for (guint i = 0; i < hands->len; i++)
    sum += ((HeartsRatedHand *)hands->pdata[i])->loss;
  return sum;
}

static void test_a_deal_counts_once(void) {
  g_autoptr(HeartsDamage) damage = NULL;
  g_assert_true(count("one", 1, 1, FALSE));
  g_assert_true(count("one", 1, 10, FALSE));
  g_assert_true(count("same seed", 1, 100, FALSE));
  g_assert_true(count("imported", 2, 1000, TRUE));
  g_assert_true(count("two", 3, 10000, FALSE));
  g_assert_cmpint(read_losses(&damage), ==, 10001);
}

static void test_troubles(void) {
  g_autofree char *folder = hearts_store_folder();
  g_autofree char *path = test_store_path("statistics-rating.tsv");
  g_autoptr(HeartsDamage) damage = NULL;
  g_assert_true(count("one", 1, 1, FALSE));
  test_limit_file_size(20);
  g_assert_false(count("two", 2, 10, FALSE));
  test_limit_file_size(-1);
  g_assert_true(count("two", 2, 10, FALSE));
  g_assert_cmpint(read_losses(&damage), ==, 11);

  test_store_write("statistics-rating.tsv", "rubbish");
  g_assert_cmpint(read_losses(&damage), ==, 1);
  test_assert_text(damage->path, "rubbish");
  g_assert_true(hearts_statistics_reset(folder, NULL));
  g_assert_cmpint(read_losses(&damage), ==, 0);

  test_store_write("statistics-rating.tsv", "harbor-hearts-rating\t2\n");
  g_assert_false(count("three", 3, 100, FALSE));
  g_assert_false(hearts_statistics_reset(folder, NULL));
  test_assert_text(path, "harbor-hearts-rating\t2\n");
}

static HeartsSave *reload(const HeartsRecord *record, const char *old, const char *new,
                          GError **error) {
  g_autoptr(HeartsSave) save = hearts_save_new(record, NULL, 0);
  g_autoptr(GBytes) bytes = hearts_save_write(save);
  g_autoptr(GString) text =
      g_string_new_len(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_assert_cmpuint(g_string_replace(text, old, new, 0), ==, 1);
  g_autoptr(GBytes) edited = g_bytes_new(text->str, text->len);
  return hearts_save_parse(edited, error);
}

static void test_assisted_turns_are_saved(void) {
  static const char line[] = "assisted=pass,2,13\n";
  g_autoptr(HeartsRecord) record = test_match(1, 70);
  g_autoptr(GError) error = NULL;
  hearts_record_add_help(record, HEARTS_HELP_HINT);
  hearts_record_set_assisted(record, 1 | 1 << 2 | 1 << 13);
  g_autoptr(HeartsSave) same = reload(record, line, "assisted = 13 PASS, 2\n", NULL);
  g_assert_cmphex(hearts_record_get_assisted(same->record), ==, 1 | 1 << 2 | 1 << 13);
  g_assert_cmphex(hearts_record_get_hand(same->record, 0)->assisted, ==, 0);

  /* As an earlier version saves it. */
  g_autoptr(HeartsSave) old = reload(record, line, "", NULL);
  g_assert_cmphex(hearts_record_get_assisted(old->record), ==, HEARTS_TURNS_UNKNOWN);
  g_assert_null(reload(record, line, "assisted=14\n", &error));
  g_assert_cmpstr(error->message, ==, "[hand 2] assisted: “14” does not belong here");
}

int main(int argc, char **argv) {
  test_store_init(&argc, &argv);
  test_store_add("/rated-hands/pinned", test_pinned);
  test_store_add("/rated-hands/faults", test_faults);
  test_store_add("/rated-hands/bounded", test_bounded);
  test_store_add("/rated-hands/a-deal-counts-once", test_a_deal_counts_once);
  test_store_add("/rated-hands/troubles", test_troubles);
  test_store_add("/rated-hands/assisted-turns-are-saved", test_assisted_turns_are_saved);
  return test_store_run();
}
