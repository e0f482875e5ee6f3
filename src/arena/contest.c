#include "arena/contest.h"

#include "arena/log.h"
#include "rules/options.h"

#include <signal.h>

typedef struct {
  const HeartsContest *contest;
  GMutex lock; /* over the rest */
  HeartsRound *rounds;
  HeartsArenaLog *log;
  int next, n_played;
  GError *error; /* the first. No round begins after it. */
} Run;

typedef struct {
  Run *run;
  HeartsContestant *contestants[HEARTS_N_CONTESTANTS];
  GThread *thread;
} Job;

static gboolean start_contestants(Job *job, GError **error) {
  const HeartsContest *contest = job->run->contest;
  for (int i = 0; i < HEARTS_N_CONTESTANTS; i++)
    if (!job->contestants[i] &&
        !(job->contestants[i] = hearts_contestant_new(contest->commands[i], &contest->terms.rules,
                                                      contest->patience, error)))
      return FALSE;
  return TRUE;
}

static void end_contestants(Job *job) {
  for (int i = 0; i < HEARTS_N_CONTESTANTS; i++)
    g_clear_pointer(&job->contestants[i], hearts_contestant_free);
}

/* The next round that nobody has played or taken, or -1. */
static int take_round(Run *run) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&run->lock);
  while (run->next < run->contest->n_rounds && hearts_round_is_played(&run->rounds[run->next]))
    run->next++;
  return run->error || run->next == run->contest->n_rounds ? -1 : run->next++;
}

static gboolean keep_round(Run *run, int number, const HeartsRound *round, GError **error) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&run->lock);
  if (run->log && !hearts_arena_log_add(run->log, number, round, error))
    return FALSE;
  run->rounds[number] = *round;
  run->n_played++;
  if (run->contest->progress)
    run->contest->progress(run->n_played, run->contest->n_rounds);
  return TRUE;
}

static gpointer work(gpointer data) {
  Job *job = data;
  Run *run = job->run;
  g_autoptr(GError) error = NULL;
  HeartsRound round;
  for (int number; (number = take_round(run)) >= 0;)
    if (!start_contestants(job, &error) ||
        !hearts_round_play(&round, &run->contest->terms, number, job->contestants, &error) ||
        !keep_round(run, number, &round, &error))
      break;
  g_mutex_lock(&run->lock);
  if (!run->error)
    run->error = g_steal_pointer(&error);
  g_mutex_unlock(&run->lock);
  end_contestants(job);
  return NULL;
}

static gboolean open_log(Job *job, GError **error) {
  Run *run = job->run;
  const HeartsContest *contest = run->contest;
  g_autofree char *rules = hearts_rules_format(&contest->terms.rules);
  g_autoptr(GString) heading = g_string_new(NULL);
  g_string_printf(heading, "play: %s\nrules: %s\nseed: %s\n",
                  contest->terms.matches ? "matches" : "deals", rules, contest->terms.seed);
  for (int i = 0; i < HEARTS_N_CONTESTANTS; i++) {
    g_autofree char *identity = hearts_contestant_identify(job->contestants[i], error);
    if (!identity)
      return FALSE;
    g_string_append_printf(heading, "player %c: %s\n", 'A' + i, identity);
  }
  run->log =
      hearts_arena_log_open(contest->log, heading->str, run->rounds, contest->n_rounds, error);
  for (int i = 0; i < contest->n_rounds; i++)
    run->n_played += hearts_round_is_played(&run->rounds[i]);
  return run->log != NULL;
}

gboolean hearts_contest_run(const HeartsContest *contest, HeartsRound *rounds, GError **error) {
  signal(SIGPIPE, SIG_IGN);
  Run run = {contest, .rounds = rounds};
  int n_jobs = contest->jobs ? contest->jobs : (int)g_get_num_processors();
  g_autofree Job *jobs = g_new0(Job, n_jobs);
  jobs[0].run = &run;
  if (!start_contestants(jobs, error) || (contest->log && !open_log(jobs, error))) {
    end_contestants(jobs);
    return FALSE;
  }

  g_mutex_init(&run.lock);
  for (int i = 0; i < n_jobs; i++) {
    jobs[i].run = &run;
    jobs[i].thread = g_thread_new("arena", work, &jobs[i]);
  }
  for (int i = 0; i < n_jobs; i++)
    g_thread_join(jobs[i].thread);
  g_mutex_clear(&run.lock);
  g_clear_pointer(&run.log, hearts_arena_log_free);
  if (!run.error)
    return TRUE;
  g_propagate_error(error, run.error);
  return FALSE;
}
