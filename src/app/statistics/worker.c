#include "app/statistics/worker.h"

#include "store/file.h"

#include <gio/gio.h>

struct _HeartsStatisticsWorker {
  GObject parent_instance;
  char *folder;
  GThreadPool *worker;
  GCancellable *cancellable;
  GPtrArray *unwritten; /* the worker's alone */
};

G_DEFINE_FINAL_TYPE(HeartsStatisticsWorker, hearts_statistics_worker, G_TYPE_OBJECT)

static guint read_signal, damaged_signal, failed_signal;

typedef struct {
  GPtrArray *changes; /* NULL to reset */
  GPtrArray *entries;
  HeartsDamage *damage;
  GError *error;
} Job;

static void job_free(gpointer data) {
  Job *job = data;
  g_clear_pointer(&job->entries, g_ptr_array_unref);
  g_clear_pointer(&job->damage, hearts_damage_free);
  g_clear_error(&job->error);
  g_free(job);
}

static void work(gpointer item, gpointer data) {
  HeartsStatisticsWorker *self = data;
  g_autoptr(GTask) task = item;
  Job *job = g_task_get_task_data(task);
  if (job->changes) {
    g_ptr_array_extend_and_steal(self->unwritten, g_steal_pointer(&job->changes));
    job->entries =
        hearts_statistics_update(self->folder, self->unwritten, &job->damage, &job->error);
  } else if (hearts_statistics_reset(self->folder, &job->error)) {
    job->entries = hearts_entries_new();
  }
  if (job->entries)
    g_ptr_array_set_size(self->unwritten, 0);
  g_task_return_boolean(task, TRUE);
}

static void on_worked(GObject *source, GAsyncResult *result, gpointer self) {
  if (!g_task_propagate_boolean(G_TASK(result), NULL))
    return;
  const Job *job = g_task_get_task_data(G_TASK(result));
  if (job->damage)
    g_signal_emit(self, damaged_signal, 0, job->damage);
  if (job->entries)
    g_signal_emit(self, read_signal, 0, job->entries);
  else
    g_signal_emit(self, failed_signal, 0, job->error->message);
}

static void push(HeartsStatisticsWorker *self, GPtrArray *changes) {
  GTask *task = g_task_new(NULL, self->cancellable, on_worked, self);
  g_task_set_task_data(task, g_memdup2(&(Job){changes}, sizeof(Job)), job_free);
  g_thread_pool_push(self->worker, task, NULL);
}

void hearts_statistics_worker_update(HeartsStatisticsWorker *self, GPtrArray *changes) {
  push(self, changes);
}

void hearts_statistics_worker_reset(HeartsStatisticsWorker *self) {
  push(self, NULL);
}

static void hearts_statistics_worker_finalize(GObject *object) {
  HeartsStatisticsWorker *self = HEARTS_STATISTICS_WORKER(object);
  g_cancellable_cancel(self->cancellable);
  g_thread_pool_free(self->worker, FALSE, TRUE);
  if (self->unwritten->len) {
    g_autoptr(HeartsDamage) damage = NULL;
    GPtrArray *entries = hearts_statistics_update(self->folder, self->unwritten, &damage, NULL);
    g_clear_pointer(&entries, g_ptr_array_unref);
  }
  g_ptr_array_unref(self->unwritten);
  g_object_unref(self->cancellable);
  g_free(self->folder);
  G_OBJECT_CLASS(hearts_statistics_worker_parent_class)->finalize(object);
}

static guint add_signal(const char *name, GType type) {
  return g_signal_new(name, HEARTS_TYPE_STATISTICS_WORKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                      G_TYPE_NONE, 1, type);
}

static void hearts_statistics_worker_class_init(HeartsStatisticsWorkerClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_statistics_worker_finalize;
  read_signal = add_signal("read", G_TYPE_POINTER);
  damaged_signal = add_signal("damaged", G_TYPE_POINTER);
  failed_signal = add_signal("failed", G_TYPE_STRING);
}

static void hearts_statistics_worker_init(HeartsStatisticsWorker *self) {
  self->folder = hearts_store_folder();
  self->worker = g_thread_pool_new(work, self, 1, FALSE, NULL);
  self->cancellable = g_cancellable_new();
  self->unwritten = hearts_entries_new();
}

HeartsStatisticsWorker *hearts_statistics_worker_new(void) {
  return g_object_new(HEARTS_TYPE_STATISTICS_WORKER, NULL);
}
