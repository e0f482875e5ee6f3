#include "config.h"

#include "store/tsv.h"

#include "rules/error.h"
#include "store/text.h"

#include <glib/gi18n.h>

#define FOOTER "end"

enum {
  FORMAT = 1
};

GString *hearts_tsv_begin(const char *name) {
  GString *text = g_string_new(NULL);
  g_string_printf(text, "%s\t%d\n", name, FORMAT);
  return text;
}

GBytes *hearts_tsv_end(GString *text, guint n_rows) {
  g_string_append_printf(text, FOOTER "\t%u\n", n_rows);
  return g_string_free_to_bytes(text);
}

gboolean hearts_tsv_parse_number(const char *field, gint64 least, gint64 most, gint64 *number,
                                 GError **error) {
  if (g_ascii_string_to_signed(field, 10, least, most, number, NULL))
    return TRUE;
  g_autofree char *excerpt = hearts_error_excerpt(field, -1);
  /* Translators: %s is a value in a file. */
  return hearts_store_damaged(error, _("“%s” is not a whole number in this column’s range"),
                              excerpt);
}

typedef struct {
  const char *name;
  int n_columns;
  HeartsFieldFunc func;
  gpointer data;
  gint64 n_rows;
  gboolean begun, ended;
} Reader;

/* The number of a line that has only `word` and a tab before it, or -1. */
static gint64 number_after(const char *line, const char *word) {
  gint64 number = -1;
  if (g_str_has_prefix(line, word) && line[strlen(word)] == '\t')
    g_ascii_string_to_signed(line + strlen(word) + 1, 10, 0, G_MAXINT, &number, NULL);
  return number;
}

static gboolean check_header(const char *line, const char *name, GError **error) {
  gint64 format = number_after(line, name);
  if (format <= FORMAT)
    return format == FORMAT || hearts_text_refuse_line(line, error);
  g_set_error_literal(error, HEARTS_STORE_ERROR, HEARTS_STORE_ERROR_NEWER,
                      _("The statistics were saved by a newer version of Harbor Hearts"));
  return FALSE;
}

static gboolean read_row(Reader *reader, const char *line, GError **error) {
  g_auto(GStrv) fields = g_strsplit(line, "\t", -1);
  if ((int)g_strv_length(fields) != reader->n_columns)
    return hearts_text_refuse_line(line, error);
  g_autoptr(GError) fault = NULL;
  for (int i = 0; fields[i]; i++)
    if (!reader->func(fields[i], i, reader->data, &fault))
      /* Translators: the place of a fault in a line of a file, then its cause. */
      return hearts_store_damaged(error, _("column %d: %s"), i + 1, fault->message);
  reader->n_rows++;
  return TRUE;
}

static gboolean read_line(char *line, gpointer data, GError **error) {
  Reader *reader = data;
  if (!reader->begun) {
    reader->begun = TRUE;
    return check_header(g_strchug(line), reader->name, error);
  }
  if (reader->ended)
    return hearts_text_refuse_line(line, error);
  reader->ended = number_after(line + strspn(line, " "), FOOTER) == reader->n_rows;
  return reader->ended || read_row(reader, line, error);
}

gboolean hearts_tsv_read(GBytes *bytes, const char *name, int n_columns, HeartsFieldFunc func,
                         gpointer data, GError **error) {
  Reader reader = {name, n_columns, func, data};
  return hearts_text_read_lines(bytes, read_line, &reader, error) &&
         (reader.ended ||
          hearts_store_damaged(error, _("The file is cut short: its closing count is missing")));
}
