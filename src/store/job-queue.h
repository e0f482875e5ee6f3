/* A thread that does jobs one after another, so that the window never waits for the disk. */
#pragma once

#include <glib.h>

/* How long a failed write waits before it is tried again. */
enum {
  HEARTS_RETRY_SECONDS = 3
};

typedef struct HeartsJobQueue HeartsJobQueue;
typedef void (*HeartsJobFunc)(gpointer job);

HeartsJobQueue *hearts_job_queue_new(void);

/* Waits for the `work` of every job. A `done` that has not run yet never does. */
void hearts_job_queue_free(HeartsJobQueue *queue);

/* Calls `work (job)` on the thread, then `done (job)` and `free_job (job)` in the creator's main
 * context. Jobs run in the order given. */
void hearts_job_queue_push(HeartsJobQueue *queue, HeartsJobFunc work, HeartsJobFunc done,
                           gpointer job, GDestroyNotify free_job);

/* Waits for every job, and calls each `done` before it returns. */
void hearts_job_queue_finish(HeartsJobQueue *queue);

/* A source in this thread's main context, which calls `notify (data)` after any thread has set its
 * ready time to 0. `notify` may be NULL. */
GSource *hearts_notifier_new(void (*notify)(gpointer data), gpointer data);
