/* Sorts the connections to the host's port by their first bytes: a game's greeting goes to the
 * host, an HTTP request to the web server, and anything else is closed. */
#pragma once

#include <gio/gio.h>

enum {
  HEARTS_MAX_SILENT = 64, /* connections that have yet to send their first bytes */
};

/* A guest's stream, directly or through a WebSocket, from which nothing has been read. */
typedef void (*HeartsArrivedFunc)(GSocketConnection *stream, gpointer data);

typedef struct HeartsProtocolSwitch HeartsProtocolSwitch;

/* A connection may stay silent for HEARTS_HANDSHAKE_BEATS of `beat` milliseconds. */
HeartsProtocolSwitch *hearts_protocol_switch_new(int beat, HeartsArrivedFunc arrived,
                                                 gpointer data);

/* Closes the connections that are still silent, and those of the web server. */
void hearts_protocol_switch_free(HeartsProtocolSwitch *self);

/* Takes a reference to a connection that has just been accepted. */
void hearts_protocol_switch_take(HeartsProtocolSwitch *self, GSocketConnection *connection);

/* Whether browsers are served: the program may have been built without the page. */
gboolean hearts_protocol_switch_has_page(const HeartsProtocolSwitch *self);
