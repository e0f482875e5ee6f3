#include "web/websocket.h"

#include <sys/socket.h>
#include <unistd.h>
#include <wslay/wslay.h>

enum {
  READ_SIZE = 4096,
  /* With this many frames unsent the browser is not read, so its pings cannot queue up pongs. */
  MAX_UNSENT_FRAMES = 8,
};

struct HeartsWebSocket {
  GSource source;
  wslay_event_context_ptr wslay;
  int browser_fd, stream_fd; /* stream_fd is our end of the stream, or -1 once that is closed */
  gpointer browser_tag, stream_tag;
  GSocketConnection *stream; /* the other end, until it is handed over */
  GByteArray *unparsed;      /* bytes from the browser, for wslay */
  GByteArray *message;       /* the part of a message that has arrived */
  GByteArray *inbox;         /* whole messages, for the stream */
  gboolean in_control_frame, has_spoken;
  int idle_ms;
  gint64 deadline;
  const HeartsWebSocketHandlers *handlers;
  gpointer data;
};

static gboolean would_block(void) {
  return errno == EAGAIN || errno == EINTR;
}

static void allow_time(HeartsWebSocket *self, int milliseconds) {
  self->deadline = g_get_monotonic_time() + milliseconds * G_TIME_SPAN_MILLISECOND;
}

static ssize_t supply_bytes(wslay_event_context_ptr wslay, uint8_t *bytes, size_t size, int flags,
                            void *data) {
  HeartsWebSocket *self = data;
  if (!self->unparsed->len) {
    wslay_event_set_error(wslay, WSLAY_ERR_WOULDBLOCK);
    return -1;
  }
  size = MIN(size, self->unparsed->len);
  memcpy(bytes, self->unparsed->data, size);
  g_byte_array_remove_range(self->unparsed, 0, size);
  return size;
}

static ssize_t send_bytes(wslay_event_context_ptr wslay, const uint8_t *bytes, size_t size,
                          int flags, void *data) {
  HeartsWebSocket *self = data;
  int more = flags & WSLAY_MSG_MORE ? MSG_MORE : 0;
  ssize_t sent = send(self->browser_fd, bytes, size, MSG_DONTWAIT | MSG_NOSIGNAL | more);
  if (sent < 0)
    wslay_event_set_error(wslay, would_block() ? WSLAY_ERR_WOULDBLOCK : WSLAY_ERR_CALLBACK_FAILURE);
  return sent;
}

static void refuse(HeartsWebSocket *self, enum wslay_status_code code) {
  wslay_event_shutdown_read(self->wslay);
  wslay_event_queue_close(self->wslay, code, NULL, 0);
}

static void on_frame_start(wslay_event_context_ptr wslay,
                           const struct wslay_event_on_frame_recv_start_arg *frame, void *data) {
  HeartsWebSocket *self = data;
  self->in_control_frame = wslay_is_ctrl_frame(frame->opcode);
  if (frame->opcode == WSLAY_TEXT_FRAME)
    refuse(self, WSLAY_CODE_UNSUPPORTED_DATA);
  else if (!self->in_control_frame &&
           frame->payload_length > HEARTS_WEB_MAX_MESSAGE - self->message->len)
    refuse(self, WSLAY_CODE_MESSAGE_TOO_BIG);
}

static void on_frame_bytes(wslay_event_context_ptr wslay,
                           const struct wslay_event_on_frame_recv_chunk_arg *chunk, void *data) {
  HeartsWebSocket *self = data;
  if (!self->in_control_frame && wslay_event_want_read(wslay) && chunk->data_length)
    g_byte_array_append(self->message, chunk->data, chunk->data_length);
}

static void on_message(wslay_event_context_ptr wslay,
                       const struct wslay_event_on_msg_recv_arg *message, void *data) {
  HeartsWebSocket *self = data;
  if (message->opcode != WSLAY_BINARY_FRAME || !wslay_event_want_read(wslay) || !self->message->len)
    return;
  if (self->stream_fd >= 0) {
    g_byte_array_append(self->inbox, self->message->data, self->message->len);
    self->has_spoken = TRUE;
    allow_time(self, self->idle_ms);
  }
  g_byte_array_set_size(self->message, 0);
}

