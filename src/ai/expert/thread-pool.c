#include "ai/expert/thread-pool.h"

/* Counted, because a busy worker may come to it after the caller has returned. */
typedef struct {
  void (*function)(gpointer data); /* NULL once the work is done */
  gpointer data;
  int n_running;
} Job;

static GMutex lock;
static GCond job_finished;

static void help(gpointer data, gpointer unused) {
  Job *job = data;
  g_mutex_lock(&lock);
  void (*function)(gpointer) = job->function;
  if (function) {
    job->n_running++;
    g_mutex_unlock(&lock);
    function(job->data);
    g_mutex_lock(&lock);
    job->n_running--;
    g_cond_broadcast(&job_finished);
  }
  g_mutex_unlock(&lock);
  g_atomic_rc_box_release(job);
}

/* If a thread cannot start, the others do its share. */
static void ask_for_help(Job *job, int helpers) {
  static GThreadPool *pool;
  g_mutex_lock(&lock);
  if (!pool)
    pool = g_thread_pool_new(help, NULL, helpers, TRUE, NULL);
  else if (g_thread_pool_get_max_threads(pool) < helpers)
    g_thread_pool_set_max_threads(pool, helpers, NULL);
  g_mutex_unlock(&lock);
  for (int i = 0; i < helpers; i++)
    g_thread_pool_push(pool, g_atomic_rc_box_acquire(job), NULL);
}

void hearts_thread_pool_run(void (*function)(gpointer data), gpointer data, int threads) {
  int helpers = (threads > 0 ? threads : (int)g_get_num_processors()) - 1;
  Job *job = g_atomic_rc_box_new(Job);
  *job = (Job){function, data};
  if (helpers > 0)
    ask_for_help(job, helpers);
  function(data);
  g_mutex_lock(&lock);
  job->function = NULL;
  while (job->n_running)
    g_cond_wait(&job_finished, &lock);
  g_mutex_unlock(&lock);
  g_atomic_rc_box_release(job);
}
