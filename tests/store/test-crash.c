/* Real processes, killed while they save or racing each other. */
#include "store/support.h"

#include "store/file.h"
#include "store/save-file.h"

#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
  KILLS = 500,
  RACES = 100,
};

/* Shared with the children. */
typedef struct {
  gint started;
  gint finished;
} Progress;

static HeartsSaveFile *file_new(const char *stem) {
  g_autofree char *folder = hearts_store_folder();
  return hearts_save_file_new(folder, stem, HEARTS_KIND_MATCH);
}

/* A save's time serves as a counter, and decides its game, so that any mixture shows. */
static HeartsSave *numbered_save(int number) {
  g_autoptr(HeartsRecord) record = test_match(number, 1 + number % 60);
  return hearts_save_new(record, NULL, number);
}

static int load_number(HeartsSaveFile *file) {
  g_autoptr(GError) error = NULL;
  g_autoptr(HeartsSave) save = hearts_save_file_load(file, &error);
  g_assert_no_error(error);
  if (!save)
    return 0;
  g_autoptr(HeartsSave) expected = numbered_save(save->time);
  test_assert_same_game(save->record, expected->record);
  return save->time;
}

G_GNUC_NORETURN static void save_for_ever(HeartsSaveFile *file, const HeartsSaveFile *previous,
                                          int number, Progress *progress) {
  for (pid_t parent = getppid(); getppid() == parent;) {
    g_autoptr(HeartsSave) save = numbered_save(++number);
    g_atomic_int_set(&progress->started, number);
    g_assert_true(hearts_save_file_store(file, save, previous, NULL));
    g_atomic_int_set(&progress->finished, number);
  }
  _exit(1);
}

static void kill_while_saving(pid_t child, const Progress *progress, gint64 delay) {
  int status = 0;
  while (!g_atomic_int_get(&progress->started)) {
    g_assert_cmpint(waitpid(child, &status, WNOHANG), ==, 0);
    g_usleep(20);
  }
  g_usleep(delay);
  g_assert_no_errno(kill(child, SIGKILL));
  g_assert_cmpint(waitpid(child, &status, 0), ==, child);
  g_assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

static void test_kills(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(HeartsSaveFile) file = file_new("match");
  g_autoptr(HeartsSaveFile) previous = file_new("match-previous");
  Progress *progress =
      mmap(NULL, sizeof *progress, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  int number = 0;
  int in_the_middle = 0;
  for (int round = 0; round < KILLS; round++) {
    *progress = (Progress){0, number};
    pid_t child = fork();
    g_assert_cmpint(child, >=, 0);
    if (child == 0)
      save_for_ever(file, previous, number, progress);
    kill_while_saving(child, progress, g_rand_int_range(rand, 0, 3000));

    number = load_number(file);
    g_assert_true(number == progress->finished || number == progress->started);
    g_assert_cmpint(load_number(previous), <=, number);
    in_the_middle += progress->started != progress->finished;
  }
  g_test_message("%d of %d kills fell inside a write; %d writes", in_the_middle, KILLS, number);
  g_assert_cmpint(in_the_middle, >, 0);
  munmap(progress, sizeof *progress);
}

/* Adds one, RACES times. A write over the other's save would lose a count. */
static void count_up(void) {
  g_autoptr(HeartsSaveFile) file = file_new("match");
  for (int done = 0; done < RACES;) {
    g_autoptr(HeartsSave) save = numbered_save(load_number(file) + 1);
    g_autoptr(GError) error = NULL;
    if (hearts_save_file_store(file, save, NULL, &error))
      done++;
    else if (error->domain != G_FILE_ERROR) /* on a slow disk the wait for the lock may run out */
      g_assert_error(error, HEARTS_STORE_ERROR, HEARTS_STORE_ERROR_STALE);
  }
}

static void test_race(void) {
  pid_t child = fork();
  g_assert_cmpint(child, >=, 0);
  count_up();
  if (child == 0)
    _exit(0);
  int status = -1;
  g_assert_cmpint(waitpid(child, &status, 0), ==, child);
  g_assert_cmpint(status, ==, 0);
  g_autoptr(HeartsSaveFile) file = file_new("match");
  g_assert_cmpint(load_number(file), ==, 2 * RACES);
}

int main(int argc, char **argv) {
  test_store_init(&argc, &argv);
  test_store_add("/crash/kills", test_kills);
  test_store_add("/crash/race", test_race);
  return test_store_run();
}
