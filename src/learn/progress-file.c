#include "config.h"

#include "learn/progress-file.h"

#include "store/file.h"
#include "store/key-file.h"

#include <errno.h>
#include <glib/gi18n.h>

#define CURRENT "progress.ini"
#define PREVIOUS "progress-previous.ini"
#define GROUP_MAIN "harbor hearts progress"
#define GROUP_END "end of progress"

enum {
  FORMAT = 1,
  MAX_BYTES = 4 << 20
};

typedef struct {
  const char *folder;
  HeartsLock *lock; /* NULL until it is needed */
  HeartsDamage **damage;
} Visit;

void hearts_progress_apply(GKeyFile *records, const GPtrArray *changes) {
  for (guint i = 0; i < changes->len; i++) {
    const HeartsProgressChange *change = changes->pdata[i];
    if (change->value)
      g_key_file_set_value(records, change->group, change->key, change->value);
    else
      g_key_file_remove_key(records, change->group, change->key, NULL);
  }
}

/* A newer format may break any rule of this one, so its number counts before `fault` does. */
static gboolean check_frame(GKeyFile *file, const GError *fault, GError **error) {
  int format = 0;
  g_autoptr(GError) unnumbered = NULL;
  hearts_key_file_get_number(file, GROUP_MAIN, "format", 1, &format, &unnumbered);
  if (format > FORMAT) {
    g_set_error_literal(error, HEARTS_STORE_ERROR, HEARTS_STORE_ERROR_NEWER,
                        _("It was saved by a newer version of Harbor Hearts"));
    return FALSE;
  }
  if (fault || unnumbered)
    return hearts_store_damaged(error, "%s", (fault ? fault : unnumbered)->message);
  return g_key_file_has_group(file, GROUP_END) ||
         hearts_store_damaged(error, _("The end of the file is missing"));
}

typedef gboolean (*CopyFunc)(GKeyFile *from, GKeyFile *to, const char *group, const char *key,
                             GError **error);

static gboolean copy_records(GKeyFile *from, GKeyFile *to, CopyFunc copy, GError **error) {
  g_auto(GStrv) groups = g_key_file_get_groups(from, NULL);
  for (char **group = groups; *group; group++) {
    g_auto(GStrv) keys = g_key_file_get_keys(from, *group, NULL, NULL);
    for (char **key = keys; *key; key++)
      if (!g_str_equal(*group, GROUP_MAIN) && !copy(from, to, *group, *key, error))
        return FALSE;
  }
  return TRUE;
}

static gboolean read_record(GKeyFile *file, GKeyFile *records, const char *group, const char *key,
                            GError **error) {
  g_autofree char *value = hearts_key_file_get(file, group, key, error);
  if (value)
    g_key_file_set_value(records, group, key, value);
  return value != NULL;
}

static gboolean write_record(GKeyFile *records, GKeyFile *file, const char *group, const char *key,
                             GError **error) {
  g_autofree char *value = g_key_file_get_value(records, group, key, NULL);
  hearts_key_file_set(file, group, key, value);
  return TRUE;
}

static GKeyFile *read_file(const char *path, GError **error) {
  g_autoptr(GBytes) bytes = hearts_file_read(path, MAX_BYTES, error);
  if (!bytes)
    return NULL;
  g_autoptr(GKeyFile) file = g_key_file_new();
  g_autoptr(GKeyFile) records = g_key_file_new();
  g_autoptr(GError) fault = NULL;
  hearts_key_file_parse(file, bytes, &fault);
  return check_frame(file, fault, error) && copy_records(file, records, read_record, error)
             ? g_steal_pointer(&records)
             : NULL;
}

static void set_aside(Visit *visit, const char *path, const GError *fault, GError **error) {
  g_autofree char *kept = hearts_file_set_aside(visit->lock, path, error);
  if (kept && !*visit->damage) {
    *visit->damage = g_new(HeartsDamage, 1);
    **visit->damage = (HeartsDamage){g_strdup(fault->message), g_steal_pointer(&kept)};
  }
}

/* NULL without an error if the file is missing, or was damaged and has been set aside. Whole files
 * are renamed into place, so reading a sound one needs no lock and no right to write. */
static GKeyFile *read_or_set_aside(Visit *visit, const char *name, GError **error) {
  g_autofree char *path = g_build_filename(visit->folder, name, NULL);
  g_autoptr(GError) fault = NULL;
  GKeyFile *records = read_file(path, &fault);
  if (hearts_store_error_is(fault, HEARTS_STORE_ERROR_DAMAGED) && !visit->lock) {
    g_clear_error(&fault);
    visit->lock = hearts_lock_take(visit->folder, error);
    records = visit->lock ? read_file(path, &fault) : NULL;
  }
  if (hearts_store_error_is(fault, HEARTS_STORE_ERROR_DAMAGED))
    set_aside(visit, path, fault, error);
  else if (fault && !g_error_matches(fault, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    g_propagate_error(error, g_steal_pointer(&fault));
  return records;
}

static GKeyFile *read_records(Visit *visit, GError **error) {
  GError *fault = NULL;
  GKeyFile *records = read_or_set_aside(visit, CURRENT, &fault);
  if (!records && !fault)
    records = read_or_set_aside(visit, PREVIOUS, &fault);
  if (!fault)
    return records ? records : g_key_file_new();
  g_propagate_error(error, fault);
  return NULL;
}

static GBytes *format_records(GKeyFile *records) {
  g_autoptr(GKeyFile) file = g_key_file_new();
  g_key_file_set_integer(file, GROUP_MAIN, "format", FORMAT);
  copy_records(records, file, write_record, NULL);
  g_autofree char *body = g_key_file_to_data(file, NULL, NULL);
  char *text = g_strconcat(body, "\n[" GROUP_END "]\n", NULL);
  return g_bytes_new_take(text, strlen(text));
}

static gboolean write_records(Visit *visit, GKeyFile *records, GError **error) {
  g_autofree char *current = g_build_filename(visit->folder, CURRENT, NULL);
  g_autofree char *previous = g_build_filename(visit->folder, PREVIOUS, NULL);
  g_autoptr(GBytes) bytes = format_records(records);
  if (g_bytes_get_size(bytes) <= MAX_BYTES)
    return hearts_file_replace(visit->lock, current, bytes, previous, error);
  g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_NOSPC, g_strerror(EFBIG));
  return FALSE;
}

GKeyFile *hearts_progress_update(const char *folder, const GPtrArray *changes,
                                 HeartsDamage **damage, GError **error) {
  Visit visit = {folder, changes->len ? hearts_lock_take(folder, error) : NULL, damage};
  GKeyFile *records = visit.lock || !changes->len ? read_records(&visit, error) : NULL;
  if (records && changes->len) {
    hearts_progress_apply(records, changes);
    if (!write_records(&visit, records, error))
      g_clear_pointer(&records, g_key_file_unref);
  }
  g_clear_pointer(&visit.lock, hearts_lock_release);
  return records;
}
