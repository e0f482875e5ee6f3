#include "config.h"

#include "store/save-file.h"

#include "store/file.h"
#include "store/save-keys.h"

#include <errno.h>
#include <glib/gi18n.h>

struct HeartsSaveFile {
  char *folder;
  char *path;
  GBytes *seen;       /* as last read or written; NULL if there was nothing to read */
  GError *seen_fault; /* why those bytes did not load */
  HeartsDamage *damage;
  HeartsKind kind;
};

void hearts_damage_free(HeartsDamage *damage) {
  g_free(damage->cause);
  g_free(damage->path);
  g_free(damage);
}

HeartsSaveFile *hearts_save_file_new(const char *folder, const char *stem, HeartsKind kind) {
  HeartsSaveFile *file = g_new0(HeartsSaveFile, 1);
  file->kind = kind;
  file->folder = g_strdup(folder);
  file->path = g_strconcat(folder, G_DIR_SEPARATOR_S, stem, HEARTS_SAVE_SUFFIX, NULL);
  return file;
}

HeartsSaveFile *hearts_save_file_copy(const HeartsSaveFile *file) {
  HeartsSaveFile *copy = g_new(HeartsSaveFile, 1);
  *copy = (HeartsSaveFile){.folder = g_strdup(file->folder),
                           .path = g_strdup(file->path),
                           .seen = file->seen ? g_bytes_ref(file->seen) : NULL,
                           .seen_fault = file->seen_fault ? g_error_copy(file->seen_fault) : NULL,
                           .kind = file->kind};
  return copy;
}

gboolean hearts_save_files_saw_same(const HeartsSaveFile *one, const HeartsSaveFile *other) {
  return one->seen && other->seen ? g_bytes_equal(one->seen, other->seen)
                                  : one->seen == other->seen;
}

static void forget(HeartsSaveFile *file) {
  g_clear_pointer(&file->seen, g_bytes_unref);
  g_clear_error(&file->seen_fault);
}

void hearts_save_file_free(HeartsSaveFile *file) {
  forget(file);
  g_clear_pointer(&file->damage, hearts_damage_free);
  g_free(file->folder);
  g_free(file->path);
  g_free(file);
}

const char *hearts_save_file_get_path(const HeartsSaveFile *file) {
  return file->path;
}

