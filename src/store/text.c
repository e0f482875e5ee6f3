#include "config.h"

#include "store/text.h"

#include "rules/error.h"

#include <glib/gi18n.h>

#define BLANKS " \t"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Our files start with a byte order mark or an ASCII character, so two bytes tell the encoding. */
static const char *wide_encoding(const guint8 *data, gsize size) {
  if (size < 2)
    return NULL;
  if ((data[0] == 0xff && data[1] == 0xfe) || (data[0] && !data[1]))
    return "UTF-16LE";
  if ((data[0] == 0xfe && data[1] == 0xff) || (!data[0] && data[1]))
    return "UTF-16BE";
  return NULL;
}

static GBytes *to_utf8(GBytes *bytes) {
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  const char *encoding = wide_encoding((const guint8 *)data, size);
  if (!encoding)
    return g_bytes_ref(bytes);
  char *converted = g_convert(data, size, "UTF-8", encoding, NULL, &size, NULL);
  return converted ? g_bytes_new_take(converted, size) : NULL;
}

static gboolean refuse_encoding(GError **error) {
  return hearts_store_damaged(error, _("This is not UTF-8 or UTF-16 text"));
}

/* Copies the line that starts at `start` into `line`, and returns where the next one starts. */
static gsize copy_line(const char *text, gsize size, gsize start, GString *line) {
  gsize stop = start;
  while (stop < size && text[stop] != '\n' && text[stop] != '\r')
    stop++;
  g_string_append_len(g_string_truncate(line, 0), text + start, stop - start);
  return stop + (stop + 1 < size && text[stop] == '\r' && text[stop + 1] == '\n' ? 2 : 1);
}

static gboolean read_line(GString *line, HeartsLineFunc func, gpointer data, GError **error) {
  if (!g_utf8_validate_len(line->str, line->len, NULL))
    return refuse_encoding(error);
  while (line->len && strchr(BLANKS, line->str[line->len - 1]))
    g_string_truncate(line, line->len - 1);
  char first = line->str[strspn(line->str, BLANKS)];
  return !first || first == '#' || func(line->str, data, error);
}

gboolean hearts_text_read_lines(GBytes *bytes, HeartsLineFunc func, gpointer data, GError **error) {
  g_autoptr(GBytes) utf8 = to_utf8(bytes);
  if (!utf8)
    return refuse_encoding(error);
  gsize size = 0, mark = strlen(BYTE_ORDER_MARK);
  const char *text = g_bytes_get_data(utf8, &size);
  g_autoptr(GString) line = g_string_new(NULL);
  gsize start = size >= mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
  for (int number = 1; start < size; number++) {
    start = copy_line(text, size, start, line);
    if (!read_line(line, func, data, error)) {
      if (error && hearts_store_error_is(*error, HEARTS_STORE_ERROR_DAMAGED))
        /* Translators: the place of a fault in a file. Its cause follows. */
        g_prefix_error(error, _("line %d: "), number);
      return FALSE;
    }
  }
  return TRUE;
}

gboolean hearts_text_refuse_line(const char *line, GError **error) {
  g_autofree char *excerpt = hearts_error_excerpt(line, -1);
  /* Translators: %s is a line of a file. */
  return hearts_store_damaged(error, _("“%s” does not belong here"), excerpt);
}
