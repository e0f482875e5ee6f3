/* Memory, errors, sorting and checksums. */
#include <glib.h>
#include <sodium.h>

static gpointer allocated(gpointer memory) {
  g_assert(memory);
  return memory;
}

gpointer g_realloc(gpointer memory, gsize size) {
  return allocated(realloc(memory, MAX(size, 1)));
}

gpointer g_malloc0(gsize size) {
  return allocated(calloc(1, MAX(size, 1)));
}

gpointer g_aligned_alloc(gsize count, gsize size, gsize alignment) {
  return allocated(aligned_alloc(alignment, count * size));
}

GError *g_error_new_valist(GQuark domain, int code, const char *format, va_list arguments) {
  GError error = {domain, code, g_strdup_vprintf(format, arguments)};
  return g_memdup2(&error, sizeof error);
}

void g_error_free(GError *error) {
  free(error->message);
  free(error);
}

gboolean g_error_matches(const GError *error, GQuark domain, int code) {
  return error && error->domain == domain && error->code == code;
}

void g_propagate_error(GError **to, GError *error) {
  if (to && !*to)
    *to = error;
  else
    g_error_free(error);
}

void g_set_error(GError **to, GQuark domain, int code, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(to, g_error_new_valist(domain, code, format, arguments));
  va_end(arguments);
}

void g_prefix_error(GError **error, const char *format, ...) {
  if (!error || !*error)
    return;
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *prefix = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *message = (*error)->message;
  (*error)->message = g_strconcat(prefix, message, NULL);
}

/* An insertion sort. */
void g_qsort_with_data(gpointer items, int count, gsize size,
                       int (*compare)(gconstpointer, gconstpointer, gpointer), gpointer data) {
  char *first = items;
  g_autofree char *item = g_malloc0(size);
  for (int i = 1; i < count; i++) {
    char *place = first + i * size;
    memcpy(item, place, size);
    for (; place > first && compare(place - size, item, data) > 0; place -= size)
      memcpy(place, place - size, size);
    memcpy(place, item, size);
  }
}

struct GChecksum {
  crypto_hash_sha256_state state;
};

GChecksum *g_checksum_new(int type) {
  GChecksum *checksum = g_new(GChecksum, 1);
  crypto_hash_sha256_init(&checksum->state);
  return checksum;
}

void g_checksum_update(GChecksum *checksum, const guchar *bytes, gssize length) {
  crypto_hash_sha256_update(&checksum->state, bytes, length);
}

void g_checksum_get_digest(GChecksum *checksum, guint8 *digest, gsize *length) {
  crypto_hash_sha256_final(&checksum->state, digest);
  *length = crypto_hash_sha256_BYTES;
}
