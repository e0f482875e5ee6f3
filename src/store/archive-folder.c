#include "config.h"

#include "store/archive-folder.h"

#include <glib/gi18n.h>

#define SUBFOLDER "finished"
#define PREFIX "match-"

static void finished_match_free(gpointer data) {
  HeartsFinishedMatch *match = data;
  hearts_save_file_free(match->file);
  g_clear_pointer(&match->save, hearts_save_free);
  g_clear_error(&match->error);
  g_free(match);
}

static HeartsSaveFile *file_of(const char *folder, int number) {
  g_autofree char *path = g_build_filename(folder, SUBFOLDER, NULL);
  g_autofree char *stem = g_strdup_printf(PREFIX "%d", number);
  return hearts_save_file_new(path, stem, HEARTS_KIND_MATCH);
}

/* The number in the name of one of our files, or 0. */
static int number_in(const char *name) {
  gint64 number =
      g_str_has_prefix(name, PREFIX) ? g_ascii_strtoll(name + strlen(PREFIX), NULL, 10) : 0;
  int valid = CLAMP(number, 0, G_MAXINT - 1);
  g_autofree char *expected = g_strdup_printf(PREFIX "%d" HEARTS_SAVE_SUFFIX, valid);
  return g_str_equal(name, expected) ? valid : 0;
}

static void read_match(GPtrArray *matches, const char *folder, int number) {
  HeartsFinishedMatch *match = g_new(HeartsFinishedMatch, 1);
  *match = (HeartsFinishedMatch){number, file_of(folder, number)};
  match->save = hearts_save_file_load(match->file, &match->error);
  if (match->save && !hearts_record_get_winners(match->save->record)) {
    g_clear_pointer(&match->save, hearts_save_free);
    hearts_store_damaged(&match->error, _("This match is not finished"));
  }
  /* With neither, another copy of the program has just deleted it. */
  if (match->save || match->error)
    g_ptr_array_add(matches, match);
  else
    finished_match_free(match);
}

static int compare_newest_first(gconstpointer one, gconstpointer other) {
  return (*(HeartsFinishedMatch *const *)other)->number -
         (*(HeartsFinishedMatch *const *)one)->number;
}

GPtrArray *hearts_archive_folder_list(const char *folder, GError **error) {
  g_autofree char *path = g_build_filename(folder, SUBFOLDER, NULL);
  g_autoptr(GError) fault = NULL;
  g_autoptr(GDir) names = g_dir_open(path, 0, &fault);
  if (fault && !g_error_matches(fault, G_FILE_ERROR, G_FILE_ERROR_NOENT)) {
    g_propagate_error(error, g_steal_pointer(&fault));
    return NULL;
  }
  GPtrArray *matches = g_ptr_array_new_with_free_func(finished_match_free);
  for (const char *name = NULL; names && (name = g_dir_read_name(names));)
    if (number_in(name))
      read_match(matches, folder, number_in(name));
  g_ptr_array_sort(matches, compare_newest_first);
  return matches;
}

static gboolean holds(const GPtrArray *matches, const HeartsRecord *record) {
  for (guint i = 0; i < matches->len; i++) {
    const HeartsFinishedMatch *match = matches->pdata[i];
    if (match->save && hearts_records_equal(match->save->record, record))
      return TRUE;
  }
  return FALSE;
}

/* A file that will not go now is tried again after the next match. */
static void keep_newest(const GPtrArray *matches, int room) {
  for (guint i = 0; i < matches->len; i++) {
    const HeartsFinishedMatch *match = matches->pdata[i];
    if (room)
      room -= match->save != NULL;
    else if (match->save)
      hearts_save_file_remove(match->file, NULL);
    else
      hearts_save_file_set_aside(match->file);
  }
}

gboolean hearts_archive_folder_add(const char *folder, const HeartsSave *save, GError **error) {
  g_autoptr(GPtrArray) matches = hearts_archive_folder_list(folder, error);
  if (!matches || holds(matches, save->record))
    return matches != NULL;
  int newest = matches->len ? ((HeartsFinishedMatch *)matches->pdata[0])->number : 0;
  g_autoptr(HeartsSaveFile) file = file_of(folder, newest + 1);
  if (!hearts_save_file_store(file, save, NULL, error))
    return FALSE;
  keep_newest(matches, HEARTS_MATCHES_KEPT - 1);
  return TRUE;
}
