#include "config.h"

#include "learn/progress.h"

#include "learn/progress-file.h"
#include "store/job-queue.h"

#include <glib/gi18n.h>

struct _HeartsProgress {
  GObject parent;
  char *folder;
  GKeyFile *records;    /* as last read, with every change since */
  GPtrArray *unwritten; /* of HeartsProgressChange, not yet given to the thread */
  HeartsJobQueue *jobs;
  gboolean writing;
  GPtrArray *problems; /* every sentence so far */
  guint n_announced;   /* of those */
  guint retry, announcement;
};

G_DEFINE_FINAL_TYPE(HeartsProgress, hearts_progress, G_TYPE_OBJECT)

static guint changed_signal, problem_signal;

/* One visit to the file. */
typedef struct {
  HeartsProgress *progress;
  GPtrArray *changes;
  GKeyFile *records;
  HeartsDamage *damage;
  GError *error;
} Job;

static void change_free(gpointer data) {
  HeartsProgressChange *change = data;
  g_free(change->group);
  g_free(change->key);
  g_free(change->value);
  g_free(change);
}

/* Takes the unwritten changes. */
static Job *job_new(HeartsProgress *self) {
  Job *job = g_memdup2(&(Job){self, self->unwritten}, sizeof *job);
  self->unwritten = g_ptr_array_new_with_free_func(change_free);
  return job;
}

static void job_free(gpointer data) {
  Job *job = data;
  g_clear_pointer(&job->changes, g_ptr_array_unref);
  g_clear_pointer(&job->records, g_key_file_unref);
  g_clear_pointer(&job->damage, hearts_damage_free);
  g_clear_error(&job->error);
  g_free(job);
}

static void update_file(gpointer data) {
  Job *job = data;
  job->records =
      hearts_progress_update(job->progress->folder, job->changes, &job->damage, &job->error);
}

static gboolean announce(gpointer data) {
  g_autoptr(HeartsProgress) self = g_object_ref(data);
  self->announcement = 0;
  while (self->n_announced < self->problems->len)
    g_signal_emit(self, problem_signal, 0, self->problems->pdata[self->n_announced++]);
  return G_SOURCE_REMOVE;
}

static void add_problem(HeartsProgress *self, const char *sentence) {
  if (g_ptr_array_find_with_equal_func(self->problems, sentence, g_str_equal, NULL))
    return;
  g_ptr_array_add(self->problems, g_strdup(sentence));
  if (!self->announcement)
    self->announcement = g_idle_add(announce, self);
}

static void note_problems(HeartsProgress *self, const Job *job) {
  if (job->damage) {
    g_autofree char *path = g_filename_display_name(job->damage->path);
    /* Translators: what is wrong with a file, and then its path. */
    g_autofree char *sentence = g_strdup_printf(
        _("The file of your progress was damaged: %s. It is kept as %s"), job->damage->cause, path);
    add_problem(self, sentence);
  }
  if (job->error) {
    /* Translators: %s is the cause. */
    g_autofree char *sentence =
        g_strdup_printf(_("Your progress cannot be saved: %s"), job->error->message);
    add_problem(self, sentence);
  }
}

/* Takes the records that a job has read, and returns whether they are news. */
static gboolean take_records(HeartsProgress *self, Job *job) {
  hearts_progress_apply(job->records, self->unwritten);
  g_autoptr(GKeyFile) old = self->records;
  self->records = g_steal_pointer(&job->records);
  g_autofree char *before = g_key_file_to_data(old, NULL, NULL);
  g_autofree char *after = g_key_file_to_data(self->records, NULL, NULL);
  return !g_str_equal(before, after);
}

static void write_changes(HeartsProgress *self);

static gboolean on_retry(gpointer data) {
  HeartsProgress *self = data;
  self->retry = 0;
  write_changes(self);
  return G_SOURCE_REMOVE;
}

/* Puts a failed job's changes back before the later ones. */
static void keep_changes(HeartsProgress *self, Job *job) {
  g_ptr_array_extend_and_steal(job->changes, self->unwritten);
  self->unwritten = g_steal_pointer(&job->changes);
  if (!hearts_store_error_is(job->error, HEARTS_STORE_ERROR_NEWER))
    self->retry = g_timeout_add_seconds(HEARTS_RETRY_SECONDS, on_retry, self);
}

