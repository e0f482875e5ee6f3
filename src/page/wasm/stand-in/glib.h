/* As much of GLib as the rules, the players and the guest use, over the C library of WASI. Each
 * name promises what GLib's does, for a program with one thread. */
#pragma once

#include <ctype.h>
#include <limits.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef int gboolean;
typedef int8_t gint8;
typedef int16_t gint16;
typedef int32_t gint32;
typedef int64_t gint64;
typedef uint8_t guint8, guchar;
typedef uint16_t guint16;
typedef uint32_t guint, guint32, gunichar;
typedef uint64_t guint64;
typedef size_t gsize;
typedef ptrdiff_t gssize;
typedef void *gpointer;
typedef const void *gconstpointer;
typedef char **GStrv;

#define FALSE 0
#define TRUE 1
#define G_MININT INT_MIN
#define G_MAXINT INT_MAX
#define G_MININT16 INT16_MIN
#define G_MAXINT16 INT16_MAX
#define G_MAXUINT64 UINT64_MAX

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define ABS(a) ((a) < 0 ? -(a) : (a))
#define CLAMP(x, low, high) ((x) > (high) ? (high) : (x) < (low) ? (low) : (x))
#define GUINT32_TO_BE __builtin_bswap32
#define G_N_ELEMENTS(array) (sizeof(array) / sizeof((array)[0]))
#define G_STRUCT_MEMBER_P(record, offset) ((gpointer)((guint8 *)(record) + (offset)))
#define G_STRUCT_MEMBER(type, record, offset) (*(type *)G_STRUCT_MEMBER_P(record, offset))
#define G_STATIC_ASSERT(condition) _Static_assert(condition, #condition)
#define G_ALWAYS_INLINE __attribute__((always_inline))
#define G_GNUC_PRINTF(text, first) __attribute__((format(printf, text, first)))

/* A programming error stops the module, and the page offers to load itself again. */
#define g_error(...) abort()
#define g_assert(condition) ((condition) ? (void)0 : abort())
#define g_warn_if_fail g_assert
#define g_return_if_fail g_assert
#define g_return_val_if_fail(condition, value) g_assert(condition)
#define g_return_val_if_reached(value) abort()

/* Memory */

gpointer g_realloc(gpointer memory, gsize size);
gpointer g_malloc0(gsize size);
gpointer g_aligned_alloc(gsize count, gsize size, gsize alignment);
#define g_malloc_n(count, size) g_malloc0((count) * (size))
#define g_new0(type, count) ((type *)g_malloc_n(count, sizeof(type)))
#define g_new g_new0
#define g_renew(type, memory, count) ((type *)g_realloc(memory, (count) * sizeof(type)))
#define g_memdup2(memory, size) memcpy(g_malloc0(size), memory, size)
#define g_free free
#define g_aligned_free free

static inline gpointer g_steal_pointer(gpointer variable) {
  gpointer value = *(gpointer *)variable;
  *(gpointer *)variable = NULL;
  return value;
}

static inline void g_autofree_cleanup(gpointer variable) {
  free(*(gpointer *)variable);
}

#define g_autofree __attribute__((cleanup(g_autofree_cleanup)))
#define g_auto(type) __attribute__((cleanup(g_auto_cleanup_##type))) type
#define g_autoptr(type) __attribute__((cleanup(g_autoptr_cleanup_##type))) type *
#define G_DEFINE_AUTOPTR_CLEANUP_FUNC(type, release)                                               \
  static inline void g_autoptr_cleanup_##type(type **variable) {                                   \
    if (*variable)                                                                                 \
      release(*variable);                                                                          \
  }

/* Text */

