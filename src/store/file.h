/* Reading and replacing whole files so that a crash, a full disk or a second copy of the program
 * loses nothing. To change a file: take its folder's lock, read it, decide, replace it.
 *
 * Each step goes to the debug log. Nothing from inside a file does, nor a message that quotes one,
 * since that could show a key or a seed. */
#pragma once

#include "store/error.h"

/* harbor-hearts/ in the user's data folder. It is made by the first lock. */
char *hearts_store_folder(void);

/* The bytes of a file. One over `limit` bytes, or that is not a regular file, is DAMAGED and is
 * refused without being read. A missing one is G_FILE_ERROR_NOENT. */
GBytes *hearts_file_read(const char *path, gsize limit, GError **error);

/* The sole right, among threads and processes, to change the files of one folder. */
typedef struct HeartsLock HeartsLock;

/* Makes the folder if need be and takes its lock, waiting a few seconds at most. */
HeartsLock *hearts_lock_take(const char *folder, GError **error);

void hearts_lock_release(HeartsLock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeartsLock, hearts_lock_release)

/* The rest take the path of a file in the locked folder, and are on the disk when they return. */

/* Replaces a file, all or nothing, with one that only its owner can read. If `previous` is not
 * NULL, the old contents are then copied there, if there is room. */
gboolean hearts_file_replace(HeartsLock *lock, const char *path, GBytes *bytes,
                             const char *previous, GError **error);

/* Removes a file. It is no error if there is none. */
gboolean hearts_file_remove(HeartsLock *lock, const char *path, GError **error);

/* A path that nothing has yet, made of `label`, the date, a number and the name of `path`. */
char *hearts_file_spare_path(HeartsLock *lock, const char *path, const char *label);

/* Moves a damaged file, untouched, to a spare path, and returns that. */
char *hearts_file_set_aside(HeartsLock *lock, const char *path, GError **error);

/* Replaces a file outside the store, all or nothing, with no lock and the usual permissions. */
gboolean hearts_file_export(const char *path, GBytes *bytes, GError **error);
