/* One file of the store that holds a save. It remembers what it last read or wrote there, and
 * refuses to write over a game that it has not seen. For one thread at a time. */
#pragma once

#include "store/save.h"

typedef struct HeartsSaveFile HeartsSaveFile;

/* A damaged file: what is wrong with it, and where it is now. */
typedef struct {
  char *cause;
  char *path;
} HeartsDamage;

void hearts_damage_free(HeartsDamage *damage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeartsDamage, hearts_damage_free)

/* The file `stem`.hearts in `folder`. A game of another kind counts as damage there. */
HeartsSaveFile *hearts_save_file_new(const char *folder, const char *stem, HeartsKind kind);

/* Another handle on the same file, which remembers the same contents. */
HeartsSaveFile *hearts_save_file_copy(const HeartsSaveFile *file);

/* Whether two handles remember the same contents. */
gboolean hearts_save_files_saw_same(const HeartsSaveFile *one, const HeartsSaveFile *other);

void hearts_save_file_free(HeartsSaveFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeartsSaveFile, hearts_save_file_free)

const char *hearts_save_file_get_path(const HeartsSaveFile *file);

/* The save that is there now. NULL without an error if there is no file. */
HeartsSave *hearts_save_file_load(HeartsSaveFile *file, GError **error);

/* Replaces the file, keeping the old one as `previous` if that is not NULL. Refused as STALE if
 * another copy has saved here, and as NEWER for a newer format. A damaged file is set aside. */
gboolean hearts_save_file_store(HeartsSaveFile *file, const HeartsSave *save,
                                const HeartsSaveFile *previous, GError **error);

/* Deletes the file, even a damaged one, on the same terms. */
gboolean hearts_save_file_remove(HeartsSaveFile *file, GError **error);

/* Sets the file aside if it is damaged. If it cannot be moved, the damage names it where it is. */
void hearts_save_file_set_aside(HeartsSaveFile *file);

/* The damage that this file last met, once; otherwise NULL. */
HeartsDamage *hearts_save_file_take_damage(HeartsSaveFile *file);

/* Writes `save` to a new unsaved-… file beside this one, when this one cannot be replaced. */
gboolean hearts_save_file_store_beside(HeartsSaveFile *file, const HeartsSave *save,
                                       GError **error);
