/* How the rules say no. Messages are whole, translated sentences. */
#pragma once

#include <glib.h>

#define HEARTS_ERROR (hearts_error_quark())
GQuark hearts_error_quark(void);

typedef enum {
  HEARTS_ERROR_SYNTAX,      /* text that does not name a card, an option or a value */
  HEARTS_ERROR_OUT_OF_TURN, /* not this seat's turn, or not the time for this */
  HEARTS_ERROR_NOT_HELD,    /* a card that the seat does not have */
  HEARTS_ERROR_ILLEGAL,     /* a card or a pass that the rules forbid */
  HEARTS_ERROR_IMPOSSIBLE,  /* no deal could have led to this */
} HeartsError;

/* Sets `error` and returns FALSE. */
gboolean hearts_refuse(GError **error, HeartsError code, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* The start of untrusted bytes as one short line of valid UTF-8, fit to quote in a message.
 * A negative `length` reads up to the NUL. */
char *hearts_error_excerpt(const char *text, gssize length);