static void close_stream(HeartsWebSocket *self) {
  if (self->stream_fd < 0)
    return;
  g_source_remove_unix_fd(&self->source, self->stream_tag);
  close(self->stream_fd);
  self->stream_fd = -1;
  g_byte_array_set_size(self->inbox, 0);
}

static gboolean may_read_browser(HeartsWebSocket *self) {
  return !self->inbox->len && wslay_event_get_queued_msg_count(self->wslay) < MAX_UNSENT_FRAMES;
}

/* FALSE when the browser has gone. After a close frame, whatever it still sends is thrown away. */
static gboolean read_browser(HeartsWebSocket *self) {
  if (!self->unparsed->len) {
    guint8 bytes[READ_SIZE];
    ssize_t count = recv(self->browser_fd, bytes, sizeof bytes, MSG_DONTWAIT);
    if (count <= 0)
      return count < 0 && would_block();
    g_byte_array_append(self->unparsed, bytes, count);
  }
  if (wslay_event_recv(self->wslay) != 0)
    refuse(self, WSLAY_CODE_PROTOCOL_ERROR);
  g_byte_array_set_size(self->unparsed, 0);
  return TRUE;
}

static void write_stream(HeartsWebSocket *self) {
  if (self->inbox->len) {
    ssize_t sent = send(self->stream_fd, self->inbox->data, self->inbox->len, MSG_NOSIGNAL);
    if (sent >= 0 || !would_block())
      g_byte_array_remove_range(self->inbox, 0, sent >= 0 ? sent : self->inbox->len);
  }
  if (!self->inbox->len && !wslay_event_want_read(self->wslay))
    close_stream(self);
}

/* Queues one message for the browser. FALSE if the stream has nothing now. */
static gboolean read_stream(HeartsWebSocket *self) {
  guint8 bytes[HEARTS_WEB_MAX_MESSAGE];
  ssize_t count = recv(self->stream_fd, bytes, sizeof bytes, 0);
  if (count > 0)
    wslay_event_queue_msg(self->wslay, &(struct wslay_event_msg){WSLAY_BINARY_FRAME, bytes, count});
  else if (count == 0 || !would_block())
    close_stream(self);
  return count > 0;
}

/* A stream that was closed is read to its end at once, even if the browser is not reading. */
static void take_from_stream(HeartsWebSocket *self, GIOCondition condition) {
  if (self->stream_fd >= 0 && (condition & G_IO_HUP))
    while (read_stream(self))
      continue;
  else if (self->stream_fd >= 0 && !wslay_event_want_write(self->wslay))
    read_stream(self);
}

/* The close frame goes last, and the browser is left to hang up: closing a socket with unread
 * input would reset it, and the last messages could be lost. */
static gboolean write_browser(HeartsWebSocket *self) {
  if (wslay_event_send(self->wslay) != 0)
    return FALSE;
  if (self->stream_fd < 0 && !wslay_event_want_write(self->wslay))
    refuse(self, WSLAY_CODE_NORMAL_CLOSURE);
  if (wslay_event_get_close_sent(self->wslay))
    shutdown(self->browser_fd, SHUT_WR);
  return TRUE;
}

static void watch(HeartsWebSocket *self) {
  gboolean unsent = wslay_event_want_write(self->wslay);
  g_source_modify_unix_fd(&self->source, self->browser_tag,
                          (may_read_browser(self) ? G_IO_IN : 0) | (unsent ? G_IO_OUT : 0));
  if (self->stream_fd >= 0)
    g_source_modify_unix_fd(&self->source, self->stream_tag,
                            (unsent ? 0 : G_IO_IN) | (self->inbox->len ? G_IO_OUT : 0));
  g_source_set_ready_time(&self->source, self->deadline);
}

/* Moves what can be moved. Returns why the WebSocket has ended, or NULL. */
static const char *pump(HeartsWebSocket *self) {
  GIOCondition browser = g_source_query_unix_fd(&self->source, self->browser_tag);
  GIOCondition stream =
      self->stream_fd < 0 ? 0 : g_source_query_unix_fd(&self->source, self->stream_tag);
  if (may_read_browser(self) ? !read_browser(self) : browser & (G_IO_HUP | G_IO_ERR))
    return "the browser has hung up";
  write_stream(self);
  take_from_stream(self, stream);
  if (!write_browser(self))
    return "the browser has hung up";
  return g_source_get_time(&self->source) >= self->deadline ? "no message in time" : NULL;
}

