/* One end of an encrypted connection, as bytes in and bytes out: the greeting, the frames, the
 * heartbeats and the limits. */
#pragma once

#include "guest/cipher.h"
#include "guest/message.h"

enum {
  HEARTS_HEARTBEAT_MS = 5000, /* one beat */
  HEARTS_HANDSHAKE_BEATS = 2, /* until the first message */
  HEARTS_SILENCE_BEATS = 4,
  HEARTS_GUEST_BURST = 512, /* messages that a guest may send at once */
  HEARTS_MESSAGES_PER_BEAT = 320,
};

typedef enum {
  HEARTS_INPUT_NONE, /* more bytes are needed, or the connection is broken */
  HEARTS_INPUT_OPENED,
  HEARTS_INPUT_MESSAGE,
  HEARTS_INPUT_MALFORMED, /* a frame from the right sender that holds no valid message */
} HeartsInput;

typedef struct {
  GString *output;    /* bytes to send: the owner removes those that it has sent */
  HeartsBreak broken; /* once set, the owner sends the output and closes the connection */
  gboolean open;      /* the handshake has succeeded */
  HeartsSeat seat;    /* at the host's end, whose link was used; until then HEARTS_NO_SEAT */
  HeartsCipher cipher;
  /* Private. */
  const HeartsKey *host_links;
  int host_version;
  HeartsKey guest_link;
  GString *input;
  gsize consumed;
  gboolean heard_message;
  int quiet_beats, allowance;
} HeartsFraming;

/* A guest's end. Its greeting is in the output. */
HeartsFraming *hearts_framing_new_for_guest(const HeartsKey *link);

/* The host's end, for a version of the protocol. `links` is borrowed, and read when the guest's
 * greeting arrives. */
HeartsFraming *hearts_framing_new_for_host(const HeartsKey links[HEARTS_MAX_SEATS], int version);

void hearts_framing_free(HeartsFraming *self);

/* Adds received bytes, cut anywhere. Then call hearts_framing_next() until it gives NONE. */
void hearts_framing_receive(HeartsFraming *self, const void *bytes, gsize size);
HeartsInput hearts_framing_next(HeartsFraming *self, HeartsMessage *message);

/* A beat has passed: sends a heartbeat, or breaks if the other side has been silent too long. */
void hearts_framing_beat(HeartsFraming *self);

/* Each adds one frame to the output of an open connection. */
void hearts_framing_send_text(HeartsFraming *self, const char *text);
void hearts_framing_send(HeartsFraming *self, const HeartsMessage *message);
void hearts_framing_refuse(HeartsFraming *self, HeartsRefusal refusal);
