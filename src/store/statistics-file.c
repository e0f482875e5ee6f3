#include "store/statistics.h"

#include "store/file.h"

enum {
  MAX_BYTES = 64 << 20
};

/* Each part has a file, and a copy of it from before the last change. */
enum {
  CURRENT,
  PREVIOUS
};

static const char *const stems[HEARTS_N_PARTS] = {"statistics", "statistics-online",
                                                  "statistics-variants", "statistics-costs"};

typedef struct {
  const char *folder;
  HeartsLock *lock; /* NULL until it is needed */
  HeartsDamage **damage;
} Visit;

static char *path_of(const char *folder, HeartsPart part, int copy) {
  return g_strconcat(folder, G_DIR_SEPARATOR_S, stems[part], copy == PREVIOUS ? "-previous" : "",
                     ".tsv", NULL);
}

static GPtrArray *read_file(const char *path, HeartsPart part, GError **error) {
  g_autoptr(GBytes) bytes = hearts_file_read(path, MAX_BYTES, error);
  return bytes ? hearts_statistics_parse(bytes, part, error) : NULL;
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
static GPtrArray *read_or_set_aside(Visit *visit, const char *path, HeartsPart part,
                                    GError **error) {
  g_autoptr(GError) fault = NULL;
  GPtrArray *entries = read_file(path, part, &fault);
  if (hearts_store_error_is(fault, HEARTS_STORE_ERROR_DAMAGED) && !visit->lock) {
    g_clear_error(&fault);
    visit->lock = hearts_lock_take(visit->folder, error);
    entries = visit->lock ? read_file(path, part, &fault) : NULL;
  }
  if (hearts_store_error_is(fault, HEARTS_STORE_ERROR_DAMAGED))
    set_aside(visit, path, fault, error);
  else if (fault && !g_error_matches(fault, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    g_propagate_error(error, g_steal_pointer(&fault));
  return entries;
}

static GPtrArray *read_part(Visit *visit, HeartsPart part, GError **error) {
  GError *fault = NULL;
  GPtrArray *entries = NULL;
  for (int copy = CURRENT; copy <= PREVIOUS && !entries && !fault; copy++) {
    g_autofree char *path = path_of(visit->folder, part, copy);
    entries = read_or_set_aside(visit, path, part, &fault);
  }
  if (!fault)
    return entries ? entries : hearts_entries_new();
  g_propagate_error(error, fault);
  return NULL;
}

/* Costs whose match is gone, because version 0.1 has reset the statistics, are left out. */
static void join_costs(GPtrArray *entries, const GPtrArray *costs) {
  g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < costs->len; i++)
    g_hash_table_insert(by_id, ((HeartsEntry *)costs->pdata[i])->id, costs->pdata[i]);
  for (guint i = 0; i < entries->len; i++) {
    HeartsEntry *entry = entries->pdata[i];
    const HeartsEntry *found = g_hash_table_lookup(by_id, entry->id);
    if (found) {
      entry->last_graded = found->last_graded;
      entry->tally.costs = found->tally.costs;
    }
  }
}

static GPtrArray *read_parts(Visit *visit, GError **error) {
  g_autoptr(GPtrArray) entries = hearts_entries_new();
  for (HeartsPart part = 0; part < HEARTS_PART_COSTS; part++) {
    GPtrArray *more = read_part(visit, part, error);
    if (!more)
      return NULL;
    g_ptr_array_extend_and_steal(entries, more);
  }
  g_autoptr(GPtrArray) costs = read_part(visit, HEARTS_PART_COSTS, error);
  if (!costs)
    return NULL;
  join_costs(entries, costs);
  return g_steal_pointer(&entries);
}

static gboolean write_part(Visit *visit, const GPtrArray *entries, HeartsPart part,
                           GError **error) {
  g_autofree char *current = path_of(visit->folder, part, CURRENT);
  g_autofree char *previous = path_of(visit->folder, part, PREVIOUS);
  g_autoptr(GBytes) bytes = hearts_statistics_write(entries, part);
  return hearts_file_replace(visit->lock, current, bytes, previous, error);
}

/* If only some parts get written, the same changes can be applied again: nothing counts twice. */
GPtrArray *hearts_statistics_update(const char *folder, const GPtrArray *changes,
                                    HeartsDamage **damage, GError **error) {
  Visit visit = {folder, changes->len ? hearts_lock_take(folder, error) : NULL, damage};
  GPtrArray *entries = visit.lock || !changes->len ? read_parts(&visit, error) : NULL;
  guint changed = entries ? hearts_statistics_apply(entries, changes) : 0;
  for (HeartsPart part = 0; part < HEARTS_N_PARTS && entries; part++)
    if ((changed & (1 << part)) && !write_part(&visit, entries, part, error))
      g_clear_pointer(&entries, g_ptr_array_unref);
  g_clear_pointer(&visit.lock, hearts_lock_release);
  return entries;
}

static gboolean check_not_newer(const char *folder, HeartsPart part, GError **error) {
  g_autofree char *current = path_of(folder, part, CURRENT);
  g_autoptr(GError) fault = NULL;
  g_autoptr(GPtrArray) entries = read_file(current, part, &fault);
  if (entries || !hearts_store_error_is(fault, HEARTS_STORE_ERROR_NEWER))
    return TRUE;
  g_propagate_error(error, g_steal_pointer(&fault));
  return FALSE;
}

static gboolean remove_part(HeartsLock *lock, const char *folder, HeartsPart part, GError **error) {
  g_autofree char *current = path_of(folder, part, CURRENT);
  g_autofree char *previous = path_of(folder, part, PREVIOUS);
  /* The older copy goes first, or a crash between the two would bring it back. */
  return hearts_file_remove(lock, previous, error) && hearts_file_remove(lock, current, error);
}

gboolean hearts_statistics_reset(const char *folder, GError **error) {
  g_autoptr(HeartsLock) lock = hearts_lock_take(folder, error);
  gboolean going = lock != NULL;
  for (HeartsPart part = 0; part < HEARTS_N_PARTS; part++)
    going = going && check_not_newer(folder, part, error);
  for (HeartsPart part = 0; part < HEARTS_N_PARTS; part++)
    going = going && remove_part(lock, folder, part, error);
  return going;
}