static gboolean dispatch(GSource *source, GSourceFunc callback, gpointer data) {
  HeartsWebSocket *self = (HeartsWebSocket *)source;
  const char *why = pump(self);
  if (why) {
    self->handlers->ended(why, self->data);
    return G_SOURCE_REMOVE;
  }
  watch(self);
  if (self->has_spoken && self->stream) {
    g_autoptr(GSocketConnection) stream = g_steal_pointer(&self->stream);
    self->handlers->opened(stream, self->data);
  }
  return G_SOURCE_CONTINUE;
}

static gboolean open_stream(HeartsWebSocket *self) {
  int ends[2], size = HEARTS_WEB_SEND_BUFFER;
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0, ends) != 0)
    return FALSE;
  for (int i = 0; i < 2; i++)
    setsockopt(ends[i], SOL_SOCKET, SO_SNDBUF, &size, sizeof size);
  self->stream_fd = ends[0];
  self->stream_tag = g_source_add_unix_fd(&self->source, ends[0], 0);
  g_autoptr(GSocket) socket = g_socket_new_from_fd(ends[1], NULL);
  if (socket)
    self->stream = g_socket_connection_factory_create_connection(socket);
  return socket != NULL;
}

static gboolean start_wslay(HeartsWebSocket *self) {
  static const struct wslay_event_callbacks callbacks = {
      .recv_callback = supply_bytes,
      .send_callback = send_bytes,
      .on_frame_recv_start_callback = on_frame_start,
      .on_frame_recv_chunk_callback = on_frame_bytes,
      .on_msg_recv_callback = on_message,
  };
  if (wslay_event_context_server_init(&self->wslay, &callbacks, self) != 0) {
    self->wslay = NULL;
    return FALSE;
  }
  /* wslay would allocate for each fragment, which for fragments of a byte is far past the limit. */
  wslay_event_config_set_no_buffering(self->wslay, TRUE);
  return TRUE;
}

HeartsWebSocket *hearts_web_socket_new(int fd, const char *early, size_t early_size,
                                       HeartsWebTimeouts timeouts,
                                       const HeartsWebSocketHandlers *handlers, gpointer data) {
  static GSourceFuncs funcs = {.dispatch = dispatch};
  HeartsWebSocket *self = (HeartsWebSocket *)g_source_new(&funcs, sizeof *self);
  self->browser_fd = fd;
  self->browser_tag = g_source_add_unix_fd(&self->source, fd, 0);
  self->stream_fd = -1;
  self->unparsed = g_byte_array_append(g_byte_array_new(), (const guint8 *)early, early_size);
  self->message = g_byte_array_new();
  self->inbox = g_byte_array_new();
  self->idle_ms = timeouts.idle_ms;
  self->handlers = handlers;
  self->data = data;
  allow_time(self, timeouts.request_ms);
  g_source_set_ready_time(&self->source, 0);
  g_source_attach(&self->source, g_main_context_get_thread_default());
  if (!open_stream(self) || !start_wslay(self))
    g_clear_pointer(&self, hearts_web_socket_free);
  return self;
}

void hearts_web_socket_flush(HeartsWebSocket *self) {
  /* Unread input would turn the closing into a reset. */
  read_browser(self);
  take_from_stream(self, G_IO_HUP);
  wslay_event_send(self->wslay);
}

void hearts_web_socket_free(HeartsWebSocket *self) {
  close_stream(self);
  g_source_destroy(&self->source);
  g_clear_object(&self->stream);
  g_clear_pointer(&self->wslay, wslay_event_context_free);
  g_byte_array_unref(self->unparsed);
  g_byte_array_unref(self->message);
  g_byte_array_unref(self->inbox);
  g_source_unref(&self->source);
}

gboolean hearts_web_socket_is_established(const HeartsWebSocket *self) {
  return self->has_spoken && self->stream_fd >= 0;
}
