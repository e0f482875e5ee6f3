/* The one step from a stored file's bytes to its lines, for saves and statistics alike. */
#pragma once

#include "store/error.h"

/* Gets a line of valid UTF-8 with no blanks at its end, and may change it. */
typedef gboolean (*HeartsLineFunc)(char *line, gpointer data, GError **error);

/* Calls `func` for each line that is neither blank nor a comment. The text is UTF-8 or UTF-16, with
 * or without a byte order mark, and has any line ends. A DAMAGED error gets the line's number. */
gboolean hearts_text_read_lines(GBytes *bytes, HeartsLineFunc func, gpointer data, GError **error);

/* Sets `error` to say that `line` does not belong in the file, and returns FALSE. */
gboolean hearts_text_refuse_line(const char *line, GError **error);
