#include "config.h"

#include "net/protocol-switch.h"

#include "guest/framing.h"
#include "web/server.h"

#include <sys/socket.h>

#define PAGE_PREFIX HEARTS_RESOURCES "/page"

enum {
  PEEK_SIZE = 4
};

/* A connection that has not yet sent enough to be sorted. */
typedef struct {
  HeartsProtocolSwitch *protocol_switch;
  GSocketConnection *connection;
  guint reader, timer;
} Caller;

struct HeartsProtocolSwitch {
  int beat;
  HeartsArrivedFunc arrived;
  gpointer data;
  HeartsWebServer *web; /* NULL without the page */
  GQueue callers;       /* the oldest first */
};

/* Unless it has been handed on, this closes the connection. */
static void drop(Caller *caller) {
  g_queue_remove(&caller->protocol_switch->callers, caller);
  g_clear_handle_id(&caller->reader, g_source_remove);
  g_clear_handle_id(&caller->timer, g_source_remove);
  g_object_unref(caller->connection);
  g_free(caller);
}

static void on_timeout(gpointer data) {
  Caller *caller = data;
  caller->timer = 0;
  drop(caller);
}

static gboolean is_request(const char *start) {
  static const char *const methods[] = {"GET ", "HEAD", "POST", "PUT ", "OPTI", NULL};
  return g_strv_contains(methods, start);
}

/* A TLS hello is closed like any garbage, and at once: browsers try HTTPS before a link's HTTP. */
static gboolean on_readable(GSocket *socket, GIOCondition condition, gpointer data) {
  Caller *caller = data;
  HeartsProtocolSwitch *self = caller->protocol_switch;
  g_autoptr(GSocketConnection) connection = g_object_ref(caller->connection);
  char start[PEEK_SIZE + 1] = "";
  recv(g_socket_get_fd(socket), start, PEEK_SIZE, MSG_PEEK | MSG_DONTWAIT);
  g_socket_set_option(socket, SOL_SOCKET, SO_RCVLOWAT, 1, NULL);
  drop(caller);
  if (g_str_equal(start, HEARTS_GREETING_MAGIC))
    self->arrived(connection, self->data);
  else if (self->web && is_request(start))
    hearts_web_server_take(self->web, connection);
  else
    g_debug("Host: a connection was neither a guest nor a browser");
  return G_SOURCE_REMOVE;
}

/* The oldest caller gives way, but is served if it has spoken meanwhile. */
static void make_room(HeartsProtocolSwitch *self) {
  Caller *oldest = g_queue_peek_head(&self->callers);
  if (self->callers.length >= HEARTS_MAX_SILENT)
    on_readable(g_socket_connection_get_socket(oldest->connection), 0, oldest);
}

void hearts_protocol_switch_take(HeartsProtocolSwitch *self, GSocketConnection *connection) {
  make_room(self);
  Caller *caller = g_new(Caller, 1);
  *caller = (Caller){self, g_object_ref(connection)};
  GSocket *socket = g_socket_connection_get_socket(connection);
  /* Peeking leaves a socket readable, so it must not count as readable before all four bytes. */
  g_socket_set_option(socket, SOL_SOCKET, SO_RCVLOWAT, PEEK_SIZE, NULL);
  g_autoptr(GSource) source = g_socket_create_source(socket, G_IO_IN, NULL);
  g_source_set_callback(source, G_SOURCE_FUNC(on_readable), caller, NULL);
  caller->reader = g_source_attach(source, NULL);
  caller->timer = g_timeout_add_once(HEARTS_HANDSHAKE_BEATS * self->beat, on_timeout, caller);
  g_queue_push_tail(&self->callers, caller);
}

HeartsProtocolSwitch *hearts_protocol_switch_new(int beat, HeartsArrivedFunc arrived,
                                                 gpointer data) {
  HeartsProtocolSwitch *self = g_new(HeartsProtocolSwitch, 1);
  g_autoptr(GError) error = NULL;
  *self = (HeartsProtocolSwitch){
      beat, arrived, data,
      hearts_web_server_new(PAGE_PREFIX, HEARTS_WEB_TIMEOUTS, arrived, data, &error)};
  if (error)
    g_debug("Host: browsers cannot be served: %s", error->message);
  return self;
}

void hearts_protocol_switch_free(HeartsProtocolSwitch *self) {
  while (self->callers.head)
    drop(self->callers.head->data);
  g_clear_pointer(&self->web, hearts_web_server_free);
  g_free(self);
}

gboolean hearts_protocol_switch_has_page(const HeartsProtocolSwitch *self) {
  return self->web != NULL;
}
