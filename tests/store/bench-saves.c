/* What loading and autosaving cost as a match grows. Times are the calling thread's CPU time,
 * except for the write to disk. */
#include "store/support.h"

#include "store/autosave.h"
#include "store/file.h"

#include <time.h>

enum {
  REPEATS = 200,
  ACTIONS_IN_A_HAND = HEARTS_N_CARDS + 4 /* passes */
};

static double cpu_microseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1e6 + now.tv_nsec / 1e3;
}

static double time_puts(HeartsAutosave *autosave, const HeartsRecord *record) {
  double start = cpu_microseconds();
  for (int i = 0; i < REPEATS; i++)
    hearts_autosave_put(autosave, record, 1);
  return (cpu_microseconds() - start) / REPEATS;
}

static double time_writes(HeartsAutosave *autosave, const HeartsRecord *record) {
  gint64 start = g_get_monotonic_time();
  for (int i = 0; i < REPEATS; i++) {
    hearts_autosave_put(autosave, record, 1);
    g_assert_true(hearts_autosave_flush(autosave));
  }
  return (double)(g_get_monotonic_time() - start) / REPEATS;
}

static double time_loads(void) {
  g_autofree char *path = test_store_path("match.hearts");
  double start = cpu_microseconds();
  for (int i = 0; i < REPEATS; i++) {
    g_autoptr(HeartsSave) save = hearts_save_read(path, NULL);
    g_assert_nonnull(save);
  }
  return (cpu_microseconds() - start) / REPEATS;
}

static void report(HeartsAutosave *autosave, const HeartsRecord *record) {
  int hands = hearts_record_get_n_hands(record);
  double put = time_puts(autosave, record);
  double write = time_writes(autosave, record);
  double load = time_loads();
  g_test_message("%3d hands: autosave call %.2f us, background write %.2f ms, load %.2f ms "
                 "(%.2f us an action)",
                 hands, put, write / 1000, load / 1000, load / (hands * ACTIONS_IN_A_HAND));
}

/* The highest target, with every option that takes points off. */
static void bench_longest_match(void) {
  HeartsSetup setup = {test_rules(TEST_N_RULE_SETS - 1)};
  setup.rules.target = HEARTS_MAX_TARGET;
  setup.rules.passing = HEARTS_PASS_LEFT;
  g_autoptr(HeartsRecord) record = hearts_record_new(&setup, "id", "seed");
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autofree char *folder = hearts_store_folder();
  g_autoptr(HeartsAutosave) autosave = hearts_autosave_new(folder, HEARTS_KIND_MATCH, NULL, NULL);
  while (test_random_step(rand, record)) {
    int hands = hearts_record_get_n_hands(record);
    if (hearts_hand_phase(hearts_record_get_current(record)) == HEARTS_PHASE_OVER &&
        (hands == 1 || hands == 15 || hands == 50 || hearts_record_get_winners(record)))
      report(autosave, record);
  }
}

int main(int argc, char **argv) {
  test_store_init(&argc, &argv);
  test_store_add("/saves/longest-match", bench_longest_match);
  return test_store_run();
}
