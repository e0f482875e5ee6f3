/* The finished matches, for the window. Their folder is read and written on a thread of its own. A
 * match that cannot be written is tried again every few seconds.
 *
 * Signals:
 *   listed (matches, cause)  a GPtrArray of HeartsFinishedMatch; or NULL, and why not
 *   failed (cause)           a match could not be written; not repeated while the cause stays
 */
#pragma once

#include "store/archive-folder.h"

#include <glib-object.h>

#define HEARTS_TYPE_ARCHIVE (hearts_archive_get_type())
G_DECLARE_FINAL_TYPE(HeartsArchive, hearts_archive, HEARTS, ARCHIVE, GObject)

/* The archive of the save folder `folder`. Finalizing waits for a last try at writing. */
HeartsArchive *hearts_archive_new(const char *folder);

/* Keeps a copy of a match that has just ended. */
void hearts_archive_add(HeartsArchive *self, const HeartsRecord *match);

/* Reads the folder, and emits "listed". */
void hearts_archive_list(HeartsArchive *self);

/* Waits for a try at writing every match so far. NULL if they are all on the disk, or why not. */
const char *hearts_archive_flush(HeartsArchive *self);
