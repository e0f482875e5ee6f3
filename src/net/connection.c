#include "net/connection.h"

#include "net/socket-pump.h"

/* A counted box, so that a handler may free the connection that called it. */
struct HeartsConnection {
  HeartsFraming *framing;
  HeartsSocketPump *pump; /* NULL once closed */
  const HeartsConnectionHandlers *handlers;
  gpointer data;
};

static void clear(gpointer self) {
  hearts_framing_free(((HeartsConnection *)self)->framing);
}

void hearts_connection_free(HeartsConnection *self) {
  g_clear_pointer(&self->pump, hearts_socket_pump_free);
  g_rc_box_release_full(self, clear);
}

static void flush(HeartsConnection *self) {
  if (self->pump)
    hearts_socket_pump_flush(self->pump);
}

static void flush_or_close(HeartsConnection *self, HeartsBreak why) {
  flush(self);
  if (why && self->pump) {
    g_clear_pointer(&self->pump, hearts_socket_pump_free);
    self->handlers->broken(self, why, self->data);
  }
}

static void on_received(const guint8 *bytes, gsize size, gpointer data) {
  HeartsConnection *self = g_rc_box_acquire(data);
  HeartsMessage message;
  hearts_framing_receive(self->framing, bytes, size);
  for (HeartsInput input; self->pump && (input = hearts_framing_next(self->framing, &message));) {
    if (input != HEARTS_INPUT_OPENED)
      self->handlers->heard(self, input == HEARTS_INPUT_MESSAGE ? &message : NULL, self->data);
    else if (self->handlers->opened)
      self->handlers->opened(self, self->data);
  }
  flush_or_close(self, size ? self->framing->broken : HEARTS_BREAK_CLOSED);
  g_rc_box_release_full(self, clear);
}

static void on_beat(gpointer data) {
  HeartsConnection *self = data;
  hearts_framing_beat(self->framing);
  flush_or_close(self, self->framing->broken);
}

HeartsConnection *hearts_connection_new(GSocketConnection *stream, HeartsFraming *framing, int beat,
                                        const HeartsConnectionHandlers *handlers, gpointer data) {
  static const HeartsSocketPumpHandlers pump_handlers = {on_received, on_beat};
  HeartsConnection *self = g_rc_box_new0(HeartsConnection);
  *self = (HeartsConnection){framing, NULL, handlers, data};
  self->pump = hearts_socket_pump_new(stream, framing->output, beat, &pump_handlers, self);
  return self;
}

void hearts_connection_send_text(HeartsConnection *self, const char *text) {
  hearts_framing_send_text(self->framing, text);
  flush(self);
}

void hearts_connection_send(HeartsConnection *self, const HeartsMessage *message) {
  hearts_framing_send(self->framing, message);
  flush(self);
}

void hearts_connection_refuse(HeartsConnection *self, HeartsRefusal refusal) {
  hearts_framing_refuse(self->framing, refusal);
  flush(self);
}

HeartsSeat hearts_connection_get_seat(const HeartsConnection *self) {
  return self->framing->seat;
}

const HeartsCipher *hearts_connection_get_cipher(const HeartsConnection *self) {
  return &self->framing->cipher;
}
