/* One WebSocket: what it carries, what it refuses, and how it ends. */
#include "web/support.h"

#include <sys/socket.h>

/* More than the kernel's buffers at both ends of loopback can hold. */
enum {
  FLOOD_SIZE = 64 << 20
};

typedef struct {
  TestWeb *web;
  GSocket *browser, *host; /* `host` is the stream's socket */
  GSocketConnection *stream;
} Fixture;

static void open_with(Fixture *f, TestWeb *web) {
  f->web = web;
  f->browser = test_web_establish(web, 1, &f->stream);
  f->host = g_socket_connection_get_socket(f->stream);
}

static void set_up(Fixture *f, gconstpointer data) {
  open_with(f, test_web_new());
}

static void set_up_impatient(Fixture *f, gconstpointer data) {
  open_with(f, test_web_new_timed((HeartsWebTimeouts){TEST_NEVER, TEST_NEVER, 50}));
}

static void tear_down(Fixture *f, gconstpointer data) {
  g_clear_object(&f->browser);
  g_clear_object(&f->stream);
  if (f->web->server)
    test_web_await_count(f->web, 0);
  test_web_free(f->web);
}

static void assert_closed_with(Fixture *f, int code) {
  g_autoptr(GString) payload = test_receive_frame(f->browser, TEST_CLOSE);
  g_assert_cmpint((guint8)payload->str[0] << 8 | (guint8)payload->str[1], ==, code);
  g_assert_cmpuint(test_drain(f->browser), ==, 0);
}

static void assert_refused_with(Fixture *f, int code) {
  assert_closed_with(f, code);
  g_assert_cmpuint(test_drain(f->host), ==, 0);
}

static void test_fragments_and_pings(Fixture *f, gconstpointer data) {
  test_send_frame(f->browser, TEST_FINAL | TEST_BINARY, "", 0);
  test_send_frame(f->browser, TEST_BINARY, "a\0", 2);
  test_send_frame(f->browser, TEST_FINAL | TEST_PING, "ping", 4);
  test_send_frame(f->browser, TEST_CONTINUATION, "", 0);
  test_send_frame(f->browser, TEST_FINAL | TEST_CONTINUATION, "\xff", 1);
  g_autoptr(GString) message = test_receive(f->host, 3);
  g_assert_cmpmem(message->str, message->len, "a\0\xff", 3);
  g_autoptr(GString) pong = test_receive_frame(f->browser, TEST_PONG);
  g_assert_cmpstr(pong->str, ==, "ping");
  test_assert_carries(f->browser, f->stream);
}

static void test_message_size(Fixture *f, gconstpointer data) {
  g_autofree char *text = g_strnfill(HEARTS_WEB_MAX_MESSAGE + 1, 'x');
  test_send_frame(f->browser, TEST_FINAL | TEST_BINARY, text, HEARTS_WEB_MAX_MESSAGE);
  g_autoptr(GString) message = test_receive(f->host, HEARTS_WEB_MAX_MESSAGE);
  g_assert_cmpstr(message->str, ==, text + 1);
  /* The start of the frame is enough. */
  g_autoptr(GString) frame = test_frame(TEST_FINAL | TEST_BINARY, text, strlen(text));
  test_send(f->browser, frame->str, 20);
  assert_refused_with(f, 1009);
}

static void test_size_of_fragments(Fixture *f, gconstpointer data) {
  for (int i = 0; i <= HEARTS_WEB_MAX_MESSAGE; i++)
    test_send_frame(f->browser, i ? TEST_CONTINUATION : TEST_BINARY, "x", 1);
  assert_refused_with(f, 1009);
}

static void test_text(Fixture *f, gconstpointer data) {
  test_send_frame(f->browser, TEST_FINAL | TEST_TEXT, "text", 4);
  assert_refused_with(f, 1003);
}

static void test_unmasked(Fixture *f, gconstpointer data) {
  test_send(f->browser, "\x82\x01x", 3);
  assert_refused_with(f, 1002);
}

static void test_browser_closes(Fixture *f, gconstpointer data) {
  test_send_frame(f->browser, TEST_FINAL | TEST_BINARY, "bye", 3);
  test_send_frame(f->browser, TEST_FINAL | TEST_CLOSE, "\x03\xe9", 2);
  assert_closed_with(f, 1001);
  g_assert_cmpuint(test_drain(f->host), ==, 3);
}

