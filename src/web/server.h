/* A web server for connections that someone else has accepted. It serves compiled-in files and one
 * WebSocket, and knows nothing of the game. docs/web-server.md explains its limits. */
#pragma once

#include <gio/gio.h>

#define HEARTS_WEB_SOCKET_PATH "/socket"

enum {
  HEARTS_WEB_MAX_REQUEST = 8192,  /* bytes of request line and headers */
  HEARTS_WEB_MAX_MESSAGE = 16384, /* bytes in a WebSocket message, in either direction */
  HEARTS_WEB_SEND_BUFFER = 65536, /* bytes asked of the kernel for each socket */
  HEARTS_WEB_MAX_CONNECTIONS = 128,
  HEARTS_WEB_MAX_PER_ADDRESS = 48,
};

typedef struct {
  int request_ms;  /* to send a whole request, and then a WebSocket's first message */
  int response_ms; /* to read a whole file */
  int idle_ms;     /* between a WebSocket's messages */
} HeartsWebTimeouts;

#define HEARTS_WEB_TIMEOUTS ((HeartsWebTimeouts){10000, 300000, 60000})

/* A WebSocket has sent its first message. `stream` is a local socket that carries the bytes of the
 * messages both ways, from that first one on. Take a reference to keep it; closing either side
 * closes the other. The server may be freed from here. */
typedef void (*HeartsWebSocketFunc)(GSocketConnection *stream, gpointer data);

typedef struct HeartsWebServer HeartsWebServer;

/* Serves the resources under `prefix`, such as "/org/example/page", on the thread's main context.
 * It listens on no port. */
HeartsWebServer *hearts_web_server_new(const char *prefix, HeartsWebTimeouts timeouts,
                                       HeartsWebSocketFunc opened, gpointer data, GError **error);

/* Closes every connection, after one try to send what has been written to its stream. */
void hearts_web_server_free(HeartsWebServer *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeartsWebServer, hearts_web_server_free)

/* Takes over a connection from which nothing has been read. The caller's object is left closed. */
void hearts_web_server_take(HeartsWebServer *self, GSocketConnection *connection);

/* How many connections the server holds, WebSockets included. */
guint hearts_web_server_count(const HeartsWebServer *self);
