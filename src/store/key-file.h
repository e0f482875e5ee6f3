/* Key files as people keep them. GKeyFile's own parser refuses what editors add, lets a repeated
 * key win silently, and names no line when it fails. */
#pragma once

#include "store/error.h"

/* Adds the groups and keys of `bytes` to `file`, their names in lower case. It takes UTF-8 and
 * UTF-16, any line ending, and blanks around anything. After a refusal `file` holds what came
 * before the fault. */
gboolean hearts_key_file_parse(GKeyFile *file, GBytes *bytes, GError **error);

/* The text of a key, without its escapes. A missing key is DAMAGED. */
char *hearts_key_file_get(GKeyFile *file, const char *group, const char *key, GError **error);

/* A key that must be a whole number from `least` up. */
gboolean hearts_key_file_get_number(GKeyFile *file, const char *group, const char *key, int least,
                                    int *number, GError **error);

/* Appends a line from which hearts_key_file_get() returns exactly `value`, any UTF-8 text. */
void hearts_key_file_append(GString *text, const char *key, const char *value);
