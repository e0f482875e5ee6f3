#include "store/error.h"

G_DEFINE_QUARK(hearts - store - error - quark, hearts_store_error)

gboolean hearts_store_damaged(GError **error, const char *format, ...) {
  va_list causes;
  va_start(causes, format);
  g_autofree char *message = g_strdup_vprintf(format, causes);
  va_end(causes);
  g_set_error_literal(error, HEARTS_STORE_ERROR, HEARTS_STORE_ERROR_DAMAGED, message);
  return FALSE;
}
