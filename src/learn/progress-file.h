/* The file that holds the progress, and its copy from before the last change. */
#pragma once

#include "store/save-file.h"

/* One record to set, or to remove if `value` is NULL. */
typedef struct {
  char *group, *key, *value;
} HeartsProgressChange;

/* Makes a list of such changes in `records`. */
void hearts_progress_apply(GKeyFile *records, const GPtrArray *changes);

/* Reads the records in `folder`. If there are `changes`, it makes and writes them, all under the
 * lock. A damaged file is set aside and reported in `damage`, and the copy before it is used. A
 * newer one is refused and left alone. It waits for the disk. */
GKeyFile *hearts_progress_update(const char *folder, const GPtrArray *changes,
                                 HeartsDamage **damage, GError **error);
