/* What the player has learned: records of text, each under a group and a key, kept in one file as
 * safely as a save. docs/lessons.md gives the format. Groups and keys are 1 to 64 characters of
 * a–z, 0–9 and "-". Whoever reads a record passes over one that makes no sense, and leaves it.
 *
 *   changed ()          a record has changed, here or in another copy of the program
 *   problem (message)   a translated sentence for the player: the file was damaged and has been set
 *                       aside, is a newer version's, or cannot be written. It comes from the main
 *                       loop, and once for each cause.
 */
#pragma once

#include <glib-object.h>

#define HEARTS_TYPE_PROGRESS (hearts_progress_get_type())
G_DECLARE_FINAL_TYPE(HeartsProgress, hearts_progress, HEARTS, PROGRESS, GObject)

/* Reads the progress in `folder`, which is hearts_store_folder() but for tests. */
HeartsProgress *hearts_progress_new(const char *folder);

/* A record, or NULL. */
char *hearts_progress_get(HeartsProgress *self, const char *group, const char *key);

/* The keys of a group, oldest first. Never NULL. */
char **hearts_progress_list(HeartsProgress *self, const char *group);

/* Sets a record at once, or removes it if `value` is NULL. A thread then makes that one change to
 * the file, so two copies of the program keep each other's records. A failed write is tried again.
 */
void hearts_progress_set(HeartsProgress *self, const char *group, const char *key,
                         const char *value);

/* Waits for the disk. FALSE if a change could not be written. The last unref does it too. */
gboolean hearts_progress_flush(HeartsProgress *self);
