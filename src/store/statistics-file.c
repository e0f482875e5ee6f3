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

static const char *const stems[HEARTS_N_PARTS] = {"statistics",          "statistics-online",
                                                  "statistics-variants", "statistics-levels",
                                                  "statistics-rating",   "statistics-costs"};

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
  if (!bytes)
    return NULL;
  return part == HEARTS_PART_RATING ? hearts_rated_hands_parse(bytes, error)
                                    : hearts_statistics_parse(bytes, part, error);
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
  if (fault) {
    g_propagate_error(error, fault);
    return NULL;
  }
  if (entries)
    return entries;
  return part == HEARTS_PART_RATING ? hearts_rated_hands_new() : hearts_entries_new();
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

/* Standard matches against the computer come first, then online ones, and then the variants. */
static gboolean comes_before(const HeartsEntry *one, const HeartsEntry *other) {
  int kind = one->variant ? 2 : one->online, other_kind = other->variant ? 2 : other->online;
  return kind != other_kind ? kind < other_kind : one->time < other->time;
}

static int compare_entries(gconstpointer one, gconstpointer other) {
  const HeartsEntry *first = *(HeartsEntry *const *)one, *second = *(HeartsEntry *const *)other;
  return comes_before(second, first) - comes_before(first, second);
}

/* Takes both lists. The first keeps its order, and the second's matches go in by their times. */
static GPtrArray *merge(GPtrArray *entries, GPtrArray *more) {
  g_ptr_array_sort(more, compare_entries);
  GPtrArray *all = hearts_entries_new();
  for (guint i = 0, j = 0; i < entries->len || j < more->len;) {
    gboolean is_more =
        i == entries->len || (j < more->len && comes_before(more->pdata[j], entries->pdata[i]));
    g_ptr_array_add(all, is_more ? more->pdata[j++] : entries->pdata[i++]);
  }
  g_free(g_ptr_array_free(entries, FALSE));
  g_free(g_ptr_array_free(more, FALSE));
  return all;
}

static GPtrArray *read_parts(Visit *visit, GError **error) {
  g_autoptr(GPtrArray) entries = hearts_entries_new();
  for (HeartsPart part = 0; part <= HEARTS_PART_LINEUPS; part++) {
    GPtrArray *more = read_part(visit, part, error);
    if (!more)
      return NULL;
    if (part == HEARTS_PART_LINEUPS && more->len)
      entries = merge(entries, more);
    else
      g_ptr_array_extend_and_steal(entries, more);
  }
  g_autoptr(GPtrArray) costs = read_part(visit, HEARTS_PART_COSTS, error);
  if (!costs)
    return NULL;
  join_costs(entries, costs);
  return g_steal_pointer(&entries);
}

static gboolean write_part(Visit *visit, const GPtrArray *entries, const GPtrArray *rated,
                           HeartsPart part, GError **error) {
  g_autofree char *current = path_of(visit->folder, part, CURRENT);
  g_autofree char *previous = path_of(visit->folder, part, PREVIOUS);
  g_autoptr(GBytes) bytes = part == HEARTS_PART_RATING ? hearts_rated_hands_write(rated)
                                                       : hearts_statistics_write(entries, part);
  return hearts_file_replace(visit->lock, current, bytes, previous, error);
}

/* If only some parts get written, the same changes can be applied again: nothing counts twice. The
 * costs come last, because they say which grades have been counted. */
static gboolean write_changes(Visit *visit, GPtrArray *entries, const GPtrArray *changes,
                              GError **error) {
  g_autoptr(GPtrArray) rated = read_part(visit, HEARTS_PART_RATING, error);
  if (!rated)
    return FALSE;
  guint changed = hearts_statistics_apply(entries, rated, changes);
  for (HeartsPart part = 0; part < HEARTS_N_PARTS; part++)
    if ((changed & (1 << part)) && !write_part(visit, entries, rated, part, error))
      return FALSE;
  return TRUE;
}

GPtrArray *hearts_statistics_update(const char *folder, const GPtrArray *changes,
                                    HeartsDamage **damage, GError **error) {
  Visit visit = {folder, changes->len ? hearts_lock_take(folder, error) : NULL, damage};
  GPtrArray *entries = visit.lock || !changes->len ? read_parts(&visit, error) : NULL;
  if (entries && changes->len && !write_changes(&visit, entries, changes, error))
    g_clear_pointer(&entries, g_ptr_array_unref);
  g_clear_pointer(&visit.lock, hearts_lock_release);
  return entries;
}

GPtrArray *hearts_statistics_read_rated(const char *folder, HeartsDamage **damage, GError **error) {
  Visit visit = {folder, NULL, damage};
  GPtrArray *rated = read_part(&visit, HEARTS_PART_RATING, error);
  g_clear_pointer(&visit.lock, hearts_lock_release);
  return rated;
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
