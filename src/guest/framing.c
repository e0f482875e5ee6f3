#include "guest/framing.h"

#include <sodium.h>

enum {
  LENGTH_SIZE = 2,
  MAX_SEALED = HEARTS_MAX_MESSAGE + HEARTS_SEAL_SIZE,
  MAX_UNSENT = 8 << 20,
};

/* The host may have a game's whole history to send at once. */
static int burst(const HeartsFraming *self) {
  return HEARTS_GUEST_BURST + (self->host_links ? 0 : HEARTS_MAX_EVENTS);
}

static HeartsFraming *new_framing(const HeartsKey *host_links) {
  hearts_crypto_init();
  HeartsFraming *self = g_new(HeartsFraming, 1);
  *self = (HeartsFraming){g_string_new(NULL), .seat = HEARTS_NO_SEAT, .host_links = host_links,
                          .input = g_string_new(NULL)};
  self->allowance = burst(self);
  return self;
}

static void send_greeting(HeartsFraming *self) {
  g_string_append_len(self->output, (const char *)&self->cipher.greeting, sizeof(HeartsGreeting));
}

HeartsFraming *hearts_framing_new_for_guest(const HeartsKey *link) {
  HeartsFraming *self = new_framing(NULL);
  self->guest_link = *link;
  hearts_cipher_greet(&self->cipher, link);
  send_greeting(self);
  return self;
}

HeartsFraming *hearts_framing_new_for_host(const HeartsKey links[HEARTS_MAX_SEATS], int version) {
  HeartsFraming *self = new_framing(links);
  self->host_version = version;
  return self;
}

void hearts_framing_free(HeartsFraming *self) {
  g_string_free(self->input, TRUE);
  g_string_free(self->output, TRUE);
  sodium_memzero(self, sizeof *self);
  g_free(self);
}

void hearts_framing_send_text(HeartsFraming *self, const char *text) {
  gsize size = strlen(text) + HEARTS_SEAL_SIZE;
  g_return_if_fail(self->open && size <= 0xffff);
  g_autofree guint8 *frame = g_new(guint8, LENGTH_SIZE + size);
  frame[0] = size >> 8;
  frame[1] = size & 0xff;
  hearts_cipher_seal(&self->cipher, text, strlen(text), frame + LENGTH_SIZE);
  g_string_append_len(self->output, (const char *)frame, (gssize)(LENGTH_SIZE + size));
}

void hearts_framing_send(HeartsFraming *self, const HeartsMessage *message) {
  g_autofree char *text = hearts_message_format(message);
  hearts_framing_send_text(self, text);
}

void hearts_framing_refuse(HeartsFraming *self, HeartsRefusal refusal) {
  hearts_framing_send(self, &(HeartsMessage){HEARTS_MESSAGE_REFUSED, .refusal = refusal});
}

void hearts_framing_receive(HeartsFraming *self, const void *bytes, gsize size) {
  g_string_erase(self->input, 0, (gssize)self->consumed);
  self->consumed = 0;
  if (!self->broken)
    g_string_append_len(self->input, bytes, (gssize)size);
}

static const guint8 *unread(const HeartsFraming *self, gsize wanted) {
  gboolean there = self->input->len - self->consumed >= wanted;
  return there ? (const guint8 *)self->input->str + self->consumed : NULL;
}

static HeartsInput take_greeting(HeartsFraming *self) {
  HeartsGreeting heard;
  const guint8 *bytes = unread(self, sizeof heard);
  if (!bytes)
    return HEARTS_INPUT_NONE;
  memcpy(&heard, bytes, sizeof heard);
  self->consumed += sizeof heard;
  self->broken = self->host_links ? hearts_cipher_answer(&self->cipher, self->host_links,
                                                         self->host_version, &heard, &self->seat)
                                  : hearts_cipher_finish(&self->cipher, &self->guest_link, &heard);
  if (self->host_links && self->broken != HEARTS_BREAK_STRANGER)
    send_greeting(self);
  self->open = !self->broken;
  return self->open ? HEARTS_INPUT_OPENED : HEARTS_INPUT_NONE;
}

static int break_off(HeartsFraming *self, HeartsBreak why, HeartsRefusal refusal) {
  hearts_framing_refuse(self, refusal);
  self->broken = why;
  return -1;
}

/* Opens the next frame into `text` and returns its length, or -1 if there is none. */
static int take_frame(HeartsFraming *self, char text[HEARTS_MAX_MESSAGE]) {
  const guint8 *frame = unread(self, LENGTH_SIZE);
  if (!frame)
    return -1;
  int size = frame[0] << 8 | frame[1];
  if (size < HEARTS_SEAL_SIZE || size > MAX_SEALED)
    return break_off(self, HEARTS_BREAK_GARBLED, HEARTS_REFUSAL_MALFORMED);
  if (!unread(self, LENGTH_SIZE + size))
    return -1;
  if (!hearts_cipher_open(&self->cipher, frame + LENGTH_SIZE, size, text))
    return break_off(self, HEARTS_BREAK_GARBLED, HEARTS_REFUSAL_MALFORMED);
  if (--self->allowance < 0)
    return break_off(self, HEARTS_BREAK_TOO_FAST, HEARTS_REFUSAL_TOO_FAST);
  self->consumed += LENGTH_SIZE + size;
  return size - HEARTS_SEAL_SIZE;
}

HeartsInput hearts_framing_next(HeartsFraming *self, HeartsMessage *message) {
  if (self->broken)
    return HEARTS_INPUT_NONE;
  if (!self->open)
    return take_greeting(self);
  char text[HEARTS_MAX_MESSAGE];
  for (int length; (length = take_frame(self, text)) >= 0;) {
    /* Heartbeats alone do not keep a new connection alive. */
    self->heard_message |= length > 0;
    if (self->heard_message)
      self->quiet_beats = 0;
    if (length)
      return hearts_message_parse(message, text, length) ? HEARTS_INPUT_MESSAGE
                                                         : HEARTS_INPUT_MALFORMED;
  }
  return HEARTS_INPUT_NONE;
}

/* Counts beats, not time, so that a pause of this program is not blamed on the other. */
void hearts_framing_beat(HeartsFraming *self) {
  if (self->broken)
    return;
  int limit = self->heard_message ? HEARTS_SILENCE_BEATS : HEARTS_HANDSHAKE_BEATS;
  self->allowance = MIN(self->allowance + HEARTS_MESSAGES_PER_BEAT, burst(self));
  if (++self->quiet_beats >= limit || self->output->len > MAX_UNSENT)
    self->broken = HEARTS_BREAK_SILENT;
  else if (self->open)
    hearts_framing_send_text(self, "");
}
