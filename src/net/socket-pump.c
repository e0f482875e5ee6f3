#include "net/socket-pump.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

struct HeartsSocketPump {
  GSocketConnection *stream;
  GSocket *socket;
  GString *output;
  const HeartsSocketPumpHandlers *handlers;
  gpointer data;
  guint reader, writer, timer;
};

static guint watch(HeartsSocketPump *self, GIOCondition condition, GSocketSourceFunc func) {
  g_autoptr(GSource) source = g_socket_create_source(self->socket, condition, NULL);
  g_source_set_callback(source, G_SOURCE_FUNC(func), self, NULL);
  return g_source_attach(source, NULL);
}

/* A failure is left for the reader to find, after it has read all that the other side sent. */
static void write_some(HeartsSocketPump *self) {
  g_autoptr(GError) error = NULL;
  if (!self->output->len)
    return;
  gssize count = g_socket_send(self->socket, self->output->str, self->output->len, NULL, &error);
  if (count > 0)
    g_string_erase(self->output, 0, count);
  else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
    g_string_truncate(self->output, 0);
}

static gboolean on_writable(GSocket *socket, GIOCondition condition, gpointer data) {
  HeartsSocketPump *self = data;
  write_some(self);
  if (!self->output->len)
    self->writer = 0;
  return self->output->len > 0;
}

void hearts_socket_pump_flush(HeartsSocketPump *self) {
  if (!self->writer)
    write_some(self);
  if (self->output->len && !self->writer)
    self->writer = watch(self, G_IO_OUT, on_writable);
}

static gboolean on_readable(GSocket *socket, GIOCondition condition, gpointer data) {
  HeartsSocketPump *self = data;
  g_autoptr(GError) error = NULL;
  guint8 bytes[4096];
  gssize count = g_socket_receive(socket, (char *)bytes, sizeof bytes, NULL, &error);
  if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
    self->handlers->received(bytes, MAX(count, 0), self->data);
  return G_SOURCE_CONTINUE;
}

static gboolean on_beat(gpointer data) {
  HeartsSocketPump *self = data;
  self->handlers->beat(self->data);
  return G_SOURCE_CONTINUE;
}

HeartsSocketPump *hearts_socket_pump_new(GSocketConnection *stream, GString *output, int beat,
                                         const HeartsSocketPumpHandlers *handlers, gpointer data) {
  HeartsSocketPump *self = g_new(HeartsSocketPump, 1);
  *self = (HeartsSocketPump){g_object_ref(stream), g_socket_connection_get_socket(stream), output,
                             handlers, data};
  g_socket_set_blocking(self->socket, FALSE);
  g_socket_set_timeout(self->socket, 0);
  g_socket_set_option(self->socket, IPPROTO_TCP, TCP_NODELAY, 1, NULL);
  self->reader = watch(self, G_IO_IN, on_readable);
  self->timer = g_timeout_add(beat, on_beat, self);
  hearts_socket_pump_flush(self);
  return self;
}

void hearts_socket_pump_free(HeartsSocketPump *self) {
  write_some(self);
  g_clear_handle_id(&self->reader, g_source_remove);
  g_clear_handle_id(&self->writer, g_source_remove);
  g_clear_handle_id(&self->timer, g_source_remove);
  g_socket_close(self->socket, NULL);
  g_object_unref(self->stream);
  g_free(self);
}
