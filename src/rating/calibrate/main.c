/* harbor-hearts-calibrate: measures the rating's scale and its accuracy. It is not installed. */
#include "rating/calibrate/fit.h"
#include "rating/calibrate/trial-log.h"
#include "rules/error.h"
#include "store/statistics.h"

#include <locale.h>
#include <stdlib.h>

#define PROGRAM "harbor-hearts-calibrate"

enum {
  EXIT_USAGE = 2,
  DEFAULT_ROUNDS = 6,
  MOST_ROUNDS = 200
};

typedef struct {
  int rounds;
  const char *path;
} Options;

static gboolean parse_options(Options *options, int argc, char **argv, GError **error) {
  const GOptionEntry entries[] = {
      {"rounds", 0, 0, G_OPTION_ARG_INT, &options->rounds,
       "Carry on from what LOG holds until each level has had N trials; 6 by default", "N"},
      G_OPTION_ENTRY_NULL};
  g_autoptr(GOptionContext) context = g_option_context_new("LOG");
  g_option_context_add_main_entries(context, entries, NULL);
  if (!g_option_context_parse(context, &argc, &argv, error))
    return FALSE;
  options->path = argv[1];
  if (options->rounds < 2 || options->rounds > MOST_ROUNDS)
    return hearts_refuse(error, HEARTS_ERROR_SYNTAX, "--rounds is from 2 to %d", MOST_ROUNDS);
  return argc == 2 || hearts_refuse(error, HEARTS_ERROR_SYNTAX, "Give one file for the log");
}

static GArray *load(const char *path, GError **error) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  if (!g_file_query_exists(file, NULL))
    return g_array_new(FALSE, FALSE, sizeof(HeartsTrialHand));
  g_autoptr(GBytes) text = g_file_load_bytes(file, NULL, NULL, error);
  return text ? hearts_trial_log_parse(text, error) : NULL;
}

/* The hands that the log has of this trial are played again, but not judged again. */
static gboolean finish_trial(const char *path, GArray *log, GError **error) {
  g_auto(HeartsTrial) trial = {log->len / HEARTS_TRIAL_HANDS};
  int logged = log->len % HEARTS_TRIAL_HANDS;
  for (int i = 0; i < HEARTS_TRIAL_HANDS; i++) {
    hearts_trial_play(&trial);
    if (i < logged)
      continue;
    HeartsTrialHand hand = hearts_trial_judge(&trial, &HEARTS_COACH_SEARCH);
    g_array_append_val(log, hand);
    g_autofree char *text = hearts_trial_log_format(log);
    if (!g_file_set_contents(path, text, -1, error))
      return FALSE;
  }
  return TRUE;
}

static HeartsRatedHand *rate(const GArray *log) {
  HeartsRatedHand *hands = g_new0(HeartsRatedHand, log->len);
  for (guint i = 0; i < log->len; i++) {
    const HeartsTrialHand *hand = &g_array_index(log, HeartsTrialHand, i);
    for (int j = 0; j < hand->n_choices; j++)
      hearts_rated_hand_add(&hands[i], &hand->choices[j]);
  }
  return hands;
}

static void print_scale(const HeartsRatedHand *hands, int n_rounds) {
  gboolean in_order = TRUE;
  HeartsScale scale = hearts_fit_scale(hands, n_rounds, -1, &in_order);
  g_print("For src/rating/scale.c, from %d hands of each level:\n", n_rounds * HEARTS_TRIAL_HANDS);
  for (HeartsLevel level = 0; level < HEARTS_N_LEVELS; level++)
    g_print("    {%.3f, %.2f}, /* %d */\n", scale.levels[level].share, scale.levels[level].spread,
            hearts_level_number(level));
  if (!in_order)
    g_print("A level lost more than the one below it, so the rows are sorted.\n");
}

static void print_count(const char *what, int count, int n_trials) {
  g_print("%s: %d of %d trials, %d%%\n", what, count, n_trials, hearts_percent(count, n_trials));
}

static void print_accuracy(const HeartsRatedHand *hands, int n_rounds) {
  int near = 0, nearest = 0, covered = 0, n_trials = n_rounds * HEARTS_N_LEVELS;
  g_print("\nThe estimates after %d hands, each by the scale of the other rounds:\n",
          HEARTS_TRIAL_HANDS);
  for (int level = 0; level < HEARTS_N_LEVELS; level++) {
    int truth = 10 * hearts_level_number(level);
    g_print("Level %d:", hearts_level_number(level));
    for (int trial = level; trial < n_trials; trial += HEARTS_N_LEVELS) {
      HeartsEstimate estimate = hearts_fit_estimate(hands, n_rounds, trial);
      g_print(" %.1f", estimate.level / 10.0);
      near += abs(estimate.level - truth) <= 10;
      nearest += abs((int)hearts_level_nearest(estimate.level) - level) <= 1;
      covered += estimate.low <= truth && truth <= estimate.high;
    }
    g_print("\n");
  }
  print_count("The estimate is within 1.0 of the level", near, n_trials);
  print_count("The nearest level is the right one or its neighbour", nearest, n_trials);
  print_count("The range holds the level", covered, n_trials);
}

static gboolean run(const Options *options, GError **error) {
  g_autoptr(GArray) log = load(options->path, error);
  if (!log)
    return FALSE;
  while ((int)log->len < options->rounds * HEARTS_ROUND_HANDS) {
    if (!finish_trial(options->path, log, error))
      return FALSE;
    g_printerr("%u of %d hands\n", log->len, options->rounds * HEARTS_ROUND_HANDS);
  }
  g_autofree HeartsRatedHand *hands = rate(log);
  print_scale(hands, options->rounds);
  print_accuracy(hands, options->rounds);
  return TRUE;
}

int main(int argc, char **argv) {
  setlocale(LC_CTYPE, "");
  Options options = {DEFAULT_ROUNDS};
  g_autoptr(GError) error = NULL;
  if (!parse_options(&options, argc, argv, &error)) {
    g_printerr(PROGRAM ": %s\nTry " PROGRAM " --help\n", error->message);
    return EXIT_USAGE;
  }
  if (run(&options, &error))
    return EXIT_SUCCESS;
  g_printerr(PROGRAM ": %s: %s\n", options.path, error->message);
  return EXIT_FAILURE;
}
