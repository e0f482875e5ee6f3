/* The folder of finished matches. Each is an ordinary save, numbered in the order that they ended.
 * These functions wait for the disk. */
#pragma once

#include "store/save-file.h"

enum {
  HEARTS_MATCHES_KEPT = 50
};

/* One file of the folder: its match, or why it cannot be used. */
typedef struct {
  int number;
  HeartsSaveFile *file;
  HeartsSave *save;
  GError *error;
} HeartsFinishedMatch;

/* The HeartsFinishedMatch of each file under the save folder `folder`, newest first. */
GPtrArray *hearts_archive_folder_list(const char *folder, GError **error);

/* Adds a finished match, unless the very same one is there. Whatever is then older than the last
 * match kept is deleted; or set aside, if it is damaged. A newer version's file is left alone. */
gboolean hearts_archive_folder_add(const char *folder, const HeartsSave *save, GError **error);