static void test_browser_vanishes(Fixture *f, gconstpointer data) {
  test_send_frame(f->browser, TEST_FINAL | TEST_BINARY, "bye", 3);
  g_clear_object(&f->browser);
  g_assert_cmpuint(test_drain(f->host), ==, 3);
}

/* Repeats `unit` until nothing takes any more, and returns how many bytes went. */
static gsize send_until_blocked(GSocket *socket, const GString *unit) {
  gsize total = 0;
  for (int refusals = 0; refusals < 2;) {
    gsize at = total % unit->len;
    gssize count = send(g_socket_get_fd(socket), unit->str + at, unit->len - at, MSG_NOSIGNAL);
    total += MAX(count, 0);
    refusals = count < 0 ? refusals + 1 : 0;
    g_assert_cmpuint(total, <, FLOOD_SIZE);
    test_settle();
  }
  return total;
}

static GString *counting_bytes(void) {
  GString *bytes = g_string_new(NULL);
  for (int i = 0; i < 251 * 20; i++)
    g_string_append_c(bytes, i % 251);
  return bytes;
}

/* Also shows that all that the host wrote before closing arrives, in order, before the close. */
static void test_browser_reads_slowly(Fixture *f, gconstpointer data) {
  g_autoptr(GString) unit = counting_bytes();
  gsize total = send_until_blocked(f->host, unit);
  g_assert_cmpuint(total, <, 10 * HEARTS_WEB_SEND_BUFFER);
  g_clear_object(&f->stream);
  test_send_frame(f->browser, TEST_FINAL | TEST_BINARY, "unheard", 7);
  for (gsize at = 0; at < total;) {
    g_autoptr(GString) message = test_receive_frame(f->browser, TEST_BINARY);
    g_assert_cmpuint(message->len, <=, HEARTS_WEB_MAX_MESSAGE);
    for (gsize i = 0; i < message->len; i++)
      g_assert_cmpuint((guint8)message->str[i], ==, at++ % 251);
  }
  assert_closed_with(f, 1000);
}

static void test_host_reads_slowly(Fixture *f, gconstpointer data) {
  g_autoptr(GString) unit = counting_bytes();
  g_autoptr(GString) frame = test_frame(TEST_FINAL | TEST_BINARY, unit->str, unit->len);
  for (gsize n = send_until_blocked(f->browser, frame) / frame->len; n > 0; n--) {
    g_autoptr(GString) message = test_receive(f->host, unit->len);
    g_assert_true(g_string_equal(message, unit));
  }
}

static void test_pongs_do_not_pile_up(Fixture *f, gconstpointer data) {
  g_autofree char *text = g_strnfill(125, 'x');
  g_autoptr(GString) pings = test_frame(TEST_FINAL | TEST_PING, text, 125);
  for (int i = 0; i < 6; i++)
    g_string_append_len(pings, pings->str, pings->len);
  g_assert_cmpuint(send_until_blocked(f->browser, pings), <, FLOOD_SIZE);
}

/* The server is paused while the time runs out, and then finds a message waiting. */
static void test_messages_renew_time(Fixture *f, gconstpointer data) {
  for (int i = 0; i < 3; i++) {
    test_send_frame(f->browser, TEST_FINAL | TEST_BINARY, "x", 1);
    g_usleep(60 * G_TIME_SPAN_MILLISECOND);
    g_main_context_iteration(NULL, TRUE);
    g_autoptr(GString) message = test_receive(f->host, 1);
    g_assert_cmpstr(message->str, ==, "x");
  }
}

static void test_idle(Fixture *f, gconstpointer data) {
  /* Neither pings, nor empty messages, nor parts of a message count as life. */
  test_send_frame(f->browser, TEST_BINARY, "", 0);
  while (hearts_web_server_count(f->web->server)) {
    test_send_frame(f->browser, TEST_FINAL | TEST_PING, "", 0);
    test_send_frame(f->browser, TEST_FINAL | TEST_CONTINUATION, "", 0);
    test_send_frame(f->browser, TEST_BINARY, "", 0);
    g_main_context_iteration(NULL, TRUE);
  }
  g_assert_cmpuint(test_drain(f->host), ==, 0);
}

