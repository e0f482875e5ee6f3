/* The frame that the statistics' files share: a name and a format, rows of fields with tabs between
 * them, and a closing count. */
#pragma once

#include "store/error.h"

/* The text's first line. Each row that is added ends with a newline. */
GString *hearts_tsv_begin(const char *name);

/* Closes a text of `n_rows` rows, and frees the string. */
GBytes *hearts_tsv_end(GString *text, guint n_rows);

/* Gets each field of a row in turn, from column 0. */
typedef gboolean (*HeartsFieldFunc)(const char *field, int column, gpointer data, GError **error);

/* Reads a text of that name whose rows have `n_columns` fields. Unless all of it is valid, it is
 * DAMAGED or NEWER. */
gboolean hearts_tsv_read(GBytes *bytes, const char *name, int n_columns, HeartsFieldFunc func,
                         gpointer data, GError **error);

gboolean hearts_tsv_parse_number(const char *field, gint64 least, gint64 most, gint64 *number,
                                 GError **error);