static void on_written(gpointer data) {
  Job *job = data;
  HeartsProgress *self = job->progress;
  self->writing = FALSE;
  note_problems(self, job);
  if (job->error) {
    keep_changes(self, job);
    return;
  }
  gboolean changed = take_records(self, job);
  write_changes(self);
  if (changed)
    g_signal_emit(self, changed_signal, 0);
}

/* One job at a time, so that changes reach the file in their order even if one fails. */
static void write_changes(HeartsProgress *self) {
  if (self->writing || !self->unwritten->len)
    return;
  g_clear_handle_id(&self->retry, g_source_remove);
  self->writing = TRUE;
  if (!self->jobs)
    self->jobs = hearts_job_queue_new();
  hearts_job_queue_push(self->jobs, update_file, on_written, job_new(self), job_free);
}

char *hearts_progress_get(HeartsProgress *self, const char *group, const char *key) {
  return g_key_file_get_value(self->records, group, key, NULL);
}

char **hearts_progress_list(HeartsProgress *self, const char *group) {
  char **keys = g_key_file_get_keys(self->records, group, NULL, NULL);
  return keys ? keys : g_new0(char *, 1);
}

static gboolean is_name(const char *name) {
  return g_regex_match_simple("^[a-z0-9-]{1,64}\\z", name, 0, 0);
}

void hearts_progress_set(HeartsProgress *self, const char *group, const char *key,
                         const char *value) {
  g_return_if_fail(is_name(group) && is_name(key));
  g_return_if_fail(!value || g_utf8_validate(value, -1, NULL));
  HeartsProgressChange change = {g_strdup(group), g_strdup(key), g_strdup(value)};
  g_ptr_array_add(self->unwritten, g_memdup2(&change, sizeof change));
  hearts_progress_apply(self->records, self->unwritten);
  write_changes(self);
  g_signal_emit(self, changed_signal, 0);
}

gboolean hearts_progress_flush(HeartsProgress *self) {
  write_changes(self);
  if (self->jobs)
    hearts_job_queue_finish(self->jobs);
  return self->unwritten->len == 0;
}

static void hearts_progress_dispose(GObject *object) {
  HeartsProgress *self = HEARTS_PROGRESS(object);
  g_signal_handlers_destroy(self);
  hearts_progress_flush(self);
  g_clear_handle_id(&self->retry, g_source_remove);
  g_clear_handle_id(&self->announcement, g_source_remove);
  G_OBJECT_CLASS(hearts_progress_parent_class)->dispose(object);
}

static void hearts_progress_finalize(GObject *object) {
  HeartsProgress *self = HEARTS_PROGRESS(object);
  g_clear_pointer(&self->jobs, hearts_job_queue_free);
  g_ptr_array_unref(self->unwritten);
  g_ptr_array_unref(self->problems);
  g_key_file_unref(self->records);
  g_free(self->folder);
  G_OBJECT_CLASS(hearts_progress_parent_class)->finalize(object);
}

static void hearts_progress_class_init(HeartsProgressClass *class) {
  G_OBJECT_CLASS(class)->dispose = hearts_progress_dispose;
  G_OBJECT_CLASS(class)->finalize = hearts_progress_finalize;
  changed_signal = g_signal_new("changed", HEARTS_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  problem_signal = g_signal_new("problem", HEARTS_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void hearts_progress_init(HeartsProgress *self) {
  self->records = g_key_file_new();
  self->unwritten = g_ptr_array_new_with_free_func(change_free);
  self->problems = g_ptr_array_new_with_free_func(g_free);
}

HeartsProgress *hearts_progress_new(const char *folder) {
  HeartsProgress *self = g_object_new(HEARTS_TYPE_PROGRESS, NULL);
  self->folder = g_strdup(folder);
  Job *job = job_new(self);
  update_file(job);
  note_problems(self, job);
  if (job->records)
    take_records(self, job);
  job_free(job);
  return self;
}
