/* harbor-hearts-mine: mines the puzzles, checks them again, and prints them. It is not installed.
 */
#include "mine/judge.h"
#include "mine/miner.h"
#include "mine/print.h"
#include "rules/error.h"

#include <gio/gio.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#define PROGRAM "harbor-hearts-mine"

enum {
  EXIT_USAGE = 2,
  MATCHES_PER_SAVE = 50
};

typedef struct {
  char *seed;
  int matches, questions, answers;
  gboolean check, update;
  const char *path;
} Options;

static gboolean parse_options(Options *options, int argc, char **argv, GError **error) {
  const GOptionEntry entries[] = {
      {"seed", 0, 0, G_OPTION_ARG_STRING, &options->seed,
       "The seed of the matches, or of the draw; 1 by default", "WORD"},
      {"matches", 0, 0, G_OPTION_ARG_INT, &options->matches,
       "Mine into FILE, carrying on from what it holds, until N matches are played", "N"},
      {"check", 0, 0, G_OPTION_ARG_NONE, &options->check,
       "Check every puzzle of FILE against today's players", NULL},
      {"update", 0, 0, G_OPTION_ARG_NONE, &options->update,
       "Grade the puzzles of FILE again, and drop those that no longer hold", NULL},
      {"questions", 0, 0, G_OPTION_ARG_INT, &options->questions,
       "Draw N puzzles, and print them as the player sees them", "N"},
      {"answers", 0, 0, G_OPTION_ARG_INT, &options->answers,
       "Draw the same, and print their answers and explanations", "N"},
      G_OPTION_ENTRY_NULL};
  g_autoptr(GOptionContext) context = g_option_context_new("FILE");
  g_option_context_add_main_entries(context, entries, NULL);
  if (!g_option_context_parse(context, &argc, &argv, error))
    return FALSE;
  options->seed = options->seed ? options->seed : g_strdup("1");
  options->path = argv[1];
  if (!g_regex_match_simple("^[A-Za-z0-9-]{1,64}\\z", options->seed, 0, 0))
    return hearts_refuse(error, HEARTS_ERROR_SYNTAX, "A seed is 1 to 64 letters, digits and “-”");
  int n_jobs = (options->matches > 0) + options->check + options->update +
               (options->questions > 0) + (options->answers > 0);
  return (argc == 2 && n_jobs == 1) ||
         hearts_refuse(
             error, HEARTS_ERROR_SYNTAX,
             "Give one file, and one of --matches, --check, --update, --questions and --answers");
}

static HeartsMiner *load(const Options *options, GError **error) {
  g_autoptr(GFile) file = g_file_new_for_path(options->path);
  if (options->matches > 0 && !g_file_query_exists(file, NULL))
    return hearts_miner_new(options->seed);
  g_autoptr(GBytes) text = g_file_load_bytes(file, NULL, NULL, error);
  return text ? hearts_miner_parse(text, error) : NULL;
}

static gboolean save(const Options *options, const HeartsMiner *miner, GError **error) {
  g_autofree char *text = hearts_miner_format(miner);
  if (!g_file_set_contents(options->path, text, -1, error))
    return FALSE;
  g_print("%u puzzles from %d matches\n", miner->puzzles->len, miner->n_matches);
  return TRUE;
}

static gboolean mine(const Options *options, HeartsMiner *miner, GError **error) {
  if (!g_str_equal(miner->seed, options->seed))
    return hearts_refuse(error, HEARTS_ERROR_SYNTAX, "It was mined with the seed %s", miner->seed);
  while (miner->n_matches < options->matches) {
    hearts_miner_step(miner);
    if (miner->n_matches % MATCHES_PER_SAVE && miner->n_matches < options->matches)
      continue;
    if (!save(options, miner, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean check(GPtrArray *puzzles, GError **error) {
  guint n_failed = 0;
  for (guint i = 0; i < puzzles->len; i++) {
    const HeartsPuzzle *puzzle = puzzles->pdata[i];
    const char *fault = hearts_judge_check(puzzle, HEARTS_TRIAL_CONFIRM);
    if (fault)
      g_print("%s: %s\n", puzzle->id, fault);
    n_failed += fault != NULL;
  }
  g_print("%u of %u puzzles hold\n", puzzles->len - n_failed, puzzles->len);
  return !n_failed || hearts_refuse(error, HEARTS_ERROR_SYNTAX, "Some puzzles do not hold");
}

static gboolean print(const Options *options, GPtrArray *puzzles, GError **error) {
  g_autoptr(GPtrArray) drawn =
      hearts_print_draw(puzzles, options->seed, MAX(options->questions, options->answers));
  for (guint i = 0; i < drawn->len; i++) {
    g_autofree char *text = options->answers > 0 ? hearts_print_answer(drawn->pdata[i], error)
                                                 : hearts_print_question(drawn->pdata[i], error);
    if (!text)
      return FALSE;
    printf("%u. %s\n", i + 1, text);
  }
  return TRUE;
}

static gboolean run(const Options *options, GError **error) {
  g_autoptr(HeartsMiner) miner = load(options, error);
  if (!miner)
    return FALSE;
  if (options->matches > 0)
    return mine(options, miner, error);
  if (options->update) {
    hearts_miner_update(miner, HEARTS_TRIAL_CONFIRM);
    return save(options, miner, error);
  }
  return options->check ? check(miner->puzzles, error) : print(options, miner->puzzles, error);
}

int main(int argc, char **argv) {
  setlocale(LC_CTYPE, "");
  Options options = {0};
  g_autoptr(GError) error = NULL;
  int status = EXIT_SUCCESS;
  if (!parse_options(&options, argc, argv, &error)) {
    g_printerr(PROGRAM ": %s\nTry " PROGRAM " --help\n", error->message);
    status = EXIT_USAGE;
  } else if (!run(&options, &error)) {
    g_printerr(PROGRAM ": %s: %s\n", options.path, error->message);
    status = EXIT_FAILURE;
  }
  g_free(options.seed);
  return status;
}
