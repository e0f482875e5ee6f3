/* GKeyFile, with the forms that docs/save-format.md promises on top: names in either case, no name
 * twice, and blanks at a line's end that do not count. */
#pragma once

#include "store/error.h"

/* Loads `bytes` into `file`, with all names in lower case. Read its values with the functions
 * below. After a refusal `file` holds the lines before the fault. */
gboolean hearts_key_file_parse(GKeyFile *file, GBytes *bytes, GError **error);

/* The text of a key, without its escapes. A missing key is DAMAGED. */
char *hearts_key_file_get(GKeyFile *file, const char *group, const char *key, GError **error);

/* The same, but a missing key gives a copy of `fallback`. */
char *hearts_key_file_get_or(GKeyFile *file, const char *group, const char *key,
                             const char *fallback, GError **error);

/* A key that must be a whole number from `least` up. */
gboolean hearts_key_file_get_number(GKeyFile *file, const char *group, const char *key, int least,
                                    int *number, GError **error);

/* Sets a key of a file that is to be written, so that any UTF-8 text is read back exactly. */
void hearts_key_file_set(GKeyFile *file, const char *group, const char *key, const char *value);
