/* The real program, started as a user would start it. */
#include "config.h"

#include <gio/gio.h>
#include <signal.h>
#include <string.h>

/* GIO ignores SIGPIPE, and a child inherits that. A shell's child does not. */
static void restore_sigpipe(gpointer unused) {
  signal(SIGPIPE, SIG_DFL);
}

static GSubprocess *start(const char *flags) {
  g_autofree char *line = g_strconcat("engine ", flags, NULL);
  g_auto(GStrv) argv = g_strsplit(g_strstrip(line), " ", -1);
  g_free(argv[0]);
  argv[0] = g_strdup(HEARTS_ENGINE_PATH);
  g_autoptr(GError) error = NULL;
  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_subprocess_launcher_set_child_setup(launcher, restore_sigpipe, NULL, NULL);
  GSubprocess *engine = g_subprocess_launcher_spawnv(launcher, (const char *const *)argv, &error);
  g_assert_no_error(error);
  return engine;
}

/* The engine ends with `status`, and says `wanted`: on standard error if it failed. */
static void assert_run(const char *flags, const char *input, int status, const char *wanted) {
  g_autoptr(GSubprocess) engine = start(flags);
  g_autofree char *output = NULL;
  g_autofree char *errors = NULL;
  g_assert_true(g_subprocess_communicate_utf8(engine, input, NULL, &output, &errors, NULL));
  g_assert_cmpint(g_subprocess_get_exit_status(engine), ==, status);
  g_assert_cmpstr(status ? output : errors, ==, "");
  if (!strstr(status ? errors : output, wanted))
    g_error("“%s” is missing from: %s%s", wanted, output, errors);
}

static void test_flags(void) {
  assert_run("--version", "", 0, "harbor-hearts-engine " HEARTS_VERSION "\n");
  assert_run("--help", "", 0, "--level=LEVEL");
  assert_run("", "name\n", 0, " hard\n");
  assert_run("--level EASY --seed été --threads 2 --no-search", "name\nquit\n", 0, " easy\n");
}

static void test_levels_by_number(void) {
  static const char *const names[] = {"easy", "2", "3", "normal", "5", "hard", "7", "8", "expert"};
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *flags = g_strdup_printf("--level %zu", i + 1);
    g_autofree char *wanted = g_strdup_printf(" %s\n=\n= ", names[i]);
    assert_run(flags,
               "name\nposition seat=0 pass=none dealt=2C,3C,4C,5C,2D,3D,4D,2S,3S,QS,2H,3H,4H "
               "opener=0\ngo\n",
               0, wanted);
  }
}

static void test_bad_flags(void) {
  assert_run("--level 0", "", 2, "--level: “0” is not one of");
  assert_run("--level 10", "", 2, "--level: “10” is not one of");
  assert_run("--level master", "", 2, "--level: “master” is not one of");
  assert_run("--level", "", 2, "--level");
  assert_run("--threads -1", "", 2, "--threads: “-1” is not a whole number");
  assert_run("--colour", "", 2, "--colour");
  assert_run("hard", "", 2, "Unexpected argument “hard”");
}

static void test_replies_at_once(void) {
  g_autoptr(GSubprocess) engine = start("");
  GOutputStream *requests = g_subprocess_get_stdin_pipe(engine);
  g_autoptr(GDataInputStream) replies =
      g_data_input_stream_new(g_subprocess_get_stdout_pipe(engine));
  g_assert_true(g_output_stream_printf(requests, NULL, NULL, NULL, "winners 100,3,2,4\n"));
  g_autofree char *reply = g_data_input_stream_read_line(replies, NULL, NULL, NULL);
  g_assert_cmpstr(reply, ==, "= 2");
  g_assert_true(g_output_stream_close(requests, NULL, NULL));
  g_assert_true(g_subprocess_wait_check(engine, NULL, NULL));
}

static void test_closed_pipe(void) {
  g_autoptr(GSubprocess) engine = start("");
  g_assert_true(g_input_stream_close(g_subprocess_get_stdout_pipe(engine), NULL, NULL));
  g_assert_true(
      g_output_stream_printf(g_subprocess_get_stdin_pipe(engine), NULL, NULL, NULL, "name\n"));
  g_assert_true(g_subprocess_wait(engine, NULL, NULL));
  g_assert_true(g_subprocess_get_if_exited(engine));
  g_assert_cmpint(g_subprocess_get_exit_status(engine), ==, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/command-line/flags", test_flags);
  g_test_add_func("/command-line/levels-by-number", test_levels_by_number);
  g_test_add_func("/command-line/bad-flags", test_bad_flags);
  g_test_add_func("/command-line/replies-at-once", test_replies_at_once);
  g_test_add_func("/command-line/closed-pipe", test_closed_pipe);
  return g_test_run();
}
