#include "store/support.h"

#include "store/file.h"
#include "store/rated-hands.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

HeartsRecord *test_match(guint32 seed, int steps) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
  g_autofree char *text = g_strdup_printf("%u", seed);
  HeartsSetup setup = {test_rules(0), hearts_lineup_of(HEARTS_LEVEL_EASY)};
  HeartsRecord *record = hearts_record_new(&setup, text, text);
  while (steps > 0 && test_random_step(rand, record))
    steps--;
  return record;
}

static void assert_same_hand(const HeartsRecordedHand *one, const HeartsRecordedHand *other) {
  g_assert_cmpmem(&one->key, sizeof one->key, &other->key, sizeof other->key);
  g_assert_cmphex(one->picked, ==, other->picked);
  HEARTS_FOR_EACH_SEAT (seat, hearts_hand_shape(&one->hand)) {
    const HeartsView *a = &one->hand.views[seat];
    const HeartsView *b = &other->hand.views[seat];
    g_assert_cmpint(a->phase, ==, b->phase);
    g_assert_cmphex(a->gave, ==, b->gave);
    g_assert_cmphex(a->held, ==, b->held);
    g_assert_cmpmem(&a->stakes, sizeof a->stakes, &b->stakes, sizeof b->stakes);
    g_assert_cmpmem(a->plays, a->tricks.count * sizeof *a->plays, b->plays,
                    b->tricks.count * sizeof *b->plays);
  }
}

void test_assert_same_game(const HeartsRecord *one, const HeartsRecord *other) {
  g_assert_cmpmem(hearts_record_get_setup(one), sizeof(HeartsSetup), hearts_record_get_setup(other),
                  sizeof(HeartsSetup));
  g_assert_cmpstr(hearts_record_get_id(one), ==, hearts_record_get_id(other));
  g_assert_cmpstr(hearts_record_get_seed(one), ==, hearts_record_get_seed(other));
  g_assert_cmpint(hearts_record_get_help(one), ==, hearts_record_get_help(other));
  g_assert_cmpint(hearts_record_get_n_hands(one), ==, hearts_record_get_n_hands(other));
  for (int i = 0; i < hearts_record_get_n_hands(one); i++)
    assert_same_hand(hearts_record_get_hand(one, i), hearts_record_get_hand(other, i));
}

void test_assert_file_holds(const char *path, const HeartsRecord *record) {
  g_autoptr(GError) error = NULL;
  g_autoptr(HeartsSave) save = hearts_save_read(path, &error);
  g_assert_no_error(error);
  test_assert_same_game(save->record, record);
}

HeartsSave *test_load_anything(const void *data, gsize size) {
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  g_autoptr(GError) error = NULL;
  HeartsSave *save = hearts_save_parse(bytes, &error);
  if (!save) {
    g_assert_true(error && error->domain == HEARTS_STORE_ERROR);
    g_assert_true(*error->message && g_utf8_validate(error->message, -1, NULL));
    g_assert_cmpuint(strlen(error->message), <, 400);
    return NULL;
  }
  g_autoptr(GBytes) text = hearts_save_write(save);
  g_autoptr(HeartsSave) again = hearts_save_parse(text, &error);
  g_assert_no_error(error);
  test_assert_same_game(save->record, again->record);
  g_assert_cmpstr(save->name, ==, again->name);
  g_assert_cmpint(save->time, ==, again->time);
  return save;
}

static void ignore(const char *domain, GLogLevelFlags level, const char *message, gpointer unused) {
}

void test_store_init(int *argc, char ***argv) {
  g_autofree char *data = g_dir_make_tmp("harbor-hearts-XXXXXX", NULL);
  g_assert_true(data && g_setenv("XDG_DATA_HOME", data, TRUE));
  g_assert_cmpstr(g_get_user_data_dir(), ==, data);
  g_test_init(argc, argv, NULL);
  /* A test prints every debug message, and here that would be thousands of lines. */
  if (!g_getenv("G_MESSAGES_DEBUG"))
    g_log_set_handler("hearts-store", G_LOG_LEVEL_DEBUG, ignore, NULL);
}

static void remove_tree(const char *path) {
  g_autoptr(GDir) dir = g_remove(path) == 0 ? NULL : g_dir_open(path, 0, NULL);
  for (const char *name = NULL; dir && (name = g_dir_read_name(dir));) {
    g_autofree char *child = g_build_filename(path, name, NULL);
    remove_tree(child);
  }
  g_rmdir(path);
}

int test_store_run(void) {
  int status = g_test_run();
  remove_tree(g_get_user_data_dir());
  return status;
}

void test_store_clear(void) {
  g_autofree char *folder = hearts_store_folder();
  remove_tree(folder);
}

static void run_cleared(gconstpointer test) {
  test_store_clear();
  ((GTestFunc)test)();
}

void test_store_add(const char *path, GTestFunc test) {
  g_test_add_data_func(path, test, run_cleared);
}

char *test_store_path(const char *name) {
  g_autofree char *folder = hearts_store_folder();
  return g_build_filename(folder, name, NULL);
}

void test_store_write(const char *name, const char *text) {
  g_autofree char *folder = hearts_store_folder();
  g_autofree char *path = test_store_path(name);
  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

void test_store_write_rating(int count, int percent) {
  g_autoptr(GPtrArray) hands = hearts_rated_hands_new();
  for (int i = 0; i < count; i++)
    hearts_rated_hands_add(hands, &(HeartsRatedHand){i, 8, 3 * percent, 300, {0, 0, 20}});
  g_autoptr(GBytes) bytes = hearts_rated_hands_write(hands);
  g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  test_store_write("statistics-rating.tsv", text);
}

void test_assert_text(const char *path, const char *text) {
  g_autofree char *found = NULL;
  g_assert_true(g_file_get_contents(path, &found, NULL, NULL));
  g_assert_cmpstr(found, ==, text);
}

void test_limit_file_size(gssize bytes) {
  struct rlimit limit;
  g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &limit));
  limit.rlim_cur = bytes < 0 ? limit.rlim_max : (rlim_t)bytes;
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &limit));
}

char *test_pinned_text_in(int format, const char *stem) {
  g_autofree char *folder = g_strdup_printf("format-%d", format);
  g_autofree char *name = g_strconcat(stem, HEARTS_SAVE_SUFFIX, NULL);
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, folder, name, NULL);
  char *text = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

char *test_pinned_text(const char *stem) {
  return test_pinned_text_in(1, stem);
}
