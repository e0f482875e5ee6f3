/* harbor-hearts-train: teaches Expert's networks by self-play. See docs/strength.md. */
#include "train/checkpoint.h"
#include "train/exploit.h"
#include "train/export.h"
#include "train/import.h"

#include <cblas.h>
#include <gio/gio.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

enum {
  REPORT_ROUNDS = 250 * TRAIN_BELIEF_ROUNDS,
  EXPLOIT_DEALS = 50000,
  EXIT_USAGE = 2
};

typedef struct {
  gint64 hands;
  gint64 seed;
  gboolean other_tables;
  gboolean exploit;
  int threads;
  char *start;
  char *checkpoint;
  char *output;
} Options;

static void options_clear(Options *options) {
  g_free(options->start);
  g_free(options->checkpoint);
  g_free(options->output);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static gboolean parse_options(Options *options, int argc, char **argv, GError **error) {
  const GOptionEntry entries[] = {
      {"hands", 0, 0, G_OPTION_ARG_INT64, &options->hands, "Hands to learn from in all", "N"},
      {"seed", 0, 0, G_OPTION_ARG_INT64, &options->seed, "Seed of a new run (default 1)", "N"},
      {"other-tables", 0, 0, G_OPTION_ARG_NONE, &options->other_tables,
       "A new run learns the other tables, not standard Hearts", NULL},
      {"exploit", 0, 0, G_OPTION_ARG_NONE, &options->exploit,
       "A new run learns to beat the shipped policy at Harbor, and reports its lead", NULL},
      {"start", 0, 0, G_OPTION_ARG_FILENAME, &options->start, "A new run starts from these weights",
       "FILE"},
      {"threads", 0, 0, G_OPTION_ARG_INT, &options->threads, "Threads to use (default 2)", "N"},
      {"checkpoint", 0, 0, G_OPTION_ARG_FILENAME, &options->checkpoint,
       "Save the run here, and resume it if the file exists", "FILE"},
      {"output", 0, 0, G_OPTION_ARG_FILENAME, &options->output, "Write the weights here", "FILE"},
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr(GOptionContext) context = g_option_context_new("- train Expert's networks");
  g_option_context_add_main_entries(context, entries, NULL);
  if (!g_option_context_parse(context, &argc, &argv, error))
    return FALSE;
  if (options->exploit && options->other_tables) {
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                "--exploit is for standard Hearts, so not with --other-tables");
    return FALSE;
  }
  if (argc == 1 && options->hands > 0 && options->checkpoint && options->output)
    return TRUE;
  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
              "Give --hands (1 or more), --checkpoint and --output, and no other arguments");
  return FALSE;
}

static void print_report(const TrainReport *report, gint64 round, gint64 rounds, double seconds) {
  printf("%5.1f%%  %" G_GINT64_FORMAT " hands, %.0f a second  entropy %.3f  critic error %.3f  "
         "moons %.1f%%",
         100.0 * round / rounds, round * TRAIN_ROUND_HANDS,
         report->rounds * TRAIN_ROUND_HANDS / seconds, report->entropy / report->rounds,
         report->critic_error / report->rounds, 100 * report->moons / report->rounds);
  if (report->belief_rounds)
    printf("  belief loss %.4f  habit loss %.3f", report->belief_loss / report->belief_rounds,
           report->habit_loss / report->belief_rounds);
  printf("\n");
  fflush(stdout);
}

/* Trains up to the next report. */
static void run_stretch(Trainer *trainer, gint64 rounds) {
  g_autoptr(GTimer) timer = g_timer_new();
  TrainReport report = {0};
  do
    trainer_run_round(trainer, (double)trainer->round / rounds, &report);
  while (trainer->round < rounds && trainer->round % REPORT_ROUNDS != 0);
  print_report(&report, trainer->round, rounds, g_timer_elapsed(timer, NULL));
}

static gboolean start_from(Trainer *trainer, const char *path, GError **error) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GBytes) bytes = g_file_load_bytes(file, NULL, NULL, error);
  g_autoptr(HeartsWeights) weights = bytes ? hearts_weights_parse(bytes, error) : NULL;
  if (weights)
    train_import(trainer, weights);
  return weights != NULL;
}

static gboolean begin_or_resume(Trainer *trainer, const Options *options, GError **error) {
  if (g_file_test(options->checkpoint, G_FILE_TEST_EXISTS))
    return train_checkpoint_load(trainer, options->checkpoint, error);
  /* Saving at once finds a path that cannot be written before any work is lost to it. */
  return (!options->start || start_from(trainer, options->start, error)) &&
         train_checkpoint_save(trainer, options->checkpoint, error);
}

static void print_lead(GBytes *file, guint64 seed) {
  g_autoptr(HeartsWeights) weights = hearts_weights_parse(file, NULL);
  TrainLead lead = train_exploit_measure(weights, EXPLOIT_DEALS, seed);
  printf("It leads the shipped policy by %.2f ± %.2f points a hand in %d deals\n", lead.mean,
         lead.margin, EXPLOIT_DEALS);
}

static gboolean train(const Options *options, GError **error) {
  g_autoptr(Trainer) trainer = trainer_new(
      options->other_tables ? HEARTS_TABLES_OTHER : HEARTS_TABLES_STANDARD, options->seed);
  trainer->threads = MIN(options->threads, TRAIN_N_WORKERS);
  trainer->exploit = options->exploit;
  if (!begin_or_resume(trainer, options, error))
    return FALSE;

  gint64 rounds = (options->hands - 1) / TRAIN_ROUND_HANDS + 1;
  printf("OpenBLAS kernel %s, from round %" G_GINT64_FORMAT " of %" G_GINT64_FORMAT "\n",
         openblas_get_corename(), trainer->round, rounds);
  while (trainer->round < rounds) {
    run_stretch(trainer, rounds);
    if (!train_checkpoint_save(trainer, options->checkpoint, error))
      return FALSE;
  }
  g_autoptr(GBytes) weights = train_export(trainer);
  if (trainer->exploit)
    print_lead(weights, options->seed);
  return g_file_set_contents(options->output, g_bytes_get_data(weights, NULL),
                             g_bytes_get_size(weights), error);
}

int main(int argc, char **argv) {
  g_auto(Options) options = {.seed = 1};
  g_autoptr(GError) error = NULL;
  setlocale(LC_CTYPE, "");
  /* Each worker has a thread, and its matrices are too small to gain from more. */
  openblas_set_num_threads(1);
  gboolean understood = parse_options(&options, argc, argv, &error);
  if (understood && train(&options, &error))
    return EXIT_SUCCESS;
  g_printerr("harbor-hearts-train: %s\n", error->message);
  return understood ? EXIT_FAILURE : EXIT_USAGE;
}