/* NULL without an error if there is no file. */
static GBytes *read_bytes(HeartsSaveFile *file, GError **error) {
  GBytes *bytes = hearts_file_read(file->path, HEARTS_SAVE_MAX_BYTES, error);
  if (g_error_matches(*error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    g_clear_error(error);
  return bytes;
}

static HeartsSave *parse(HeartsSaveFile *file, GBytes *bytes, GError **error) {
  g_autoptr(HeartsSave) save = hearts_save_parse(bytes, error);
  if (!save || file->kind == HEARTS_KIND_ANY || file->kind == hearts_kind_of(save->record))
    return g_steal_pointer(&save);
  hearts_store_damaged(error, _("“%s” is not one of: %s"), kind_codes[!file->kind],
                       kind_codes[file->kind]);
  g_prefix_error(error, "[%s] kind: ", GROUP_MAIN);
  return NULL;
}

HeartsSave *hearts_save_file_load(HeartsSaveFile *file, GError **error) {
  forget(file);
  file->seen = read_bytes(file, &file->seen_fault);
  HeartsSave *save = file->seen ? parse(file, file->seen, &file->seen_fault) : NULL;
  if (save || file->seen_fault)
    g_debug("%s %s", save ? "Read" : "Could not load", file->path);
  if (file->seen_fault)
    g_propagate_error(error, g_error_copy(file->seen_fault));
  return save;
}

/* Why the file must not be changed as it is, or NULL. Call it under the lock. */
static GError *find_conflict(HeartsSaveFile *file) {
  GError *conflict = NULL;
  g_autoptr(GBytes) bytes = read_bytes(file, &conflict);
  if (!bytes)
    return conflict;
  if (file->seen && g_bytes_equal(bytes, file->seen))
    return file->seen_fault ? g_error_copy(file->seen_fault) : NULL;

  g_autoptr(HeartsSave) theirs = parse(file, bytes, &conflict);
  if (!theirs)
    return conflict;
  return g_error_new_literal(HEARTS_STORE_ERROR, HEARTS_STORE_ERROR_STALE,
                             _("Another copy of Harbor Hearts has saved a newer game here"));
}

static void note_damage(HeartsSaveFile *file, const GError *fault, const char *path) {
  g_clear_pointer(&file->damage, hearts_damage_free);
  file->damage = g_new(HeartsDamage, 1);
  *file->damage = (HeartsDamage){g_strdup(fault->message), g_strdup(path)};
}

/* Sets a damaged file aside, and refuses any other conflict. */
static gboolean prepare_to_change(HeartsSaveFile *file, HeartsLock *lock, GError **error) {
  g_autoptr(GError) conflict = find_conflict(file);
  if (!conflict)
    return TRUE;
  if (!hearts_store_error_is(conflict, HEARTS_STORE_ERROR_DAMAGED)) {
    g_debug("Left %s as it is: %s", file->path, conflict->message);
    g_propagate_error(error, g_steal_pointer(&conflict));
    return FALSE;
  }
  g_autofree char *kept = hearts_file_set_aside(lock, file->path, error);
  if (kept)
    note_damage(file, conflict, kept);
  return kept != NULL;
}

/* The text of a save, unless it is too long to be read again. */
static GBytes *write_readable(const HeartsSave *save, GError **error) {
  g_autoptr(GBytes) bytes = hearts_save_write(save);
  if (g_bytes_get_size(bytes) <= HEARTS_SAVE_MAX_BYTES)
    return g_steal_pointer(&bytes);
  g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_NOSPC, g_strerror(EFBIG));
  return NULL;
}

gboolean hearts_save_file_store(HeartsSaveFile *file, const HeartsSave *save,
                                const HeartsSaveFile *previous, GError **error) {
  g_autoptr(GBytes) bytes = write_readable(save, error);
  g_autoptr(HeartsLock) lock = bytes ? hearts_lock_take(file->folder, error) : NULL;
  if (!lock || !prepare_to_change(file, lock, error) ||
      !hearts_file_replace(lock, file->path, bytes, previous ? previous->path : NULL, error))
    return FALSE;
  forget(file);
  file->seen = g_steal_pointer(&bytes);
  return TRUE;
}

gboolean hearts_save_file_remove(HeartsSaveFile *file, GError **error) {
  g_autoptr(HeartsLock) lock = hearts_lock_take(file->folder, error);
  if (!lock)
    return FALSE;
  /* A damaged file goes for good only if the player knew that it was damaged. */
  g_autoptr(GError) conflict = find_conflict(file);
  gboolean known_damage = hearts_store_error_is(conflict, HEARTS_STORE_ERROR_DAMAGED) &&
                          hearts_store_error_is(file->seen_fault, HEARTS_STORE_ERROR_DAMAGED);
  if (!(known_damage || prepare_to_change(file, lock, error)) ||
      !hearts_file_remove(lock, file->path, error))
    return FALSE;
  forget(file);
  return TRUE;
}

void hearts_save_file_set_aside(HeartsSaveFile *file) {
  if (!hearts_store_error_is(file->seen_fault, HEARTS_STORE_ERROR_DAMAGED))
    return;
  note_damage(file, file->seen_fault, file->path);
  g_autoptr(HeartsLock) lock = hearts_lock_take(file->folder, NULL);
  if (lock)
    prepare_to_change(file, lock, NULL);
}

HeartsDamage *hearts_save_file_take_damage(HeartsSaveFile *file) {
  return g_steal_pointer(&file->damage);
}

gboolean hearts_save_file_store_beside(HeartsSaveFile *file, const HeartsSave *save,
                                       GError **error) {
  g_autoptr(GBytes) bytes = write_readable(save, error);
  g_autoptr(HeartsLock) lock = bytes ? hearts_lock_take(file->folder, error) : NULL;
  g_autofree char *path = lock ? hearts_file_spare_path(lock, file->path, "unsaved") : NULL;
  return path && hearts_file_replace(lock, path, bytes, NULL, error);
}
