#include "store/statistics-model.h"

#include "store/file.h"
#include "store/job-queue.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

/* This many entries take a few megabytes. */
enum {
  MANY_ENTRIES = 20000
};

struct _HeartsStatisticsModel {
  GObject parent_instance;
  char *folder;
  HeartsJobQueue *jobs;
  GPtrArray *unwritten; /* changes; while a job is under way, only the queue's thread uses them */
  HeartsOverview *overviews;
  GPtrArray *rated;
  char *error;
  guint retry;
};

G_DEFINE_FINAL_TYPE(HeartsStatisticsModel, hearts_statistics_model, G_TYPE_OBJECT)

enum {
  PROP_OVERVIEWS = 1,
  PROP_ERROR,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint damaged_signal, exported_signal;

typedef struct {
  HeartsStatisticsModel *model;
  GPtrArray *changes;
  char *export_path;

  HeartsOverview *overviews;
  GPtrArray *rated;
  HeartsDamage *damage;
  GError *error;
  gboolean left_unwritten;
} Job;

static void job_free(gpointer data) {
  Job *job = data;
  g_clear_pointer(&job->damage, hearts_damage_free);
  g_clear_error(&job->error);
  g_free(job->export_path);
  g_free(job->overviews);
  g_clear_pointer(&job->rated, g_ptr_array_unref);
  g_free(job);
}

/* A variant that has not been played costs no walk through the entries. */
static HeartsOverview *overviews_of(const GPtrArray *entries) {
  gboolean played[HEARTS_N_VARIANTS] = {FALSE};
  for (guint i = 0; i < entries->len; i++)
    played[((const HeartsEntry *)entries->pdata[i])->variant] = TRUE;
  int count = hearts_group_of(HEARTS_N_VARIANTS, 0);
  HeartsOverview *overviews = g_new0(HeartsOverview, count);
  for (int group = 0; group < count; group++)
    if (played[group / HEARTS_N_GROUPS])
      overviews[group] = hearts_statistics_overview(entries, group);
  return overviews;
}

/* Frees `entries`. glibc would keep a long history's memory for this thread unless asked. */
static void release_entries(GPtrArray *entries) {
  G_GNUC_UNUSED guint count = entries->len;
  g_ptr_array_unref(entries);
#ifdef __GLIBC__
  if (count > MANY_ENTRIES)
    malloc_trim(0);
#endif
}

static void update_file(gpointer data) {
  Job *job = data;
  HeartsStatisticsModel *self = job->model;
  if (job->changes)
    g_ptr_array_extend_and_steal(self->unwritten, g_steal_pointer(&job->changes));
  GPtrArray *entries =
      hearts_statistics_update(self->folder, self->unwritten, &job->damage, &job->error);
  if (entries) {
    g_ptr_array_set_size(self->unwritten, 0);
    job->overviews = overviews_of(entries);
    release_entries(entries);
    job->rated = hearts_statistics_read_rated(self->folder, &job->damage, &job->error);
  }
  job->left_unwritten = self->unwritten->len > 0;
}

static void reset_file(gpointer data) {
  Job *job = data;
  if (hearts_statistics_reset(job->model->folder, &job->error)) {
    g_ptr_array_set_size(job->model->unwritten, 0);
    job->overviews = overviews_of(job->model->unwritten);
    job->rated = hearts_rated_hands_new();
  }
  job->left_unwritten = job->model->unwritten->len > 0;
}

/* The CSV includes unwritten results, so that exporting can rescue them from a full disk. */
static void export_file(gpointer data) {
  Job *job = data;
  g_autoptr(GPtrArray) none = hearts_entries_new();
  GPtrArray *entries =
      hearts_statistics_update(job->model->folder, none, &job->damage, &job->error);
  if (!entries)
    return;
  hearts_statistics_apply(entries, NULL, job->model->unwritten);
  g_autoptr(GBytes) csv = hearts_statistics_csv(entries);
  release_entries(entries);
  hearts_file_export(job->export_path, csv, &job->error);
}

static void on_retry(gpointer data) {
  HeartsStatisticsModel *self = data;
  self->retry = 0;
  hearts_statistics_model_refresh(self);
}

/* A newer version's file will not go away by waiting. */
static void plan_retry(HeartsStatisticsModel *self, const Job *job) {
  g_clear_handle_id(&self->retry, g_source_remove);
  if (!job->left_unwritten || hearts_store_error_is(job->error, HEARTS_STORE_ERROR_NEWER))
    return;
  g_debug("Will retry the statistics");
  self->retry = g_timeout_add_once(1000 * HEARTS_RETRY_SECONDS, on_retry, self);
}

static void set_error(HeartsStatisticsModel *self, const char *message) {
  if (g_strcmp0(message, self->error) == 0)
    return;
  g_free(self->error);
  self->error = g_strdup(message);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_ERROR]);
}

