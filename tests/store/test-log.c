/* What G_MESSAGES_DEBUG=hearts-store shows. */
#include "store/support.h"

#include "store/autosave.h"
#include "store/file.h"

#define SEED "a secret seed"

static GMutex mutex;

static void note(const char *domain, GLogLevelFlags level, const char *message, gpointer log) {
  g_mutex_lock(&mutex);
  g_string_append_printf(log, "%s\n", message);
  g_mutex_unlock(&mutex);
}

static gboolean save_now(HeartsAutosave *autosave, const HeartsRecord *record) {
  hearts_autosave_put(autosave, record, 1);
  return hearts_autosave_flush(autosave);
}

/* Two saves, a full disk, and then a damaged file whose error message quotes the seed. */
static void live_through_trouble(const HeartsRecord *record) {
  g_autofree char *folder = hearts_store_folder();
  g_autoptr(HeartsAutosave) autosave = hearts_autosave_new(folder, HEARTS_KIND_MATCH, NULL, NULL);
  g_assert_true(save_now(autosave, record));
  g_assert_true(save_now(autosave, record));
  test_limit_file_size(20);
  gboolean saved = save_now(autosave, record);
  test_limit_file_size(-1);
  g_assert_false(saved);
  g_assert_true(hearts_autosave_flush(autosave));
  test_store_write("match.hearts", "[harbor-hearts]\n" SEED "\n");
  g_autoptr(HeartsSave) previous = hearts_autosave_load(autosave, NULL);
  g_assert_nonnull(previous);
  g_autoptr(HeartsDamage) damage = hearts_autosave_take_damage(autosave);
  g_assert_nonnull(strstr(damage->cause, SEED));
}

static void test_story(void) {
  static const char *const steps[] = {"Locked",          "Wrote",      "Kept the previous copy",
                                      "Could not write", "Will retry", "Wrote",
                                      "Could not load",  "Set aside",  "Read"};
  g_autoptr(GString) log = g_string_new(NULL);
  g_autoptr(HeartsRecord) record = hearts_record_new(&(HeartsSetup){test_rules(0)}, "id", SEED);
  g_assert_true(hearts_record_deal(record, NULL, NULL));
  guint handler = g_log_set_handler("hearts-store", G_LOG_LEVEL_DEBUG, note, log);
  live_through_trouble(record);
  g_log_remove_handler("hearts-store", handler);

  const char *rest = log->str;
  for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
    rest = strstr(rest, steps[i]);
    g_assert_cmpstr(rest ? steps[i] : log->str, ==, steps[i]);
    g_assert(rest);
  }
  g_autofree char *key = hearts_key_format(&hearts_record_get_hand(record, 0)->key);
  key[12] = '\0';
  g_assert_null(strstr(log->str, SEED));
  g_assert_null(strstr(log->str, key));
}

int main(int argc, char **argv) {
  test_store_init(&argc, &argv);
  test_store_add("/log/story", test_story);
  return test_store_run();
}
