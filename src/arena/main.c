/* harbor-hearts-arena: plays two engines against each other on duplicate deals. It is not
 * installed. */
#include "arena/report.h"
#include "rules/error.h"
#include "rules/options.h"
#include "rules/record.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define PROGRAM "harbor-hearts-arena"

enum {
  EXIT_USAGE = 2,
  DEFAULT_DEALS = 1000,
  DEFAULT_PATIENCE = 300,
  MAX_ROUNDS = 1000000,
  MAX_JOBS = 256,
  MAX_PATIENCE = 86400,
};

/* As they were typed, or NULL. */
typedef struct {
  char *deals, *matches, *seed, *rules, *jobs, *timeout, *log;
} Flags;

static void flags_clear(Flags *flags) {
  char *all[] = {flags->deals, flags->matches, flags->seed, flags->rules,
                 flags->jobs,  flags->timeout, flags->log};
  for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
    g_free(all[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flags, flags_clear)

static gboolean read_flags(Flags *flags, int *argc, char ***argv, GError **error) {
  /* As file names, values arrive byte for byte, so a seed means the same in every locale. */
  const GOptionEntry entries[] = {
      {"deals", 0, 0, G_OPTION_ARG_FILENAME, &flags->deals,
       "Play N deals, each twice; 1000 by default", "N"},
      {"matches", 0, 0, G_OPTION_ARG_FILENAME, &flags->matches,
       "Play N whole matches instead, each twice", "N"},
      {"seed", 0, 0, G_OPTION_ARG_FILENAME, &flags->seed, "Which deals; “arena” by default",
       "TEXT"},
      {"rules", 0, 0, G_OPTION_ARG_FILENAME, &flags->rules,
       "A preset, options or both, such as classic,players=5; harbor by default", "LIST"},
      {"jobs", 0, 0, G_OPTION_ARG_FILENAME, &flags->jobs,
       "Deals to play at once; 0 (the default) is one for each core", "N"},
      {"log", 0, 0, G_OPTION_ARG_FILENAME, &flags->log,
       "Keep the results in FILE, and carry on from what it holds", "FILE"},
      {"timeout", 0, 0, G_OPTION_ARG_FILENAME, &flags->timeout,
       "Give up on an engine that is silent for this long; 300 by default", "SECONDS"},
      G_OPTION_ENTRY_NULL};
  g_autoptr(GOptionContext) context = g_option_context_new("'ENGINE A' 'ENGINE B'");
  g_option_context_add_main_entries(context, entries, NULL);
  g_option_context_set_summary(context, "Plays two engines against each other on duplicate deals.\n"
                                        "Each is a command line, or “random” or “ducker”.");
  return g_option_context_parse(context, argc, argv, error);
}

static gboolean read_number(const char *flag, const char *text, int least, int most, int *number,
                            GError **error) {
  gint64 value = *number;
  if (text && !g_ascii_string_to_signed(text, 10, least, most, &value, NULL)) {
    g_autofree char *excerpt = hearts_error_excerpt(text, -1);
    return hearts_refuse(error, HEARTS_ERROR_SYNTAX, "%s: “%s” is not a whole number from %d to %d",
                         flag, excerpt, least, most);
  }
  *number = (int)value;
  return TRUE;
}

static gboolean read_rules(const char *text, HeartsRules *rules, GError **error) {
  size_t length = strcspn(text, ",=");
  gboolean has_preset = text[length] != '=';
  g_autofree char *preset = has_preset ? g_strndup(text, length) : g_strdup("harbor");
  const char *options = has_preset ? text + length + (text[length] == ',') : text;
  if (hearts_rules_set_preset(rules, preset, error) && hearts_rules_parse(rules, options, error))
    return TRUE;
  g_prefix_error(error, "--rules: ");
  return FALSE;
}

static void show_progress(int n_played, int n_rounds) {
  fprintf(stderr, n_played < n_rounds ? "%d of %d\r" : "\033[K", n_played, n_rounds);
}

static gboolean read_contest(HeartsContest *contest, Flags *flags, int argc, char **argv,
                             GError **error) {
  if (!read_flags(flags, &argc, &argv, error))
    return FALSE;
  if (argc != 1 + HEARTS_N_CONTESTANTS)
    return hearts_refuse(error, HEARTS_ERROR_SYNTAX,
                         "Give two engines, each in quotes if it has flags");
  if (flags->deals && flags->matches)
    return hearts_refuse(error, HEARTS_ERROR_SYNTAX, "Give --deals or --matches, not both");
  *contest = (HeartsContest){
      .commands = {argv[1], argv[2]},
      .terms = {.seed = flags->seed ? flags->seed : "arena", .matches = flags->matches != NULL},
      .n_rounds = DEFAULT_DEALS,
      .patience = DEFAULT_PATIENCE,
      .log = flags->log,
      .progress = isatty(STDERR_FILENO) ? show_progress : NULL,
  };
  return read_number(flags->matches ? "--matches" : "--deals",
                     flags->matches ? flags->matches : flags->deals, HEARTS_MIN_ROUNDS, MAX_ROUNDS,
                     &contest->n_rounds, error) &&
         read_number("--jobs", flags->jobs, 0, MAX_JOBS, &contest->jobs, error) &&
         read_number("--timeout", flags->timeout, 1, MAX_PATIENCE, &contest->patience, error) &&
         hearts_seed_check(contest->terms.seed, error) &&
         read_rules(flags->rules ? flags->rules : "harbor", &contest->terms.rules, error);
}

/* What was finished is in the log, or else all that there is to show for it. */
static void tell_finished(HeartsContest contest, HeartsRound *rounds) {
  int n_played = 0;
  for (int i = 0; i < contest.n_rounds; i++)
    if (hearts_round_is_played(&rounds[i]))
      rounds[n_played++] = rounds[i];
  if (contest.log && n_played) {
    fprintf(stderr, "The log keeps the %d of %d that were finished.\n", n_played, contest.n_rounds);
  } else if (n_played >= HEARTS_MIN_ROUNDS) {
    contest.n_rounds = n_played;
    g_autofree char *report = hearts_report_format(&contest, rounds);
    fprintf(stderr, "Until then:\n%s", report);
  }
}

int main(int argc, char **argv) {
  setlocale(LC_CTYPE, "");
  g_set_prgname(PROGRAM);
  g_auto(Flags) flags = {0};
  HeartsContest contest = {0};
  g_autoptr(GError) error = NULL;
  if (!read_contest(&contest, &flags, argc, argv, &error)) {
    fprintf(stderr, PROGRAM ": %s\nTry " PROGRAM " --help\n", error->message);
    return EXIT_USAGE;
  }

  g_autofree HeartsRound *rounds = g_new0(HeartsRound, contest.n_rounds);
  if (!hearts_contest_run(&contest, rounds, &error)) {
    fprintf(stderr, PROGRAM ": %s\n", error->message);
    tell_finished(contest, rounds);
    return EXIT_FAILURE;
  }
  g_autofree char *report = hearts_report_format(&contest, rounds);
  if (fputs(report, stdout) < 0 || fflush(stdout) != 0) {
    fprintf(stderr, PROGRAM ": cannot write: %s\n", g_strerror(errno));
    return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}