static void test_server_stops(Fixture *f, gconstpointer data) {
  g_autoptr(GSocket) waiting = test_web_connect(f->web, 1, TEST_GET("/"));
  g_clear_pointer(&f->web->server, hearts_web_server_free);
  g_assert_cmpuint(test_drain(f->host) + test_drain(f->browser) + test_drain(waiting), ==, 0);
}

/* The first message is also sent early here, with the request. */
static void test_message_outlasts_request_time(void) {
  g_autoptr(TestWeb) web = test_web_new_timed((HeartsWebTimeouts){50, TEST_NEVER, TEST_NEVER});
  g_autoptr(GString) frame = test_frame(TEST_FINAL | TEST_BINARY, "12", 2);
  g_autoptr(GSocket) browser = test_web_connect(web, 1, g_string_prepend(frame, TEST_UPGRADE)->str);
  g_autoptr(GSocketConnection) stream = test_web_next_stream(web);
  g_autoptr(GString) first = test_receive(g_socket_connection_get_socket(stream), 2);
  g_assert_cmpstr(first->str, ==, "12");

  g_autoptr(GSocket) silent = test_web_upgrade(web, 1);
  g_assert_cmpuint(test_drain(silent), ==, 0);
  g_assert_cmpuint(web->streams.length, ==, 0);
  g_assert_false(test_is_closed(g_socket_connection_get_socket(stream)));
  test_send_frame(browser, TEST_FINAL | TEST_CLOSE, "", 0);
  g_assert_cmpuint(test_drain(g_socket_connection_get_socket(stream)), ==, 0);
}

static void test_bad_handshakes(void) {
  static const char *const changes[][3] = {
      {"keep-alive, Upgrade", "close", "HTTP/1.1 400 "},
      {"Upgrade: websocket", "Upgrade: h2c", "HTTP/1.1 400 "},
      {"ZQ==", "", "HTTP/1.1 400 "},
      {"Version: 13", "Version: 8", "HTTP/1.1 426 "},
      {"/socket", "/other", "HTTP/1.1 404 "},
      {"GET", "HEAD", "HTTP/1.1 404 "},
  };
  g_autoptr(TestWeb) web = test_web_new();
  for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
    g_autoptr(GString) request = g_string_new(TEST_UPGRADE);
    g_assert_cmpuint(g_string_replace(request, changes[i][0], changes[i][1], 0), ==, 1);
    g_autoptr(GString) response = test_web_request(web, request->str);
    g_assert_cmpstr(g_string_truncate(response, 13)->str, ==, changes[i][2]);
  }
}

static void test_last_message_outlives_server(Fixture *f, gconstpointer data) {
  g_assert_cmpint(send(g_socket_get_fd(f->host), "bye", 3, MSG_NOSIGNAL), ==, 3);
  g_clear_pointer(&f->web->server, hearts_web_server_free);
  g_autoptr(GString) message = test_receive_frame(f->browser, TEST_FINAL | TEST_BINARY);
  g_assert_cmpstr(message->str, ==, "bye");
}

static void add(const char *path, void (*test)(Fixture *, gconstpointer)) {
  g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add("/websocket/fragments-and-pings", test_fragments_and_pings);
  add("/websocket/message-size", test_message_size);
  add("/websocket/size-of-fragments", test_size_of_fragments);
  add("/websocket/text", test_text);
  add("/websocket/unmasked", test_unmasked);
  add("/websocket/browser-closes", test_browser_closes);
  add("/websocket/browser-vanishes", test_browser_vanishes);
  add("/websocket/browser-reads-slowly", test_browser_reads_slowly);
  add("/websocket/host-reads-slowly", test_host_reads_slowly);
  add("/websocket/pongs-do-not-pile-up", test_pongs_do_not_pile_up);
  add("/websocket/server-stops", test_server_stops);
  add("/websocket/last-message-outlives-server", test_last_message_outlives_server);
  g_test_add("/websocket/messages-renew-time", Fixture, NULL, set_up_impatient,
             test_messages_renew_time, tear_down);
  g_test_add("/websocket/idle", Fixture, NULL, set_up_impatient, test_idle, tear_down);
  g_test_add_func("/websocket/message-outlasts-request-time", test_message_outlasts_request_time);
  g_test_add_func("/websocket/bad-handshakes", test_bad_handshakes);
  return g_test_run();
}
