#include "web/server.h"

#include "web/files.h"
#include "web/handshake.h"
#include "web/websocket.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

typedef enum {
  STAGE_REQUEST,   /* the request is not complete */
  STAGE_RESPONSE,  /* a response is being sent */
  STAGE_WEBSOCKET, /* gives way only while it is not established */
  STAGE_DROPPED,   /* libmicrohttpd has yet to close it */
} Stage;

/* One connection. libmicrohttpd owns the descriptor, and says when to free this. */
typedef struct {
  HeartsWebServer *server;
  int fd;
  guint64 address;
  Stage stage;
  gint64 deadline; /* of a request or a response */
  HeartsWebSocket *websocket;
  struct MHD_UpgradeResponseHandle *upgrade;
} Client;

struct HeartsWebServer {
  GSource source;
  struct MHD_Daemon *daemon;
  HeartsWebFiles *files;
  HeartsWebTimeouts timeouts;
  HeartsWebSocketFunc opened;
  gpointer data;
  GPtrArray *clients; /* oldest first */
};

static void enter_stage(Client *client, Stage stage, int milliseconds) {
  client->stage = stage;
  client->deadline = g_get_monotonic_time() + milliseconds * G_TIME_SPAN_MILLISECOND;
}

static void drop(Client *client, const char *why) {
  g_debug("Connection %d ends: %s", client->fd, why);
  client->stage = STAGE_DROPPED;
  shutdown(client->fd, SHUT_RDWR);
  g_clear_pointer(&client->websocket, hearts_web_socket_free);
  if (client->upgrade)
    MHD_upgrade_action(g_steal_pointer(&client->upgrade), MHD_UPGRADE_ACTION_CLOSE);
  g_source_set_ready_time(&client->server->source, 0);
}

static void on_websocket_opened(GSocketConnection *stream, gpointer data) {
  Client *client = data;
  g_debug("Connection %d is an established WebSocket", client->fd);
  client->server->opened(stream, client->server->data);
}

static void on_websocket_ended(const char *why, gpointer client) {
  drop(client, why);
}

static void on_upgraded(void *data, struct MHD_Connection *connection, void *request,
                        const char *early, size_t early_size, MHD_socket fd,
                        struct MHD_UpgradeResponseHandle *upgrade) {
  static const HeartsWebSocketHandlers handlers = {on_websocket_opened, on_websocket_ended};
  Client *client = data;
  client->upgrade = upgrade;
  if (client->stage != STAGE_DROPPED)
    client->websocket =
        hearts_web_socket_new(fd, early, early_size, client->server->timeouts, &handlers, client);
  if (client->websocket)
    client->stage = STAGE_WEBSOCKET;
  else
    drop(client, "no WebSocket could be made");
}

/* Answering before any body is read makes libmicrohttpd close the connection afterwards. */
static enum MHD_Result on_request(void *data, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *body,
                                  size_t *body_size, void **request) {
  HeartsWebServer *self = data;
  Client *client =
      MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
  if (client->stage != STAGE_REQUEST)
    return MHD_NO;
  enter_stage(client, STAGE_RESPONSE, self->timeouts.response_ms);

  gboolean get = g_str_equal(method, MHD_HTTP_METHOD_GET);
  if (MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size >
      HEARTS_WEB_MAX_REQUEST)
    return hearts_web_refuse(connection, MHD_HTTP_REQUEST_HEADER_FIELDS_TOO_LARGE, NULL, NULL);
  if (!get && !g_str_equal(method, MHD_HTTP_METHOD_HEAD))
    return hearts_web_refuse(connection, MHD_HTTP_METHOD_NOT_ALLOWED, "Allow", "GET, HEAD");
  if (get && g_str_equal(path, HEARTS_WEB_SOCKET_PATH))
    return hearts_web_handshake(connection, on_upgraded, client);
  return hearts_web_files_serve(self->files, connection, path);
}

/* An IPv4 address, or the first half of an IPv6 one: a subscriber can use any second half. */
static guint64 address_of(const struct sockaddr *peer) {
  guint64 address = 0;
  if (peer->sa_family == AF_INET)
    return ((const struct sockaddr_in *)peer)->sin_addr.s_addr;
  if (peer->sa_family == AF_INET6) {
    const struct in6_addr *ipv6 = &((const struct sockaddr_in6 *)peer)->sin6_addr;
    if (IN6_IS_ADDR_V4MAPPED(ipv6))
      return ipv6->s6_addr32[3];
    memcpy(&address, ipv6, sizeof address);
  }
  return address;
}

