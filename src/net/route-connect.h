/* An outgoing connection, straight to a host or to whoever a magic-wormhole relay pairs it with. */
#pragma once

#include "net/invitation.h"

#include <gio/gio.h>

enum {
  HEARTS_CONNECT_SECONDS = 10
};

/* Exactly one of `connection` and `error` is set, and both are borrowed. */
typedef void (*HeartsConnected)(GSocketConnection *connection, const GError *error, gpointer data);

/* G_IO_ERROR_TIMED_OUT means that a relay was reached and nobody came to it within `seconds`.
 * Once `cancellable` is cancelled, `done` is never called. */
void hearts_route_connect(const HeartsRoute *route, const HeartsKey *link, gboolean hosting,
                          guint seconds, GCancellable *cancellable, HeartsConnected done,
                          gpointer data);

/* Cancels and drops a cancellable, for g_clear_pointer(). */
void hearts_cancel(GCancellable *cancellable);
