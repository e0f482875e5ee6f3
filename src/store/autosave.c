#include "store/autosave.h"

#include "store/job-queue.h"
#include "store/save-keys.h"

struct HeartsAutosave {
  char *folder;
  HeartsKind kind;
  GSource *notifier;
  GThread *writer;

  GMutex mutex; /* guards the rest; the writer releases it while it writes */
  GCond changed;
  HeartsSaveFile *file; /* while `writing`, only the writer uses this and `previous` */
  HeartsSaveFile *previous;
  HeartsSave *waiting;
  gint64 due; /* when to write it; 0 for at once */
  gboolean writing;
  gboolean closing;
  GError *fault;
  HeartsDamage *damage;
};

static void set_fault(HeartsAutosave *self, const GError *fault) {
  if (g_strcmp0(fault ? fault->message : NULL, self->fault ? self->fault->message : NULL) == 0)
    return;
  g_clear_error(&self->fault);
  self->fault = fault ? g_error_copy(fault) : NULL;
  g_source_set_ready_time(self->notifier, 0);
}

static void collect_damage(HeartsAutosave *self, HeartsSaveFile *file) {
  g_autoptr(HeartsDamage) damage = hearts_save_file_take_damage(file);
  if (damage && !self->damage) {
    self->damage = g_steal_pointer(&damage);
    g_source_set_ready_time(self->notifier, 0);
  }
}

static void write_waiting(HeartsAutosave *self) {
  g_autoptr(HeartsSave) save = g_steal_pointer(&self->waiting);
  g_autoptr(GError) fault = NULL;
  self->writing = TRUE;
  g_mutex_unlock(&self->mutex);
  gboolean stored = hearts_save_file_store(self->file, save, self->previous, &fault);
  g_mutex_lock(&self->mutex);
  self->writing = FALSE;

  if (!stored && !self->waiting) {
    g_debug("Will retry %s", hearts_save_file_get_path(self->file));
    self->waiting = g_steal_pointer(&save);
    self->due = g_get_monotonic_time() + HEARTS_RETRY_SECONDS * G_TIME_SPAN_SECOND;
  }
  set_fault(self, fault);
  collect_damage(self, self->file);
  g_cond_broadcast(&self->changed);
}

static gpointer run_writer(gpointer data) {
  HeartsAutosave *self = data;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);
  while (!self->closing) {
    if (!self->waiting)
      g_cond_wait(&self->changed, &self->mutex);
    else if (self->due > g_get_monotonic_time())
      g_cond_wait_until(&self->changed, &self->mutex, self->due);
    else
      write_waiting(self);
  }
  return NULL;
}

static void use_files(HeartsAutosave *self, const char *suffix) {
  g_autofree char *stem = g_strconcat(kind_codes[self->kind], suffix, NULL);
  g_autofree char *previous = g_strconcat(stem, "-previous", NULL);
  g_clear_pointer(&self->file, hearts_save_file_free);
  g_clear_pointer(&self->previous, hearts_save_file_free);
  self->file = hearts_save_file_new(self->folder, stem, self->kind);
  self->previous = hearts_save_file_new(self->folder, previous, self->kind);
}

HeartsAutosave *hearts_autosave_new(const char *folder, HeartsKind kind,
                                    HeartsAutosaveNotify notify, gpointer data) {
  HeartsAutosave *self = g_new0(HeartsAutosave, 1);
  self->folder = g_strdup(folder);
  self->kind = kind;
  self->notifier = hearts_notifier_new(notify, data);
  g_mutex_init(&self->mutex);
  g_cond_init(&self->changed);
  use_files(self, "");
  self->writer = g_thread_new("autosave", run_writer, self);
  return self;
}

static void stop_writer(HeartsAutosave *self) {
  g_mutex_lock(&self->mutex);
  self->closing = TRUE;
  g_cond_broadcast(&self->changed);
  g_mutex_unlock(&self->mutex);
  g_thread_join(self->writer);
  g_mutex_clear(&self->mutex);
  g_cond_clear(&self->changed);
}

