#include "net/connection.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sodium.h>

enum {
  LENGTH_SIZE = 2,
  MAX_SEALED = HEARTS_MAX_MESSAGE + HEARTS_SEAL_SIZE,
  MAX_UNSENT = 8 << 20,
  TICKS_PER_BEAT = 2,
};

/* A counted box, so that a handler may free the channel that called it. */
struct HeartsConnection {
  GSocketConnection *stream;
  GSocket *socket; /* NULL once closed */
  const HeartsConnectionHandlers *handlers;
  gpointer data;
  const HeartsKey *links; /* the host's */
  HeartsKey link;         /* a guest's */
  HeartsSeat seat;
  HeartsCipher cipher;
  gboolean open;
  gboolean spoken; /* the other side has sent a message */
  GByteArray *in, *out;
  guint reader, writer, ticker;
  int ticks, quiet_ticks;
  double allowance;
  gint64 allowance_time;
};

static guint watch(HeartsConnection *self, GIOCondition condition, GSocketSourceFunc func) {
  g_autoptr(GSource) source = g_socket_create_source(self->socket, condition, NULL);
  g_source_set_callback(source, G_SOURCE_FUNC(func), self, NULL);
  return g_source_attach(source, NULL);
}

static void shut(HeartsConnection *self) {
  g_clear_handle_id(&self->reader, g_source_remove);
  g_clear_handle_id(&self->writer, g_source_remove);
  g_clear_handle_id(&self->ticker, g_source_remove);
  if (self->socket)
    g_socket_close(g_steal_pointer(&self->socket), NULL);
  g_clear_object(&self->stream);
}

static void clear(gpointer data) {
  HeartsConnection *self = data;
  g_byte_array_unref(self->in);
  g_byte_array_unref(self->out);
  sodium_memzero(self, sizeof *self);
}

void hearts_connection_free(HeartsConnection *self) {
  shut(self);
  g_rc_box_release_full(self, clear);
}

static void give_up(HeartsConnection *self, HeartsBreak why) {
  if (self->open && (why == HEARTS_BREAK_GARBLED || why == HEARTS_BREAK_TOO_FAST))
    hearts_connection_refuse(self, why == HEARTS_BREAK_GARBLED ? HEARTS_REFUSAL_MALFORMED
                                                               : HEARTS_REFUSAL_TOO_FAST);
  shut(self);
  self->handlers->broken(self, why, self->data);
}

/* A failure is left for the reader to find, after the last words of the other side. */
static void write_some(HeartsConnection *self) {
  g_autoptr(GError) error = NULL;
  gssize count =
      g_socket_send(self->socket, (const char *)self->out->data, self->out->len, NULL, &error);
  if (count > 0)
    g_byte_array_remove_range(self->out, 0, count);
  else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
    g_byte_array_set_size(self->out, 0);
}

static gboolean on_writable(GSocket *socket, GIOCondition condition, gpointer data) {
  HeartsConnection *self = data;
  write_some(self);
  if (!self->out->len)
    self->writer = 0;
  return self->out->len > 0;
}

static void put(HeartsConnection *self, const void *bytes, gsize size) {
  if (!self->socket)
    return;
  g_byte_array_append(self->out, bytes, size);
  if (!self->writer)
    write_some(self);
  if (self->out->len && !self->writer)
    self->writer = watch(self, G_IO_OUT, on_writable);
}

void hearts_connection_send_text(HeartsConnection *self, const char *text) {
  gsize size = strlen(text) + HEARTS_SEAL_SIZE;
  g_return_if_fail(self->open && size <= G_MAXUINT16);
  g_autofree guint8 *frame = g_malloc(LENGTH_SIZE + size);
  frame[0] = size >> 8;
  frame[1] = size & 0xff;
  hearts_cipher_seal(&self->cipher, text, strlen(text), frame + LENGTH_SIZE);
  put(self, frame, LENGTH_SIZE + size);
}

void hearts_connection_send(HeartsConnection *self, const HeartsMessage *message) {
  g_autofree char *text = hearts_message_format(message);
  hearts_connection_send_text(self, text);
}

void hearts_connection_refuse(HeartsConnection *self, HeartsRefusal refusal) {
  hearts_connection_send(self, &(HeartsMessage){HEARTS_MESSAGE_REFUSED, .refusal = refusal});
}

static HeartsBreak take_greeting(HeartsConnection *self) {
  HeartsGreeting heard;
  memcpy(&heard, self->in->data, sizeof heard);
  g_byte_array_remove_range(self->in, 0, sizeof heard);
  HeartsBreak why = self->links
                        ? hearts_cipher_answer(&self->cipher, self->links, &heard, &self->seat)
                        : hearts_cipher_finish(&self->cipher, &self->link, &heard);
  if (self->links && why != HEARTS_BREAK_STRANGER)
    put(self, &self->cipher.greeting, sizeof self->cipher.greeting);
  self->open = !why;
  if (self->open && self->handlers->opened)
    self->handlers->opened(self, self->data);
  return why;
}

