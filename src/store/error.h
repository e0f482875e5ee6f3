/* Why a file cannot be used. Failures of the system itself are G_FILE_ERRORs. */
#pragma once

#include <glib.h>

#define HEARTS_STORE_ERROR (hearts_store_error_quark())
GQuark hearts_store_error_quark(void);

typedef enum {
  HEARTS_STORE_ERROR_DAMAGED, /* not what it should be; the message gives the place and the cause */
  HEARTS_STORE_ERROR_NEWER,   /* in a format that a later version brought */
  HEARTS_STORE_ERROR_STALE,   /* changed by another copy of the program since this one read it */
} HeartsStoreError;

/* Sets `error` to HEARTS_STORE_ERROR_DAMAGED and returns FALSE. */
gboolean hearts_store_damaged(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Whether `error`, which may be NULL, has this code. */
static inline gboolean hearts_store_error_is(const GError *error, HeartsStoreError code) {
  return g_error_matches(error, HEARTS_STORE_ERROR, (int)code);
}
