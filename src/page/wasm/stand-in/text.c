/* Strings and UTF-8. */
#include <glib.h>
#include <locale.h>
#include <stdio.h>
#include <wctype.h>

__attribute__((constructor)) static void use_utf8(void) {
  setlocale(LC_CTYPE, "C.UTF-8");
}

static gsize length_of(const char *text, gssize length) {
  return length < 0 ? strlen(text) : (gsize)length;
}

char *g_strndup(const char *text, gsize length) {
  return strncpy(g_malloc0(length + 1), text, length);
}

char *g_strdup(const char *text) {
  return text ? g_strndup(text, strlen(text)) : NULL;
}

char *g_strdup_vprintf(const char *format, va_list arguments) {
  char *text = NULL;
  g_assert(vasprintf(&text, format, arguments) >= 0);
  return text;
}

char *g_strdup_printf(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  return text;
}

char *g_strconcat(const char *first, ...) {
  GString *whole = g_string_new(NULL);
  va_list parts;
  va_start(parts, first);
  for (const char *part = first; part; part = va_arg(parts, const char *))
    g_string_append(whole, part);
  va_end(parts);
  return g_string_free(whole, FALSE);
}

char *g_strjoinv(const char *separator, char **parts) {
  GString *whole = g_string_new(NULL);
  for (int i = 0; parts[i]; i++)
    g_string_append_printf(whole, "%s%s", i ? separator : "", parts[i]);
  return g_string_free(whole, FALSE);
}

char *g_strchomp(char *text) {
  for (gsize length = strlen(text); length && strchr(" \t\n\f\r", text[length - 1]); length--)
    text[length - 1] = '\0';
  return text;
}

char **g_strsplit(const char *text, const char *separator, int most) {
  char **parts = g_new0(char *, strlen(text) + 2);
  for (int count = 0; *text || count; count++) {
    const char *end = count + 1 == most ? NULL : strstr(text, separator);
    parts[count] = end ? g_strndup(text, end - text) : g_strdup(text);
    if (!end)
      break;
    text = end + strlen(separator);
  }
  return parts;
}

void g_auto_cleanup_GStrv(GStrv *parts) {
  for (char **part = *parts; part && *part; part++)
    free(*part);
  free(*parts);
}

gboolean g_ascii_string_to_signed(const char *text, guint base, gint64 least, gint64 most,
                                  gint64 *number, GError **unset) {
  char *end = NULL;
  gint64 value = strtoll(text, &end, base);
  if (end == text || *end || isspace((guchar)*text) || value < least || value > most)
    return FALSE;
  *number = value;
  return TRUE;
}

GString *g_string_new(const char *text) {
  GString *string = g_new0(GString, 1);
  g_string_append(string, text ? text : "");
  return string;
}

char *g_string_free(GString *string, gboolean with_text) {
  g_autofree char *text = string->str;
  free(string);
  return with_text ? NULL : g_steal_pointer(&text);
}

void g_string_append_len(GString *string, const char *bytes, gssize length) {
  gsize size = length_of(bytes, length);
  /* A power of two, so that the text seldom moves. */
  string->str = g_realloc(string->str, (gsize)2 << (31 - __builtin_clz((string->len + size) | 1)));
  memcpy(string->str + string->len, bytes, size);
  string->len += size;
  string->str[string->len] = '\0';
}

void g_string_append_printf(GString *string, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_string_append(string, text);
}

void g_string_append_unichar(GString *string, gunichar character) {
  char bytes[MB_LEN_MAX];
  g_string_append_len(string, bytes, g_unichar_to_utf8(character, bytes));
}

void g_string_erase(GString *string, gssize start, gssize length) {
  gsize end = length < 0 ? string->len : (gsize)(start + length);
  g_assert((gsize)start <= end && end <= string->len);
  memmove(string->str + start, string->str + end, string->len - end + 1);
  string->len -= end - start;
}

gboolean g_utf8_validate(const char *text, gssize length, const char **end) {
  const char *last = text + length_of(text, length);
  for (int size; text < last && (size = mblen(text, last - text)) > 0;)
    text += size;
  if (end)
    *end = text;
  return text == last;
}

char *g_utf8_make_valid(const char *text, gssize length) {
  const char *last = text + length_of(text, length);
  GString *valid = g_string_new(NULL);
  for (const char *fault; !g_utf8_validate(text, last - text, &fault); text = fault + 1) {
    g_string_append_len(valid, text, fault - text);
    g_string_append(valid, "\uFFFD");
  }
  g_string_append_len(valid, text, last - text);
  return g_string_free(valid, FALSE);
}

gunichar g_utf8_get_char(const char *text) {
  wchar_t character = 0;
  mbtowc(&character, text, MB_LEN_MAX);
  return character;
}

const char *g_utf8_next_char(const char *text) {
  return text + mblen(text, MB_LEN_MAX);
}

int g_unichar_to_utf8(gunichar character, char *bytes) {
  return wctomb(bytes, (wchar_t)character);
}

gboolean g_unichar_isprint(gunichar character) {
  return iswprint(character);
}