static void on_done(gpointer data) {
  Job *job = data;
  HeartsStatisticsModel *self = job->model;
  const char *cause = job->error ? job->error->message : NULL;
  if (job->damage)
    g_signal_emit(self, damaged_signal, 0, job->damage);
  if (job->export_path) {
    g_signal_emit(self, exported_signal, 0, cause);
    return;
  }
  plan_retry(self, job);
  set_error(self, cause);
  if (job->rated) {
    g_ptr_array_unref(self->rated);
    self->rated = g_steal_pointer(&job->rated);
  }
  if (job->overviews) {
    g_free(self->overviews);
    self->overviews = g_steal_pointer(&job->overviews);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_OVERVIEWS]);
  }
}

static void push(HeartsJobFunc work, const Job *job) {
  hearts_job_queue_push(job->model->jobs, work, on_done, g_memdup2(job, sizeof *job), job_free);
}

void hearts_statistics_model_refresh(HeartsStatisticsModel *self) {
  push(update_file, &(Job){self});
}

void hearts_statistics_model_count(HeartsStatisticsModel *self, GPtrArray *changes) {
  push(update_file, &(Job){self, changes});
}

void hearts_statistics_model_reset(HeartsStatisticsModel *self) {
  push(reset_file, &(Job){self});
}

void hearts_statistics_model_export(HeartsStatisticsModel *self, const char *path) {
  push(export_file, &(Job){self, .export_path = g_strdup(path)});
}

gboolean hearts_statistics_model_flush(HeartsStatisticsModel *self) {
  hearts_job_queue_finish(self->jobs);
  if (self->unwritten->len) {
    hearts_statistics_model_refresh(self);
    hearts_job_queue_finish(self->jobs);
  }
  return self->unwritten->len == 0;
}

const HeartsOverview *hearts_statistics_model_get_overview(HeartsStatisticsModel *self, int group) {
  return self->overviews ? &self->overviews[group] : NULL;
}

const GPtrArray *hearts_statistics_model_get_rated(HeartsStatisticsModel *self) {
  return self->rated;
}

const GPtrArray *hearts_statistics_model_await_rated(HeartsStatisticsModel *self) {
  if (!self->overviews) {
    hearts_statistics_model_refresh(self);
    hearts_job_queue_finish(self->jobs);
  }
  return self->rated;
}

const char *hearts_statistics_model_get_error(HeartsStatisticsModel *self) {
  return self->error;
}

static void hearts_statistics_model_get_property(GObject *object, guint id, GValue *value,
                                                 GParamSpec *spec) {
  HeartsStatisticsModel *self = HEARTS_STATISTICS_MODEL(object);
  if (id == PROP_OVERVIEWS)
    g_value_set_pointer(value, self->overviews);
  else
    g_value_set_string(value, self->error);
}

static void hearts_statistics_model_finalize(GObject *object) {
  HeartsStatisticsModel *self = HEARTS_STATISTICS_MODEL(object);
  g_clear_handle_id(&self->retry, g_source_remove);
  hearts_job_queue_free(self->jobs);
  if (self->unwritten->len) {
    Job *last = g_memdup2(&(Job){self}, sizeof *last);
    update_file(last);
    job_free(last);
  }
  g_ptr_array_unref(self->unwritten);
  g_free(self->overviews);
  g_ptr_array_unref(self->rated);
  g_free(self->error);
  g_free(self->folder);
  G_OBJECT_CLASS(hearts_statistics_model_parent_class)->finalize(object);
}

static guint add_signal(const char *name, GType type) {
  return g_signal_new(name, HEARTS_TYPE_STATISTICS_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                      G_TYPE_NONE, 1, type);
}

static void hearts_statistics_model_class_init(HeartsStatisticsModelClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_statistics_model_finalize;
  G_OBJECT_CLASS(class)->get_property = hearts_statistics_model_get_property;
  properties[PROP_OVERVIEWS] = g_param_spec_pointer("overviews", NULL, NULL, G_PARAM_READABLE);
  properties[PROP_ERROR] = g_param_spec_string("error", NULL, NULL, NULL, G_PARAM_READABLE);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
  damaged_signal = add_signal("damaged", G_TYPE_POINTER);
  exported_signal = add_signal("exported", G_TYPE_STRING);
}

static void hearts_statistics_model_init(HeartsStatisticsModel *self) {
  self->jobs = hearts_job_queue_new();
  self->unwritten = hearts_entries_new();
  self->rated = hearts_rated_hands_new();
}

HeartsStatisticsModel *hearts_statistics_model_new(const char *folder) {
  HeartsStatisticsModel *self = g_object_new(HEARTS_TYPE_STATISTICS_MODEL, NULL);
  self->folder = g_strdup(folder);
  return self;
}
