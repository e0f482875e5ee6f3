/* An outgoing connection, straight to a host or to whoever a magic-wormhole relay pairs it with. */
#pragma once

#include "net/invitation.h"

#include <gio/gio.h>

/* Exactly one of `connection` and `error` is set, and both are borrowed. */
typedef void (*HeartsConnected)(GSocketConnection *connection, const GError *error, gpointer data);

/* Each step may take `seconds`. Once `cancellable` is cancelled, `done` is never called. */
void hearts_connect(const HeartsRoute *route, const HeartsKey *link, gboolean hosting,
                    guint seconds, GCancellable *cancellable, HeartsConnected done, gpointer data);

/* Cancels and drops a cancellable, for g_clear_pointer(). */
void hearts_cancel(GCancellable *cancellable);
