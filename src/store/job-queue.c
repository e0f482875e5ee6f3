#include "store/job-queue.h"

struct HeartsJobQueue {
  GThreadPool *thread;
  GAsyncQueue *worked; /* of Item */
  GSource *notifier;
  int pending; /* jobs whose `done` has not been called */
};

typedef struct {
  HeartsJobFunc work, done;
  gpointer job;
  GDestroyNotify free_job;
} Item;

static gboolean dispatch(GSource *source, GSourceFunc callback, gpointer data) {
  g_source_set_ready_time(source, -1);
  if (callback)
    ((HeartsJobFunc)(void (*)(void))callback)(data);
  return G_SOURCE_CONTINUE;
}

GSource *hearts_notifier_new(void (*notify)(gpointer data), gpointer data) {
  static GSourceFuncs functions = {.dispatch = dispatch};
  GSource *source = g_source_new(&functions, sizeof *source);
  if (notify)
    g_source_set_callback(source, G_SOURCE_FUNC(notify), data, NULL);
  g_source_attach(source, g_main_context_get_thread_default());
  return source;
}

static void item_free(gpointer data) {
  Item *item = data;
  item->free_job(item->job);
  g_free(item);
}

static void run_item(gpointer data, gpointer owner) {
  HeartsJobQueue *queue = owner;
  Item *item = data;
  item->work(item->job);
  g_async_queue_push(queue->worked, item);
  g_source_set_ready_time(queue->notifier, 0);
}

static void complete(HeartsJobQueue *queue, Item *item) {
  queue->pending--;
  item->done(item->job);
  item_free(item);
}

static void complete_worked(gpointer data) {
  HeartsJobQueue *queue = data;
  for (Item *item = NULL; (item = g_async_queue_try_pop(queue->worked));)
    complete(queue, item);
}

HeartsJobQueue *hearts_job_queue_new(void) {
  HeartsJobQueue *queue = g_new0(HeartsJobQueue, 1);
  queue->worked = g_async_queue_new_full(item_free);
  queue->notifier = hearts_notifier_new(complete_worked, queue);
  /* Always the same thread, so that each job reuses the memory that the last one freed. */
  queue->thread = g_thread_pool_new(run_item, queue, 1, TRUE, NULL);
  return queue;
}

void hearts_job_queue_free(HeartsJobQueue *queue) {
  g_thread_pool_free(queue->thread, FALSE, TRUE);
  g_async_queue_unref(queue->worked);
  g_source_destroy(queue->notifier);
  g_source_unref(queue->notifier);
  g_free(queue);
}

void hearts_job_queue_push(HeartsJobQueue *queue, HeartsJobFunc work, HeartsJobFunc done,
                           gpointer job, GDestroyNotify free_job) {
  queue->pending++;
  g_thread_pool_push(queue->thread, g_memdup2(&(Item){work, done, job, free_job}, sizeof(Item)),
                     NULL);
}

void hearts_job_queue_finish(HeartsJobQueue *queue) {
  while (queue->pending)
    complete(queue, g_async_queue_pop(queue->worked));
}