static void on_connection(void *data, struct MHD_Connection *connection, void **context,
                          enum MHD_ConnectionNotificationCode what) {
  HeartsWebServer *self = data;
  if (what == MHD_CONNECTION_NOTIFY_CLOSED) {
    g_ptr_array_remove(self->clients, *context);
    return;
  }
  Client *client = *context = g_new0(Client, 1);
  client->server = self;
  client->fd = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
  client->address = address_of(
      MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
  enter_stage(client, STAGE_REQUEST, self->timeouts.request_ms);
  g_ptr_array_add(self->clients, client);
}

/* Leaves a path as it was sent, so that each file has one spelling. */
static size_t keep_escapes(void *data, struct MHD_Connection *connection, char *text) {
  return strlen(text);
}

/* Unfinished requests give way first. Downloads and silent WebSockets go by age alone: if either
 * ranked higher, a flood of that kind would push out each friend as soon as they connected. */
static gboolean gives_way_before(const Client *client, const Client *older) {
  if (client->websocket && hearts_web_socket_is_established(client->websocket))
    return FALSE;
  return !older || (client->stage == STAGE_REQUEST && older->stage != STAGE_REQUEST);
}

/* Drops one connection if the newcomer is one too many, from its own address or in all. */
static void make_room(HeartsWebServer *self, Client *newcomer, gboolean same_address, int limit) {
  Client *weakest = NULL;
  int others = 0;
  for (guint i = 0; i < self->clients->len; i++) {
    Client *client = self->clients->pdata[i];
    if (client == newcomer || client->stage == STAGE_DROPPED ||
        (same_address && client->address != newcomer->address))
      continue;
    others++;
    if (gives_way_before(client, weakest))
      weakest = client;
  }
  if (others >= limit && newcomer->stage != STAGE_DROPPED)
    drop(weakest ? weakest : newcomer, "too many connections");
}

/* Drops the connections that are late. Returns the next deadline, or -1. */
static gint64 enforce_deadlines(HeartsWebServer *self) {
  gint64 now = g_get_monotonic_time(), next = -1;
  for (guint i = 0; i < self->clients->len; i++) {
    Client *client = self->clients->pdata[i];
    if (client->stage > STAGE_RESPONSE)
      continue;
    if (client->deadline <= now)
      drop(client, "too slow");
    if (next < 0 || client->deadline < next)
      next = client->deadline;
  }
  return next;
}

static gboolean dispatch(GSource *source, GSourceFunc callback, gpointer data) {
  HeartsWebServer *self = (HeartsWebServer *)source;
  MHD_run(self->daemon);
  gint64 next = enforce_deadlines(self);
  /* libmicrohttpd is given no timeouts, so it asks for one only when it has work left. */
  MHD_UNSIGNED_LONG_LONG wait = 0;
  g_source_set_ready_time(source, MHD_get_timeout(self->daemon, &wait) == MHD_YES ? 0 : next);
  return G_SOURCE_CONTINUE;
}

void hearts_web_server_take(HeartsWebServer *self, GSocketConnection *connection) {
  GSocket *socket = g_socket_connection_get_socket(connection);
  g_socket_set_option(socket, SOL_SOCKET, SO_SNDBUF, HEARTS_WEB_SEND_BUFFER, NULL);
  g_socket_set_option(socket, IPPROTO_TCP, TCP_NODELAY, 1, NULL);
  struct sockaddr_storage peer;
  socklen_t size = sizeof peer;
  int fd = g_socket_get_fd(socket);
  fd = getpeername(fd, (struct sockaddr *)&peer, &size) == 0 ? fcntl(fd, F_DUPFD_CLOEXEC, 0) : -1;
  g_io_stream_close(G_IO_STREAM(connection), NULL, NULL);
  if (fd < 0 || MHD_add_connection(self->daemon, fd, (struct sockaddr *)&peer, size) != MHD_YES)
    return;

  Client *newcomer = self->clients->pdata[self->clients->len - 1];
  make_room(self, newcomer, TRUE, HEARTS_WEB_MAX_PER_ADDRESS);
  make_room(self, newcomer, FALSE, HEARTS_WEB_MAX_CONNECTIONS);
  /* A request that is already here is read now, before another connection can displace it. */
  dispatch(&self->source, NULL, NULL);
}

guint hearts_web_server_count(const HeartsWebServer *self) {
  return self->clients->len;
}

static struct MHD_Daemon *start_daemon(HeartsWebServer *self) {
  // clang-format off
  return MHD_start_daemon(
      MHD_USE_NO_LISTEN_SOCKET | MHD_USE_EPOLL | MHD_ALLOW_UPGRADE, 0, NULL, NULL, on_request, self,
      MHD_OPTION_NOTIFY_CONNECTION, on_connection, self,
      MHD_OPTION_UNESCAPE_CALLBACK, keep_escapes, NULL,
      /* Room for the longest request, a copy of its cookies, and the response's headers. */
      MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)4 * HEARTS_WEB_MAX_REQUEST,
      MHD_OPTION_END);
  // clang-format on
}

HeartsWebServer *hearts_web_server_new(const char *prefix, HeartsWebTimeouts timeouts,
                                       HeartsWebSocketFunc opened, gpointer data, GError **error) {
  static GSourceFuncs funcs = {.dispatch = dispatch};
  g_autoptr(HeartsWebServer) self = (HeartsWebServer *)g_source_new(&funcs, sizeof *self);
  self->timeouts = timeouts;
  self->opened = opened;
  self->data = data;
  self->clients = g_ptr_array_new_with_free_func(g_free);
  self->files = hearts_web_files_new(prefix, error);
  if (!self->files)
    return NULL;
  self->daemon = start_daemon(self);
  if (!self->daemon) {
    g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(errno), g_strerror(errno));
    return NULL;
  }
  int epoll_fd = MHD_get_daemon_info(self->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
  g_source_add_unix_fd(&self->source, epoll_fd, G_IO_IN);
  g_source_attach(&self->source, g_main_context_get_thread_default());
  return g_steal_pointer(&self);
}

void hearts_web_server_free(HeartsWebServer *self) {
  for (guint i = 0; i < self->clients->len; i++) {
    Client *client = self->clients->pdata[i];
    if (client->websocket)
      hearts_web_socket_flush(client->websocket);
    drop(client, "the server stops");
  }
  g_source_destroy(&self->source);
  g_clear_pointer(&self->daemon, MHD_stop_daemon);
  g_clear_pointer(&self->files, hearts_web_files_free);
  g_ptr_array_unref(self->clients);
  g_source_unref(&self->source);
}
