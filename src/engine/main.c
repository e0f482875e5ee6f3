/* harbor-hearts-engine: the game's rules and computer players on standard input and output. */
#include "config.h"

#include "ai/random.h"
#include "engine/bench-kernel.h"
#include "engine/bench.h"
#include "engine/protocol.h"
#include "rules/error.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>

#define PROGRAM "harbor-hearts-engine"

enum {
  EXIT_USAGE = 2,
  MAX_THREADS = 256,
  KERNEL_ROUNDS = 400,
};

typedef struct {
  HeartsPlayer player;
  gboolean bench;
  gboolean version;
} Options;

static gboolean read_level(const char *flag, const char *value, gpointer data, GError **error) {
  Options *options = data;
  if (hearts_level_parse(value, &options->player.level, error))
    return TRUE;
  g_prefix_error(error, "%s: ", flag);
  return FALSE;
}

static gboolean read_seed(const char *flag, const char *value, gpointer data, GError **error) {
  Options *options = data;
  options->player.seed = hearts_random_seed(value);
  return TRUE;
}

static gboolean read_threads(const char *flag, const char *value, gpointer data, GError **error) {
  Options *options = data;
  guint64 threads = 0;
  if (!g_ascii_string_to_unsigned(value, 10, 0, MAX_THREADS, &threads, NULL)) {
    g_autofree char *excerpt = hearts_error_excerpt(value, -1);
    return hearts_refuse(error, HEARTS_ERROR_SYNTAX, "%s: “%s” is not a whole number from 0 to %d",
                         flag, excerpt, MAX_THREADS);
  }
  options->player.threads = (int)threads;
  return TRUE;
}

static GOptionGroup *option_group_new(Options *options) {
  /* As file names, values arrive byte for byte, so a seed means the same in every locale. */
  const GOptionEntry entries[] = {
      {"level", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, read_level,
       "1 to 9, or easy (1), normal (4), hard (6, the default) or expert (9)", "LEVEL"},
      {"seed", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, read_seed,
       "Vary what the levels and the coach draw by chance", "TEXT"},
      {"threads", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, read_threads,
       "Threads for Expert's search; 0 (the default) is one for each core", "N"},
      {"no-search", 0, 0, G_OPTION_ARG_NONE, &options->player.no_search,
       "Have Expert play from its network alone", NULL},
      {"bench", 0, 0, G_OPTION_ARG_NONE, &options->bench,
       "Print the speed and a fingerprint of the level's choices", NULL},
      {"version", 0, 0, G_OPTION_ARG_NONE, &options->version, "Print the version", NULL},
      G_OPTION_ENTRY_NULL};
  GOptionGroup *group = g_option_group_new(NULL, NULL, NULL, options, NULL);
  g_option_group_add_entries(group, entries);
  return group;
}

static gboolean parse_options(Options *options, int argc, char **argv, GError **error) {
  g_autoptr(GOptionContext) context = g_option_context_new(NULL);
  g_option_context_set_main_group(context, option_group_new(options));
  g_option_context_set_summary(
      context, "The rules and computer players of Harbor Hearts, on standard input and output.");
  g_option_context_set_description(
      context,
      "Requests, one a line: name, rules, position, legal, go, hint, grade, score, winners, quit.");
  if (!g_option_context_parse(context, &argc, &argv, error))
    return FALSE;
  if (argc <= 1)
    return TRUE;
  g_autofree char *excerpt = hearts_error_excerpt(argv[1], -1);
  return hearts_refuse(error, HEARTS_ERROR_SYNTAX, "Unexpected argument “%s”", excerpt);
}

static void print_kernels(void) {
  const HeartsKernel *kernel;
  for (int i = 0; (kernel = hearts_kernel_get(i)); i++) {
    HeartsKernelBench bench = hearts_bench_kernel(kernel, KERNEL_ROUNDS);
    printf("kernel %s: %.2f microseconds per evaluation, answers %016" G_GINT64_MODIFIER "x\n",
           kernel->name, 1e6 * bench.seconds, bench.fingerprint);
  }
}

static void print_bench(const HeartsPlayer *player) {
  HeartsBench bench = hearts_bench_choices(player);
  printf("level: %s\n", hearts_level_code(player->level));
  if (hearts_level_uses_network(player->level))
    print_kernels();
  else
    printf("play-outs per second: %.0f\n", hearts_bench_playouts());
  printf("ms per choice: %.3f\n", 1000 * bench.seconds / bench.n_choices);
  printf("fingerprint: %016" G_GINT64_MODIFIER "x\n", bench.fingerprint);
}

static gboolean run(const Options *options) {
  if (options->version)
    printf(PROGRAM " " HEARTS_VERSION "\n");
  else if (options->bench)
    print_bench(&options->player);
  else
    return hearts_engine_serve(&options->player, stdin, stdout);
  return fflush(stdout) == 0;
}

int main(int argc, char **argv) {
  /* Only the terminal's character set: replies and numbers are the same in every language. */
  setlocale(LC_CTYPE, "");
  g_set_prgname(PROGRAM);
  /* A closed pipe is then a write error like any other. */
  signal(SIGPIPE, SIG_IGN);

  Options options = {.player.level = HEARTS_LEVEL_HARD};
  g_autoptr(GError) error = NULL;
  if (!parse_options(&options, argc, argv, &error)) {
    fprintf(stderr, PROGRAM ": %s\nTry " PROGRAM " --help\n", error->message);
    return EXIT_USAGE;
  }
  if (!run(&options)) {
    g_printerr(PROGRAM ": cannot read or write: %s\n", g_strerror(errno));
    return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}
