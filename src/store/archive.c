#include "store/archive.h"

#include "store/job-queue.h"

struct _HeartsArchive {
  GObject parent_instance;
  char *folder;
  HeartsJobQueue *jobs;
  GQueue unwritten; /* of HeartsSave; while a job is under way, only the queue's thread uses it */
  char *cause;      /* why the latest write failed, or NULL */
  guint retry;
};

G_DEFINE_FINAL_TYPE(HeartsArchive, hearts_archive, G_TYPE_OBJECT)

static guint listed_signal, failed_signal;

typedef struct {
  HeartsArchive *archive;
  HeartsSave *save;
  GPtrArray *matches;
  GError *error;
} Job;

static void job_free(gpointer data) {
  Job *job = data;
  g_clear_pointer(&job->matches, g_ptr_array_unref);
  g_clear_error(&job->error);
  g_free(job);
}

static void write_unwritten(HeartsArchive *self, GError **error) {
  while (self->unwritten.length &&
         hearts_archive_folder_add(self->folder, g_queue_peek_head(&self->unwritten), error))
    hearts_save_free(g_queue_pop_head(&self->unwritten));
}

static void write_matches(gpointer data) {
  Job *job = data;
  if (job->save)
    g_queue_push_tail(&job->archive->unwritten, g_steal_pointer(&job->save));
  write_unwritten(job->archive, &job->error);
}

static void push_write(HeartsArchive *self, HeartsSave *save);

static void on_retry(gpointer data) {
  HeartsArchive *self = data;
  self->retry = 0;
  push_write(self, NULL);
}

static void on_written(gpointer data) {
  Job *job = data;
  HeartsArchive *self = job->archive;
  g_autofree char *before = g_steal_pointer(&self->cause);
  g_clear_handle_id(&self->retry, g_source_remove);
  if (!job->error)
    return;
  self->cause = g_strdup(job->error->message);
  self->retry = g_timeout_add_once(1000 * HEARTS_RETRY_SECONDS, on_retry, self);
  /* STALE means that another copy took the number, and the next try takes the next one. */
  if (g_strcmp0(before, self->cause) != 0 &&
      !hearts_store_error_is(job->error, HEARTS_STORE_ERROR_STALE))
    g_signal_emit(self, failed_signal, 0, self->cause);
}

static void push_write(HeartsArchive *self, HeartsSave *save) {
  hearts_job_queue_push(self->jobs, write_matches, on_written,
                        g_memdup2(&(Job){self, save}, sizeof(Job)), job_free);
}

void hearts_archive_add(HeartsArchive *self, const HeartsRecord *match) {
  push_write(self, hearts_save_new(match, NULL, g_get_real_time()));
}

static void read_matches(gpointer data) {
  Job *job = data;
  job->matches = hearts_archive_folder_list(job->archive->folder, &job->error);
}

static void on_read(gpointer data) {
  Job *job = data;
  g_signal_emit(job->archive, listed_signal, 0, job->matches,
                job->error ? job->error->message : NULL);
}

void hearts_archive_list(HeartsArchive *self) {
  hearts_job_queue_push(self->jobs, read_matches, on_read, g_memdup2(&(Job){self}, sizeof(Job)),
                        job_free);
}

const char *hearts_archive_flush(HeartsArchive *self) {
  push_write(self, NULL);
  hearts_job_queue_finish(self->jobs);
  return self->cause;
}

static void hearts_archive_finalize(GObject *object) {
  HeartsArchive *self = HEARTS_ARCHIVE(object);
  g_clear_handle_id(&self->retry, g_source_remove);
  hearts_job_queue_free(self->jobs);
  write_unwritten(self, NULL);
  g_queue_clear_full(&self->unwritten, (GDestroyNotify)hearts_save_free);
  g_free(self->cause);
  g_free(self->folder);
  G_OBJECT_CLASS(hearts_archive_parent_class)->finalize(object);
}

static void hearts_archive_class_init(HeartsArchiveClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_archive_finalize;
  listed_signal = g_signal_new("listed", HEARTS_TYPE_ARCHIVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 2, G_TYPE_PTR_ARRAY, G_TYPE_STRING);
  failed_signal = g_signal_new("failed", HEARTS_TYPE_ARCHIVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void hearts_archive_init(HeartsArchive *self) {
  self->jobs = hearts_job_queue_new();
}

HeartsArchive *hearts_archive_new(const char *folder) {
  HeartsArchive *self = g_object_new(HEARTS_TYPE_ARCHIVE, NULL);
  self->folder = g_strdup(folder);
  return self;
}