/* The host may have a table's whole history to tell at once. */
static double burst(const HeartsConnection *self) {
  return HEARTS_GUEST_BURST + (self->links ? 0 : HEARTS_MAX_EVENTS);
}

static gboolean spend_allowance(HeartsConnection *self) {
  gint64 now = g_get_monotonic_time();
  double earned = (double)(now - self->allowance_time) * HEARTS_MESSAGES_PER_SECOND / 1e6;
  self->allowance = MIN(self->allowance + earned, burst(self)) - 1;
  self->allowance_time = now;
  return self->allowance >= 0;
}

static HeartsBreak take_frame(HeartsConnection *self, guint size) {
  char text[HEARTS_MAX_MESSAGE];
  if (!hearts_cipher_open(&self->cipher, self->in->data + LENGTH_SIZE, size, text))
    return HEARTS_BREAK_GARBLED;
  if (!spend_allowance(self))
    return HEARTS_BREAK_TOO_FAST;
  g_byte_array_remove_range(self->in, 0, LENGTH_SIZE + size);
  self->quiet_ticks = 0;
  if (size > HEARTS_SEAL_SIZE) {
    HeartsMessage message;
    gboolean valid = hearts_message_parse(&message, text, size - HEARTS_SEAL_SIZE);
    self->spoken = TRUE;
    self->handlers->heard(self, valid ? &message : NULL, self->data);
  }
  return HEARTS_BREAK_NONE;
}

static HeartsBreak take_input(HeartsConnection *self) {
  HeartsBreak why = HEARTS_BREAK_NONE;
  if (!self->open && self->in->len >= sizeof(HeartsGreeting))
    why = take_greeting(self);
  while (!why && self->socket && self->open && self->in->len >= LENGTH_SIZE) {
    guint size = self->in->data[0] << 8 | self->in->data[1];
    if (size < HEARTS_SEAL_SIZE || size > MAX_SEALED)
      return HEARTS_BREAK_GARBLED;
    if (self->in->len < LENGTH_SIZE + size)
      break;
    why = take_frame(self, size);
  }
  return why;
}

static gboolean on_readable(GSocket *socket, GIOCondition condition, gpointer data) {
  g_autoptr(GError) error = NULL;
  guint8 bytes[4096];
  gssize count = g_socket_receive(socket, (char *)bytes, sizeof bytes, NULL, &error);
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
    return G_SOURCE_CONTINUE;

  HeartsConnection *self = g_rc_box_acquire(data);
  g_byte_array_append(self->in, bytes, MAX(count, 0));
  HeartsBreak why = count > 0 ? take_input(self) : HEARTS_BREAK_CLOSED;
  if (why)
    give_up(self, why);
  g_rc_box_release_full(self, clear);
  return G_SOURCE_CONTINUE;
}

/* Counts ticks, not time, so that a pause of this program is not blamed on the other. */
static gboolean on_tick(gpointer data) {
  HeartsConnection *self = data;
  self->ticks++;
  gboolean late = self->spoken ? ++self->quiet_ticks >= HEARTS_SILENCE_BEATS * TICKS_PER_BEAT
                               : self->ticks >= HEARTS_HANDSHAKE_BEATS * TICKS_PER_BEAT;
  if (late || self->out->len > MAX_UNSENT)
    give_up(self, HEARTS_BREAK_SILENT);
  else if (self->open && self->ticks % TICKS_PER_BEAT == 0)
    hearts_connection_send_text(self, "");
  return G_SOURCE_CONTINUE;
}

HeartsConnection *hearts_connection_answer(GSocketConnection *stream,
                                           const HeartsKey links[HEARTS_N_SEATS], int beat,
                                           const HeartsConnectionHandlers *handlers,
                                           gpointer data) {
  HeartsConnection *self = g_rc_box_new0(HeartsConnection);
  *self = (HeartsConnection){
      g_object_ref(stream),  g_socket_connection_get_socket(stream), handlers, data, links,
      .seat = HEARTS_NO_SEAT};
  self->in = g_byte_array_new();
  self->out = g_byte_array_new();
  self->allowance = burst(self);
  g_socket_set_blocking(self->socket, FALSE);
  g_socket_set_timeout(self->socket, 0);
  g_socket_set_option(self->socket, IPPROTO_TCP, TCP_NODELAY, 1, NULL);
  self->reader = watch(self, G_IO_IN, on_readable);
  self->ticker = g_timeout_add(beat / TICKS_PER_BEAT, on_tick, self);
  return self;
}

HeartsConnection *hearts_connection_call(GSocketConnection *stream, const HeartsKey *link, int beat,
                                         const HeartsConnectionHandlers *handlers, gpointer data) {
  HeartsConnection *self = hearts_connection_answer(stream, NULL, beat, handlers, data);
  self->link = *link;
  hearts_cipher_greet(&self->cipher, link);
  put(self, &self->cipher.greeting, sizeof self->cipher.greeting);
  return self;
}

HeartsSeat hearts_connection_get_seat(const HeartsConnection *self) {
  return self->seat;
}

const HeartsCipher *hearts_connection_get_cipher(const HeartsConnection *self) {
  return &self->cipher;
}
