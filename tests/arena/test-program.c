/* The real program, started as a user would start it. */
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

/* It must end with `status`. Returns its output, or its errors if that is not 0. */
static char *run(const char *arguments, int status) {
  g_autofree char *program = g_shell_quote(HEARTS_ARENA_PATH);
  g_autofree char *line = g_strconcat(program, " ", arguments, NULL);
  g_autofree char *output = NULL;
  g_autofree char *errors = NULL;
  int ending = 0;
  g_assert_true(g_spawn_command_line_sync(line, &output, &errors, &ending, NULL));
  g_assert_cmpstr(status ? output : errors, ==, "");
  g_assert_true(WIFEXITED(ending));
  g_assert_cmpint(WEXITSTATUS(ending), ==, status);
  return g_strdup(status ? errors : output);
}

static void assert_says(const char *arguments, int status, const char *wanted) {
  g_autofree char *text = run(arguments, status);
  if (!strstr(text, wanted))
    g_error("“%s” is missing from: %s", wanted, text);
}

/* Both give the same figures, but for the times. */
static void assert_same(const char *arguments, const char *other_arguments) {
  g_autoptr(GRegex) times = g_regex_new(".* ms .*", 0, 0, NULL);
  g_autofree char *one = run(arguments, 0);
  g_autofree char *other = run(other_arguments, 0);
  g_autofree char *figures = g_regex_replace(times, one, -1, 0, "", 0, NULL);
  g_autofree char *other_figures = g_regex_replace(times, other, -1, 0, "", 0, NULL);
  g_assert_cmpstr(figures, ==, other_figures);
}

