/* Messages over one socket, as the host sees a guest: guest/framing.h on the main context. */
#pragma once

#include "guest/framing.h"

#include <gio/gio.h>

typedef struct HeartsConnection HeartsConnection;

/* Each may free the connection. None is called from within a function of this header. */
typedef struct {
  void (*opened)(HeartsConnection *connection, gpointer data); /* may be NULL */
  /* `message` is NULL for one that is authentic but malformed. */
  void (*heard)(HeartsConnection *connection, const HeartsMessage *message, gpointer data);
  void (*broken)(HeartsConnection *connection, HeartsBreak why, gpointer data);
} HeartsConnectionHandlers;

/* Takes over `framing`. `beat` is the time between heartbeats, in milliseconds. */
HeartsConnection *hearts_connection_new(GSocketConnection *stream, HeartsFraming *framing, int beat,
                                        const HeartsConnectionHandlers *handlers, gpointer data);

/* Closes it. What was sent is still delivered if the system has taken it. */
void hearts_connection_free(HeartsConnection *self);

/* At the host's end, whose link opened it; until then HEARTS_NO_SEAT. */
HeartsSeat hearts_connection_get_seat(const HeartsConnection *self);

const HeartsCipher *hearts_connection_get_cipher(const HeartsConnection *self);

/* These send on a connection that has opened, and never wait. */
void hearts_connection_send_text(HeartsConnection *self, const char *text);
void hearts_connection_send(HeartsConnection *self, const HeartsMessage *message);
void hearts_connection_refuse(HeartsConnection *self, HeartsRefusal refusal);
