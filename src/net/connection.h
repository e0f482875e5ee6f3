/* One encrypted connection on the main context: handshake, frames, heartbeats and limits. */
#pragma once

#include "guest/cipher.h"
#include "guest/message.h"

#include <gio/gio.h>

enum {
  HEARTS_HEARTBEAT_MS = 5000,
  HEARTS_HANDSHAKE_BEATS = 2, /* until the first message */
  HEARTS_SILENCE_BEATS = 4,
  HEARTS_GUEST_BURST = 512, /* messages that a guest may send at once */
  HEARTS_MESSAGES_PER_SECOND = 64,
};

typedef struct HeartsConnection HeartsConnection;

/* Each may free the channel. None is called from within a function of this header. */
typedef struct {
  void (*opened)(HeartsConnection *connection, gpointer data); /* may be NULL */
  /* `message` is NULL for one that is authentic but malformed. */
  void (*heard)(HeartsConnection *connection, const HeartsMessage *message, gpointer data);
  void (*broken)(HeartsConnection *connection, HeartsBreak why, gpointer data);
} HeartsConnectionHandlers;

/* The guest's end. `beat` is the time between heartbeats, in milliseconds. */
HeartsConnection *hearts_connection_call(GSocketConnection *stream, const HeartsKey *link, int beat,
                                         const HeartsConnectionHandlers *handlers, gpointer data);

/* The host's end. `links` is borrowed, and read when the guest's greeting arrives. */
HeartsConnection *hearts_connection_answer(GSocketConnection *stream,
                                           const HeartsKey links[HEARTS_N_SEATS], int beat,
                                           const HeartsConnectionHandlers *handlers, gpointer data);

/* Closes it. What was sent is still delivered if the system has taken it. */
void hearts_connection_free(HeartsConnection *self);

/* At the host's end, whose link opened it; until then HEARTS_NO_SEAT. */
HeartsSeat hearts_connection_get_seat(const HeartsConnection *self);

const HeartsCipher *hearts_connection_get_cipher(const HeartsConnection *self);

/* These send on a channel that has opened, and never wait. */
void hearts_connection_send_text(HeartsConnection *self, const char *text);
void hearts_connection_send(HeartsConnection *self, const HeartsMessage *message);
void hearts_connection_refuse(HeartsConnection *self, HeartsRefusal refusal);