static char *read_file(const char *path) {
  char *text = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

static void write_file(const char *path, const char *text, gssize length) {
  g_assert_true(g_file_set_contents(path, text, length, NULL));
}

static int count_rounds(void) {
  g_autofree char *text = read_file("log");
  int count = 0;
  for (const char *at = text; (at = strchr(at, '\n')); at++)
    count += g_ascii_isdigit(at[1]);
  return count;
}

/* The test runs in a new folder, which holds only the engine. */
static void run_in_folder(gconstpointer test) {
  g_autofree char *folder = g_dir_make_tmp("harbor-hearts-XXXXXX", NULL);
  g_assert_no_errno(g_chdir(folder));
  g_assert_no_errno(symlink(HEARTS_ENGINE_PATH, "engine"));
  ((GTestFunc)test)();
  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
  for (const char *name; (name = g_dir_read_name(files));)
    g_assert_no_errno(g_unlink(name));
  g_assert_no_errno(g_rmdir(folder));
}

static void add(const char *path, GTestFunc test) {
  g_test_add_data_func(path, (gconstpointer)test, run_in_folder);
}

#define PAIR "'./engine --level 3' random "

static void test_equal_players_are_level(void) {
  assert_says("'./engine --level 2' './engine --level 2' --deals 8", 0,
              "A leads by 0.00 ± 0.00 points a hand in 8 deals");
  assert_says("random random --deals 40 --rules classic,players=5", 0, " 0.00 ± 0.00 ");
  assert_says("ducker ducker --matches 5 --rules partners", 0, "A wins 50.0 ± ");
}

static void test_ducker_beats_random(void) {
  g_autofree char *text = run("ducker random --deals 100", 0);
  g_assert_cmpfloat(g_ascii_strtod(strstr(text, "leads by") + strlen("leads by"), NULL), >, 3);
  g_autofree char *other = run("ducker random --deals 100 --seed other", 0);
  g_assert_cmpstr(text, !=, other);
}

static void test_jobs_change_nothing(void) {
  assert_same(PAIR "--deals 12 --jobs 1", PAIR "--deals 12 --jobs 3");
  assert_same("ducker random --matches 6 --jobs 1", "ducker random --matches 6 --jobs 9");
}

static void test_resumes(void) {
  g_free(run(PAIR "--deals 6 --log log", 0));
  g_autofree char *before = read_file("log");
  assert_same(PAIR "--deals 10 --log log", PAIR "--deals 10");
  g_autofree char *after = read_file("log");
  g_assert_true(g_str_has_prefix(after, before));
  assert_same(PAIR "--deals 5 --log log", PAIR "--deals 5");
  g_assert_cmpint(count_rounds(), ==, 10);
}

static void test_torn_log(void) {
  g_free(run("ducker random --deals 6 --jobs 1 --log log", 0));
  g_autofree char *whole = read_file("log");
  const gssize size = strlen(whole), lengths[] = {0, 10, 40, size - 30, size - 1};
  for (size_t i = 0; i < G_N_ELEMENTS(lengths); i++) {
    write_file("log", whole, lengths[i]);
    g_free(run("ducker random --deals 6 --jobs 1 --log log", 0));
    g_autofree char *mended = read_file("log");
    g_assert_cmpstr(mended, ==, whole);
  }
}

static void assert_log_refused(const char *arguments, const char *reason) {
  g_autofree char *before = read_file("log");
  g_autofree char *line = g_strconcat(arguments, " --log log", NULL);
  assert_says(line, 1, reason);
  g_autofree char *after = read_file("log");
  g_assert_cmpstr(after, ==, before);
}

static void test_log_of_another_contest(void) {
  g_free(run("ducker random --deals 5 --log log", 0));
  assert_log_refused("ducker random --seed new", "seed: arena\n  This one has seed: new\n");
  assert_log_refused("ducker random --rules players=3", "players=3");
  assert_log_refused("ducker random --matches 5", "This one has play: matches");
  assert_log_refused("random ducker", "This one has player A: random");
  assert_log_refused("ducker './engine --level 2'", "This one has player B: <file ");
}

static void test_log_knows_engines_by_contents(void) {
  write_file("first", "exec ./engine --level 2", -1);
  g_free(run("'sh first' random --deals 5 --log log", 0));
  g_assert_no_errno(g_rename("first", "moved"));
  g_free(run("'sh moved' random --deals 6 --log log", 0));
  write_file("moved", "exec ./engine --level 2 --seed new", -1);
  assert_log_refused("'sh moved' random", "This one has player A: ");
}

static void test_unusable_log(void) {
  g_free(run("ducker random --deals 5 --log log", 0));
  int held = open("log", O_RDONLY | O_CLOEXEC);
  g_assert_no_errno(flock(held, LOCK_EX));
  assert_log_refused("ducker random", "log: Another arena is writing to it");
  close(held);

  g_autofree char *log = read_file("log");
  g_autofree char *damaged = g_strconcat(log, "5 2 4\n", NULL);
  write_file("log", damaged, -1);
  assert_log_refused("ducker random", "The line “5 2 4” is damaged");
  write_file("log", "Milk and eggs", -1);
  assert_log_refused("ducker random", "It is not a log of this arena");
  assert_says("ducker random --log .", 1, "It is not an ordinary file");
  assert_says("ducker random --log missing/log", 1, "missing/log: No such file");
}

static void assert_engine_fails(const char *script, const char *wanted) {
  write_file("script", script, -1);
  assert_says("ducker 'sh script' --jobs 1", 1, wanted);
}

static void test_bad_engines(void) {
  assert_says("./missing random", 1, "“./missing”: Failed to execute");
  assert_says("'' random", 1, "“”: ");
  assert_says("'sleep 1000' random --timeout 1", 1, "“sleep 1000”: It gave no answer in 1 s");
  assert_engine_fails("exit 3", "“sh script”: It ended with exit status 3");
  assert_engine_fails("kill -TERM $$", "It ended with signal 15");
  assert_engine_fails("echo Hello", "It wrote “Hello”, which is not a reply");
  assert_engine_fails("echo '? no rules'", "It refused: “? no rules”");
  assert_engine_fails("printf %05000d 0", "It wrote a line of more than 4096 bytes");
  assert_engine_fails("while read -r line; do echo '= 2C'; done",
                      "It chose “2C”, which is not legal: ");
  assert_engine_fails("while read -r line; do echo '= XX'; done",
                      "“XX” is not a card\nIt had been sent: position seat=1 pass=left dealt=");
}

static void test_failure_loses_nothing(void) {
  write_file("script", "sed -u \"$(cat lines)q\" | ./engine --level 3", -1);
  write_file("lines", "700", -1);
  assert_says("'sh script' random --deals 12 --jobs 1", 1, "Until then:\nA: sh script");
  assert_says("'sh script' random --deals 12 --jobs 1 --log log", 1, "The log keeps the ");
  g_assert_cmpint(count_rounds(), >=, 5);
  write_file("lines", "9999", -1);
  assert_same("'sh script' random --deals 12 --log log", "'sh script' random --deals 12");
  g_assert_cmpint(count_rounds(), ==, 12);
}

static void test_bad_flags(void) {
  assert_says("--help", 0, "--deals=N");
  assert_says("random", 2, "Give two engines");
  assert_says("random ducker --deals 4", 2, "--deals: “4” is not a whole number from 5 to");
  assert_says("random ducker --matches x", 2, "--matches: “x” is not a whole number");
  assert_says("random ducker --deals 5 --matches 5", 2, "not both");
  assert_says("random ducker --jobs -1", 2, "--jobs: ");
  assert_says("random ducker --timeout 0", 2, "--timeout: ");
  assert_says("random ducker --seed 'two\nlines'", 2, "A seed is one line");
  assert_says("random ducker --rules poker", 2, "--rules: “poker” is not one of");
  assert_says("random ducker --rules partners,players=3", 2, "--rules: ");
  assert_says("random ducker --colour", 2, "--colour");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add("/program/equal-players-are-level", test_equal_players_are_level);
  add("/program/ducker-beats-random", test_ducker_beats_random);
  add("/program/jobs-change-nothing", test_jobs_change_nothing);
  add("/program/resumes", test_resumes);
  add("/program/torn-log", test_torn_log);
  add("/program/log-of-another-contest", test_log_of_another_contest);
  add("/program/log-knows-engines-by-contents", test_log_knows_engines_by_contents);
  add("/program/unusable-log", test_unusable_log);
  add("/program/bad-engines", test_bad_engines);
  add("/program/failure-loses-nothing", test_failure_loses_nothing);
  add("/program/bad-flags", test_bad_flags);
  return g_test_run();
}
