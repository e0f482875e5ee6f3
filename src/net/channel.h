/* One encrypted connection on the main context: handshake, frames, heartbeats and limits. */
#pragma once

#include "net/cipher.h"
#include "net/message.h"

#include <gio/gio.h>

enum {
  HEARTS_HEARTBEAT_MS = 5000,
  HEARTS_HANDSHAKE_BEATS = 2, /* until the first message */
  HEARTS_SILENCE_BEATS = 4,
  HEARTS_GUEST_BURST = 512, /* messages that a guest may send at once */
  HEARTS_MESSAGES_PER_SECOND = 64,
};

typedef struct HeartsChannel HeartsChannel;

/* Each may free the channel. None is called from within a function of this header. */
typedef struct {
  void (*opened)(HeartsChannel *channel, gpointer data); /* may be NULL */
  /* `message` is NULL for one that is authentic but malformed. */
  void (*heard)(HeartsChannel *channel, const HeartsMessage *message, gpointer data);
  void (*broken)(HeartsChannel *channel, HeartsBreak why, gpointer data);
} HeartsChannelHandlers;

/* The guest's end. `beat` is the time between heartbeats, in milliseconds. */
HeartsChannel *hearts_channel_call(GSocketConnection *connection, const HeartsKey *link, int beat,
                                   const HeartsChannelHandlers *handlers, gpointer data);

/* The host's end. `links` is borrowed, and read when the guest's greeting arrives. */
HeartsChannel *hearts_channel_answer(GSocketConnection *connection,
                                     const HeartsKey links[HEARTS_N_SEATS], int beat,
                                     const HeartsChannelHandlers *handlers, gpointer data);

/* Closes it. What was sent is still delivered if the system has taken it. */
void hearts_channel_free(HeartsChannel *self);

/* At the host's end, whose link opened it; until then HEARTS_NO_SEAT. */
HeartsSeat hearts_channel_get_seat(const HeartsChannel *self);

const HeartsCipher *hearts_channel_get_cipher(const HeartsChannel *self);

/* These send on a channel that has opened, and never wait. */
void hearts_channel_send_text(HeartsChannel *self, const char *text);
void hearts_channel_send(HeartsChannel *self, const HeartsMessage *message);
void hearts_channel_refuse(HeartsChannel *self, HeartsRefusal refusal);
