#include "config.h"

#include "store/key-file.h"

#include "rules/error.h"
#include "store/text.h"

#include <glib/gi18n.h>

#define KEY_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-"
#define GROUP_CHARACTERS KEY_CHARACTERS " "

enum {
  MAX_NAME_BYTES = 64
};

/* The text for GKeyFile, as far as it has been prepared. */
typedef struct {
  GString *text;
  GHashTable *groups, *keys; /* the names so far; keys only of the latest group */
} Prepared;

/* Adds the first `length` bytes of `text` to `names`, in lower case, and returns that name. */
static const char *add_name(GHashTable *names, const char *line, const char *text, size_t length,
                            const char *characters, GError **error) {
  g_autofree char *name = g_strstrip(g_ascii_strdown(text, length));
  if (!*name || strlen(name) > MAX_NAME_BYTES || name[strspn(name, characters)])
    hearts_text_refuse_line(line, error);
  else if (g_hash_table_contains(names, name))
    hearts_store_damaged(error, _("%s is listed twice"), name);
  else if (g_hash_table_add(names, name))
    return g_steal_pointer(&name);
  return NULL;
}

static gboolean prepare_group(Prepared *prepared, const char *line, GError **error) {
  const char *name =
      add_name(prepared->groups, line, line + 1, strlen(line) - 2, GROUP_CHARACTERS, error);
  if (name)
    g_string_append_printf(prepared->text, "[%s]\n", name);
  g_hash_table_remove_all(prepared->keys);
  return name != NULL;
}

/* A value goes in quotes, which hearts_key_file_get() takes off. Without them GKeyFile would drop a
 * form feed at its start, and could log a warning about a backslash at its end. */
static gboolean prepare_key(Prepared *prepared, const char *line, GError **error) {
  const char *equals = strchr(line, '=');
  if (!equals || !prepared->text->len)
    return hearts_text_refuse_line(line, error);
  const char *name = add_name(prepared->keys, line, line, equals - line, KEY_CHARACTERS, error);
  const char *value = equals + 1 + strspn(equals + 1, " \t");
  if (name)
    g_string_append_printf(prepared->text, "%s=\"%s\"\n", name, value);
  return name != NULL;
}

static gboolean prepare_line(char *line, gpointer prepared, GError **error) {
  g_strchug(line);
  return *line == '[' && g_str_has_suffix(line, "]") ? prepare_group(prepared, line, error)
                                                     : prepare_key(prepared, line, error);
}

gboolean hearts_key_file_parse(GKeyFile *file, GBytes *bytes, GError **error) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GHashTable) groups = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  gboolean whole =
      hearts_text_read_lines(bytes, prepare_line, &(Prepared){text, groups, keys}, error);
  return g_key_file_load_from_data(file, text->str, text->len, G_KEY_FILE_NONE,
                                   whole ? error : NULL) &&
         whole;
}

char *hearts_key_file_get(GKeyFile *file, const char *group, const char *key, GError **error) {
  g_autoptr(GError) fault = NULL;
  g_autofree char *quoted = g_key_file_get_string(file, group, key, &fault);
  if (!fault)
    return g_strndup(quoted + 1, strlen(quoted) - 2);
  if (g_key_file_has_key(file, group, key, NULL))
    /* Translators: a section and a key of a file, such as “[rules] moon”. */
    hearts_store_damaged(error, _("[%s] %s: A backslash must be written twice"), group, key);
  else
    /* Translators: a section and a key of a file, such as “[rules] moon”. */
    hearts_store_damaged(error, _("[%s] %s is missing"), group, key);
  return NULL;
}

char *hearts_key_file_get_or(GKeyFile *file, const char *group, const char *key,
                             const char *fallback, GError **error) {
  return g_key_file_has_key(file, group, key, NULL) ? hearts_key_file_get(file, group, key, error)
                                                    : g_strdup(fallback);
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

void hearts_key_file_set(GKeyFile *file, const char *group, const char *key, const char *value) {
  g_key_file_set_string(file, group, key, value);
  /* GKeyFile leaves a blank at the end unescaped, and there our reader would drop it. */
  g_autofree char *escaped = g_key_file_get_value(file, group, key, NULL);
  gboolean space = g_str_has_suffix(escaped, " ");
  if (space || g_str_has_suffix(escaped, "\t")) {
    escaped[strlen(escaped) - 1] = '\\';
    g_autofree char *whole = g_strconcat(escaped, space ? "s" : "t", NULL);
    g_key_file_set_value(file, group, key, whole);
  }
}
