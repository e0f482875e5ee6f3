#include "config.h"

#include "store/key-file.h"

#include "rules/error.h"

#include <glib/gi18n.h>

#define BLANKS " \t"
#define KEY_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-"
#define GROUP_CHARACTERS KEY_CHARACTERS " "
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum {
  MAX_NAME_BYTES = 64
};

/* Characters, and the letters that stand for them after a backslash. */
static const char plain[] = "\\\n\r\t ";
static const char escaped[] = "\\nrts";

typedef struct {
  GKeyFile *file;
  char *group;
} Parser;

/* A key file starts with a mark or an ASCII character, so two bytes tell its encoding. */
static const char *wide_encoding(const guint8 *data, gsize size) {
  if (size < 2)
    return NULL;
  if ((data[0] == 0xff && data[1] == 0xfe) || (data[0] && !data[1]))
    return "UTF-16LE";
  if ((data[0] == 0xfe && data[1] == 0xff) || (!data[0] && data[1]))
    return "UTF-16BE";
  return NULL;
}

static GString *decode(GBytes *bytes, GError **error) {
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  const char *encoding = wide_encoding((const guint8 *)data, size);
  g_autofree char *converted =
      encoding ? g_convert(data, size, "UTF-8", encoding, NULL, &size, NULL) : NULL;
  if (encoding && !converted) {
    hearts_store_damaged(error, _("This is not UTF-8 or UTF-16 text"));
    return NULL;
  }
  GString *text = g_string_new_len(converted ? converted : data, size);
  if (g_str_has_prefix(text->str, BYTE_ORDER_MARK))
    g_string_erase(text, 0, strlen(BYTE_ORDER_MARK));
  return text;
}

static char *trim(char *text) {
  text += strspn(text, BLANKS);
  for (size_t length = strlen(text); length && strchr(BLANKS, text[length - 1]); length--)
    text[length - 1] = '\0';
  return text;
}

/* The name in `length` bytes of `text`, in lower case, or NULL if they are not one. */
static char *parse_name(const char *text, size_t length, const char *characters) {
  g_autofree char *span = g_strndup(text, length);
  const char *name = trim(span);
  size_t size = strspn(name, characters);
  return size && size <= MAX_NAME_BYTES && !name[size] ? g_ascii_strdown(name, -1) : NULL;
}

static gboolean refuse_line(const char *line, GError **error) {
  g_autofree char *excerpt = hearts_error_excerpt(line, -1);
  /* Translators: %s is a line of a file. */
  return hearts_store_damaged(error, _("“%s” does not belong here"), excerpt);
}

static gboolean parse_group(Parser *parser, const char *line, GError **error) {
  g_clear_pointer(&parser->group, g_free);
  if (g_str_has_suffix(line, "]"))
    parser->group = parse_name(line + 1, strlen(line) - 2, GROUP_CHARACTERS);
  if (!parser->group)
    return refuse_line(line, error);
  if (g_key_file_has_group(parser->file, parser->group))
    return hearts_store_damaged(error, _("%s is listed twice"), parser->group);
  /* GKeyFile has no call that only adds a group. */
  g_key_file_set_value(parser->file, parser->group, "-", "");
  return g_key_file_remove_key(parser->file, parser->group, "-", NULL);
}

static gboolean parse_key(Parser *parser, char *line, GError **error) {
  size_t length = strcspn(line, "=");
  g_autofree char *key = line[length] ? parse_name(line, length, KEY_CHARACTERS) : NULL;
  if (!key || !parser->group)
    return refuse_line(line, error);
  if (g_key_file_has_key(parser->file, parser->group, key, NULL))
    return hearts_store_damaged(error, _("%s is listed twice"), key);
  g_key_file_set_value(parser->file, parser->group, key, trim(line + length + 1));
  return TRUE;
}

static gboolean parse_line(Parser *parser, char *line, size_t length, GError **error) {
  if (!g_utf8_validate_len(line, length, NULL))
    return hearts_store_damaged(error, _("This is not UTF-8 or UTF-16 text"));
  line[length] = '\0';
  line = trim(line);
  if (!*line || *line == '#')
    return TRUE;
  return *line == '[' ? parse_group(parser, line, error) : parse_key(parser, line, error);
}

static gboolean parse_lines(Parser *parser, GString *text, GError **error) {
  char *end = text->str + text->len;
  int number = 1;
  for (char *line = text->str, *next = NULL; line < end; line = next, number++) {
    char *stop = line;
    while (stop < end && *stop != '\n' && *stop != '\r')
      stop++;
    next = stop + (stop[0] == '\r' && stop[1] == '\n' ? 2 : stop < end);
    if (!parse_line(parser, line, stop - line, error)) {
      /* Translators: the place of a fault in a file. Its cause follows. */
      g_prefix_error(error, _("line %d: "), number);
      return FALSE;
    }
  }
  return TRUE;
}

gboolean hearts_key_file_parse(GKeyFile *file, GBytes *bytes, GError **error) {
  g_autoptr(GString) text = decode(bytes, error);
  Parser parser = {file};
  gboolean parsed = text && parse_lines(&parser, text, error);
  g_free(parser.group);
  return parsed;
}

/* In place. g_key_file_get_string() logs a warning when a value has two faults. */
static gboolean unescape(char *text) {
  char *end = text;
  for (const char *at = text; *at; at++) {
    const char *code = *at == '\\' && at[1] ? strchr(escaped, at[1]) : NULL;
    if (*at == '\\' && !code)
      return FALSE;
    *end++ = code ? plain[code - escaped] : *at;
    at += code != NULL;
  }
  *end = '\0';
  return TRUE;
}

char *hearts_key_file_get(GKeyFile *file, const char *group, const char *key, GError **error) {
  g_autofree char *value = g_key_file_get_value(file, group, key, NULL);
  if (value && unescape(value))
    return g_steal_pointer(&value);
  if (value)
    /* Translators: a section and a key of a file, such as “[rules] moon”. */
    hearts_store_damaged(error, _("[%s] %s: A backslash must be written twice"), group, key);
  else
    /* Translators: a section and a key of a file, such as “[rules] moon”. */
    hearts_store_damaged(error, _("[%s] %s is missing"), group, key);
  return NULL;
}

gboolean hearts_key_file_get_number(GKeyFile *file, const char *group, const char *key, int least,
                                    int *number, GError **error) {
  g_autofree char *text = hearts_key_file_get(file, group, key, error);
  gint64 value = 0;
  if (!text)
    return FALSE;
  if (g_ascii_string_to_signed(text, 10, least, G_MAXINT, &value, NULL)) {
    *number = value;
    return TRUE;
  }
  g_autofree char *excerpt = hearts_error_excerpt(text, -1);
  hearts_store_damaged(error, _("“%s” is not a whole number from %d to %d"), excerpt, least,
                       G_MAXINT);
  g_prefix_error(error, "[%s] %s: ", group, key);
  return FALSE;
}

void hearts_key_file_append(GString *text, const char *key, const char *value) {
  g_string_append_printf(text, "%s=", key);
  for (const char *at = value; *at; at++) {
    const char *special = strchr(plain, *at);
    gboolean inner_blank = *at == ' ' && at != value && at[1];
    if (special && !inner_blank)
      g_string_append_printf(text, "\\%c", escaped[special - plain]);
    else
      g_string_append_c(text, *at);
  }
  g_string_append_c(text, '\n');
}
