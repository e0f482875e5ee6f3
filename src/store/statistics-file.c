#include "store/statistics.h"

#include "store/file.h"

#define CURRENT "statistics.tsv"
#define PREVIOUS "statistics-previous.tsv"

enum {
  MAX_BYTES = 64 << 20
};

static GPtrArray *read_file(const char *path, GError **error) {
  g_autoptr(GBytes) bytes = hearts_file_read(path, MAX_BYTES, error);
  return bytes ? hearts_statistics_parse(bytes, error) : NULL;
}

/* NULL without an error if the file is missing, or was damaged and has been set aside. */
static GPtrArray *read_or_set_aside(HeartsLock *lock, const char *path, HeartsDamage **damage,
                                    GError **error) {
  g_autoptr(GError) fault = NULL;
  GPtrArray *entries = read_file(path, &fault);
  if (entries || g_error_matches(fault, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    return entries;
  if (!hearts_store_error_is(fault, HEARTS_STORE_ERROR_DAMAGED)) {
    g_propagate_error(error, g_steal_pointer(&fault));
    return NULL;
  }
  g_autofree char *kept = hearts_file_set_aside(lock, path, error);
  if (kept && !*damage) {
    *damage = g_new(HeartsDamage, 1);
    **damage = (HeartsDamage){g_strdup(fault->message), g_steal_pointer(&kept)};
  }
  return NULL;
}

GPtrArray *hearts_statistics_update(const char *folder, const GPtrArray *changes,
                                    HeartsDamage **damage, GError **error) {
  g_autofree char *current = g_build_filename(folder, CURRENT, NULL);
  g_autofree char *previous = g_build_filename(folder, PREVIOUS, NULL);
  g_autoptr(GError) fault = NULL;
  /* Whole files are renamed into place, so reading alone needs no lock and no right to write. */
  g_autoptr(GPtrArray) entries = changes->len ? NULL : read_file(current, NULL);
  g_autoptr(HeartsLock) lock = entries ? NULL : hearts_lock_take(folder, &fault);
  if (!entries && !fault)
    entries = read_or_set_aside(lock, current, damage, &fault);
  if (!entries && !fault)
    entries = read_or_set_aside(lock, previous, damage, &fault);
  if (fault) {
    g_propagate_error(error, g_steal_pointer(&fault));
    return NULL;
  }
  if (!entries)
    entries = hearts_entries_new();
  if (!hearts_statistics_apply(entries, changes))
    return g_steal_pointer(&entries);
  g_autoptr(GBytes) bytes = hearts_statistics_write(entries);
  return hearts_file_replace(lock, current, bytes, previous, error) ? g_steal_pointer(&entries)
                                                                    : NULL;
}

gboolean hearts_statistics_reset(const char *folder, GError **error) {
  g_autofree char *current = g_build_filename(folder, CURRENT, NULL);
  g_autofree char *previous = g_build_filename(folder, PREVIOUS, NULL);
  g_autoptr(HeartsLock) lock = hearts_lock_take(folder, error);
  if (!lock)
    return FALSE;
  g_autoptr(GError) fault = NULL;
  g_autoptr(GPtrArray) entries = read_file(current, &fault);
  if (!entries && hearts_store_error_is(fault, HEARTS_STORE_ERROR_NEWER)) {
    g_propagate_error(error, g_steal_pointer(&fault));
    return FALSE;
  }
  /* The older copy goes first, or a crash between the two would bring it back. */
  return hearts_file_remove(lock, previous, error) && hearts_file_remove(lock, current, error);
}
