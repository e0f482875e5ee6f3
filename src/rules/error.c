#include "rules/error.h"

enum {
  EXCERPT_CHARACTERS = 24
};

G_DEFINE_QUARK(hearts - error - quark, hearts_error)

gboolean hearts_refuse(GError **error, HeartsError code, const char *format, ...) {
  if (error) {
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(HEARTS_ERROR, code, format, arguments));
    va_end(arguments);
  }
  return FALSE;
}

char *hearts_error_excerpt(const char *text, gssize length) {
  g_autofree char *valid = g_utf8_make_valid(text, length);
  GString *excerpt = g_string_new(NULL);
  const char *at = valid;
  for (int count = 0; *at && count < EXCERPT_CHARACTERS; count++, at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);
    g_string_append_unichar(excerpt, g_unichar_isprint(character) ? character : 0xfffd);
  }
  if (*at)
    g_string_append(excerpt, "…");
  return g_string_free(excerpt, FALSE);
}