void hearts_autosave_free(HeartsAutosave *self) {
  hearts_autosave_flush(self);
  stop_writer(self);
  if (self->waiting)
    hearts_save_file_store_beside(self->file, self->waiting, NULL);

  g_source_destroy(self->notifier);
  g_source_unref(self->notifier);
  hearts_save_file_free(self->file);
  hearts_save_file_free(self->previous);
  g_clear_pointer(&self->waiting, hearts_save_free);
  g_clear_pointer(&self->damage, hearts_damage_free);
  g_clear_error(&self->fault);
  g_free(self->folder);
  g_free(self);
}

/* Damage is no error here: it is set aside and noted. */
static HeartsSave *load_file(HeartsAutosave *self, HeartsSaveFile *file, GError **error) {
  HeartsSave *save = hearts_save_file_load(file, error);
  if (hearts_store_error_is(*error, HEARTS_STORE_ERROR_DAMAGED)) {
    g_clear_error(error);
    hearts_save_file_set_aside(file);
    collect_damage(self, file);
  }
  return save;
}

static HeartsSave *load_latest_good(HeartsAutosave *self, const char *suffix, GError **error) {
  use_files(self, suffix);
  HeartsSave *save = load_file(self, self->file, error);
  return save || *error ? save : load_file(self, self->previous, error);
}

/* A version that cannot read `save` keeps its own autosave beside it. If that is the later game, it
 * takes the place of `save`, which is kept under a spare name. */
static HeartsSave *take_over_later(HeartsAutosave *self, HeartsSave *save, int format) {
  g_autofree char *stem = g_strdup_printf("%s-format-%d", kind_codes[self->kind], format);
  g_autoptr(HeartsSaveFile) file = hearts_save_file_new(self->folder, stem, self->kind);
  g_autoptr(HeartsSave) other = hearts_save_file_load(file, NULL);
  if (!other || other->time <= save->time || !hearts_save_file_store_beside(self->file, save, NULL))
    return save;
  hearts_save_free(save);
  hearts_save_file_store(self->file, other, self->previous, NULL);
  return g_steal_pointer(&other);
}

HeartsSave *hearts_autosave_load(HeartsAutosave *self, GError **error) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);
  while (self->writing)
    g_cond_wait(&self->changed, &self->mutex);
  g_clear_pointer(&self->waiting, hearts_save_free);
  set_fault(self, NULL);

  GError *fault = NULL;
  HeartsSave *save = load_latest_good(self, "", &fault);
  if (hearts_store_error_is(fault, HEARTS_STORE_ERROR_NEWER)) {
    g_autofree char *suffix = g_strdup_printf("-format-%d", HEARTS_SAVE_FORMAT);
    g_autoptr(GError) second_fault = NULL;
    save = load_latest_good(self, suffix, &second_fault);
  }
  for (int format = 1; save && format < HEARTS_SAVE_FORMAT; format++)
    save = take_over_later(self, save, format);
  if (fault)
    g_propagate_error(error, fault);
  return save;
}

void hearts_autosave_put(HeartsAutosave *self, const HeartsRecord *record, gint64 time) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);
  g_clear_pointer(&self->waiting, hearts_save_free);
  self->waiting = hearts_save_new(record, NULL, time);
  self->due = 0;
  g_cond_broadcast(&self->changed);
}

gboolean hearts_autosave_flush(HeartsAutosave *self) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);
  self->due = 0;
  g_cond_broadcast(&self->changed);
  while (self->writing || (self->waiting && !self->due))
    g_cond_wait(&self->changed, &self->mutex);
  return !self->waiting;
}

GError *hearts_autosave_dup_fault(HeartsAutosave *self) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);
  return self->fault ? g_error_copy(self->fault) : NULL;
}

HeartsDamage *hearts_autosave_take_damage(HeartsAutosave *self) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);
  return g_steal_pointer(&self->damage);
}