#define g_ascii_strcasecmp strcasecmp
#define g_ascii_tolower(c) ((char)tolower((guchar)(c)))
#define g_ascii_toupper(c) ((char)toupper((guchar)(c)))
#define g_ascii_xdigit_value(c) (isdigit(c) ? (c) - '0' : tolower(c) - 'a' + 10)
#define g_str_equal(one, other) (strcmp(one, other) == 0)
#define g_strlcpy strlcpy
char *g_strdup(const char *text);
char *g_strndup(const char *text, gsize length);
char *g_strdup_printf(const char *format, ...) G_GNUC_PRINTF(1, 2);
char *g_strdup_vprintf(const char *format, va_list arguments) G_GNUC_PRINTF(1, 0);
char *g_strconcat(const char *first, ...);
char *g_strjoinv(const char *separator, char **parts);
char *g_strchomp(char *text);
char **g_strsplit(const char *text, const char *separator, int most);
void g_auto_cleanup_GStrv(GStrv *parts);

typedef struct {
  char *str;
  gsize len;
} GString;

GString *g_string_new(const char *text);
char *g_string_free(GString *string, gboolean with_text);
void g_string_append_len(GString *string, const char *bytes, gssize length);
void g_string_append_printf(GString *string, const char *format, ...) G_GNUC_PRINTF(2, 3);
void g_string_append_unichar(GString *string, gunichar character);
void g_string_erase(GString *string, gssize start, gssize length);
#define g_string_append(string, text) g_string_append_len(string, text, -1)
#define g_string_append_c(string, c) g_string_append_len(string, &(char){c}, 1)
#define g_string_truncate(string, length) g_string_erase(string, length, -1)
#define g_string_free_all(string) g_string_free(string, TRUE)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GString, g_string_free_all)

gboolean g_utf8_validate(const char *text, gssize length, const char **end);
char *g_utf8_make_valid(const char *text, gssize length);
gunichar g_utf8_get_char(const char *text);
const char *g_utf8_next_char(const char *text);
int g_unichar_to_utf8(gunichar character, char *bytes);
gboolean g_unichar_isprint(gunichar character);

/* Errors. A domain is the address of its name. */

typedef const char *GQuark;
#define G_DEFINE_QUARK(name, prefix)                                                               \
  GQuark prefix##_quark(void) {                                                                    \
    return #name;                                                                                  \
  }
#define G_FILE_ERROR "file"
#define G_FILE_ERROR_INVAL 0

typedef struct {
  GQuark domain;
  int code;
  char *message;
} GError;

GError *g_error_new_valist(GQuark domain, int code, const char *format, va_list arguments)
    G_GNUC_PRINTF(3, 0);
void g_error_free(GError *error);
gboolean g_error_matches(const GError *error, GQuark domain, int code);
void g_propagate_error(GError **to, GError *error);
void g_set_error(GError **to, GQuark domain, int code, const char *format, ...) G_GNUC_PRINTF(4, 5);
void g_prefix_error(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GError, g_error_free)

/* The rest */

gboolean g_ascii_string_to_signed(const char *text, guint base, gint64 least, gint64 most,
                                  gint64 *number, GError **unset);

/* Stable, as GLib's is: the players' choices depend on that. */
void g_qsort_with_data(gpointer items, int count, gsize size,
                       int (*compare)(gconstpointer, gconstpointer, gpointer), gpointer data);

#define g_atomic_int_add(number, amount) __atomic_fetch_add(number, amount, __ATOMIC_RELAXED)

typedef gpointer GOnce;
#define G_ONCE_INIT NULL
#define g_once(once, make, data) (*(once) ? *(once) : (*(once) = (make)(data)))

typedef struct GChecksum GChecksum;
#define G_CHECKSUM_SHA256 0
GChecksum *g_checksum_new(int type);
void g_checksum_update(GChecksum *checksum, const guchar *bytes, gssize length);
void g_checksum_get_digest(GChecksum *checksum, guint8 *digest, gsize *length);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GChecksum, free)

/* It does not own its data. */
typedef struct {
  gconstpointer data;
  gsize size;
} GBytes;
#define g_bytes_get_data(bytes, length) (*(length) = (bytes)->size, (bytes)->data)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GBytes, free)
