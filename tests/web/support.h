/* A web server on loopback, and a client that writes its own requests and frames. Both run on the
 * test's thread: whatever waits also runs the main context. */
#pragma once

#include "web/server.h"

#define TEST_PREFIX "/test/page"
#define TEST_CONTENT "A file to serve.\n"
#define TEST_GET(path) "GET " path " HTTP/1.1\r\nHost: host.invalid\r\n"
/* With the example key of RFC 6455. */
#define TEST_UPGRADE                                                                               \
  TEST_GET("/socket")                                                                              \
  "Connection: keep-alive, Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"         \
  "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n"

enum {
  TEST_NEVER = 3600 * 1000, /* as a timeout */
  TEST_LARGE_SIZE = 1 << 20,
};

/* The parts of a frame's first byte. */
enum {
  TEST_CONTINUATION = 0,
  TEST_TEXT = 1,
  TEST_BINARY = 2,
  TEST_CLOSE = 8,
  TEST_PING = 9,
  TEST_PONG = 10,
  TEST_FINAL = 0x80
};

typedef struct {
  HeartsWebServer *server;
  GSocket *listener;
  GQueue streams;  /* those handed over and not yet taken by the test */
  int descriptors; /* open before it began */
} TestWeb;

/* A server with these timeouts, or with none that a test could reach. */
TestWeb *test_web_new_timed(HeartsWebTimeouts timeouts);
TestWeb *test_web_new(void);

/* Also asserts that no descriptor is left open. */
void test_web_free(TestWeb *web);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestWeb, test_web_free)

/* Connects from 127.0.0.`host`, sends `text`, and gives the connection to the server. */
GSocket *test_web_connect(TestWeb *web, int host, const char *text);

/* The whole response to a request. */
GString *test_web_request(TestWeb *web, const char *request);

/* A WebSocket that has shaken hands and said nothing. */
GSocket *test_web_upgrade(TestWeb *web, int host);

/* An established WebSocket, and its stream, from which the first message has been read. */
GSocket *test_web_establish(TestWeb *web, int host, GSocketConnection **stream);

/* Waits for the next stream that the server hands over. */
GSocketConnection *test_web_next_stream(TestWeb *web);

/* Waits until the server holds this many connections. */
void test_web_await_count(TestWeb *web, guint count);

/* Adds 300 connections to `sockets`, from `hosts` addresses: in turn silent, with half a request,
 * with random bytes, never reading a large file, and a WebSocket that says nothing. */
void test_web_flood(TestWeb *web, int hosts, GPtrArray *sockets);

int test_count_descriptors(void);

/* Runs the main context until it has nothing to do. */
void test_settle(void);

/* Sends everything, or as much as the other side takes before it hangs up. */
void test_send(GSocket *socket, const void *bytes, gsize size);

/* Reads `size` bytes, or fewer if the other side hangs up first. */
GString *test_receive(GSocket *socket, gsize size);

/* Reads until the other side hangs up, and returns how many bytes came. */
gsize test_drain(GSocket *socket);

/* Whether the other side has hung up on a socket that has nothing to read. */
gboolean test_is_closed(GSocket *socket);

/* A client's frame, masked, whose first byte is `kind`. */
GString *test_frame(int kind, const void *payload, gsize size);
void test_send_frame(GSocket *socket, int kind, const void *payload, gsize size);

/* The payload of the server's next frame, which must be whole and of this kind. */
GString *test_receive_frame(GSocket *socket, int kind);

/* Asserts that a message gets through in each direction. */
void test_assert_carries(GSocket *browser, GSocketConnection *stream);
