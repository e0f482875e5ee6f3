#include "web/support.h"

#include "web-resources.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

int test_count_descriptors(void) {
  g_autoptr(GDir) dir = g_dir_open("/proc/self/fd", 0, NULL);
  int count = 0;
  while (g_dir_read_name(dir))
    count++;
  return count;
}

void test_settle(void) {
  while (g_main_context_iteration(NULL, FALSE))
    continue;
}

static gboolean on_ready(GSocket *socket, GIOCondition condition, gpointer data) {
  return G_SOURCE_REMOVE;
}

static void await(GSocket *socket, GIOCondition condition) {
  g_autoptr(GSource) source = g_socket_create_source(socket, condition, NULL);
  g_source_set_callback(source, G_SOURCE_FUNC(on_ready), NULL, NULL);
  g_source_attach(source, NULL);
  while (!g_source_is_destroyed(source))
    g_main_context_iteration(NULL, TRUE);
}

void test_send(GSocket *socket, const void *bytes, gsize size) {
  for (gsize done = 0; done < size;) {
    gssize count =
        send(g_socket_get_fd(socket), (const char *)bytes + done, size - done, MSG_NOSIGNAL);
    if (count >= 0)
      done += count;
    else if (errno == EAGAIN)
      await(socket, G_IO_OUT);
    else
      return;
  }
}

GString *test_receive(GSocket *socket, gsize size) {
  GString *received = g_string_new(NULL);
  while (received->len < size) {
    char bytes[16384];
    gssize count = recv(g_socket_get_fd(socket), bytes, MIN(sizeof bytes, size - received->len), 0);
    if (count > 0)
      g_string_append_len(received, bytes, count);
    else if (count < 0 && errno == EAGAIN)
      await(socket, G_IO_IN);
    else
      break;
  }
  return received;
}

gsize test_drain(GSocket *socket) {
  g_autoptr(GString) rest = test_receive(socket, G_MAXSIZE);
  return rest->len;
}

gboolean test_is_closed(GSocket *socket) {
  char byte = 0;
  gssize count = recv(g_socket_get_fd(socket), &byte, 1, MSG_PEEK);
  return count == 0 || (count < 0 && errno != EAGAIN);
}

GString *test_frame(int kind, const void *payload, gsize size) {
  static const char mask[] = "mask";
  GString *frame = g_string_append_c(g_string_new(NULL), kind);
  int length_bytes = size < 126 ? 0 : size <= G_MAXUINT16 ? 2 : 8;
  g_string_append_c(frame, 0x80 | (length_bytes == 0 ? size : length_bytes == 2 ? 126 : 127));
  for (int i = length_bytes - 1; i >= 0; i--)
    g_string_append_c(frame, (guint64)size >> (8 * i));
  g_string_append(frame, mask);
  for (gsize i = 0; i < size; i++)
    g_string_append_c(frame, ((const char *)payload)[i] ^ mask[i % 4]);
  return frame;
}

void test_send_frame(GSocket *socket, int kind, const void *payload, gsize size) {
  g_autoptr(GString) frame = test_frame(kind, payload, size);
  test_send(socket, frame->str, frame->len);
}

static gsize receive_number(GSocket *socket, gsize size) {
  g_autoptr(GString) bytes = test_receive(socket, size);
  g_assert_cmpuint(bytes->len, ==, size);
  gsize number = 0;
  for (gsize i = 0; i < size; i++)
    number = number << 8 | (guint8)bytes->str[i];
  return number;
}

GString *test_receive_frame(GSocket *socket, int kind) {
  g_assert_cmphex(receive_number(socket, 1), ==, TEST_FINAL | kind);
  gsize size = receive_number(socket, 1);
  g_assert_cmpuint(size, <=, 126);
  return test_receive(socket, size == 126 ? receive_number(socket, 2) : size);
}

void test_assert_carries(GSocket *browser, GSocketConnection *stream) {
  GSocket *host = g_socket_connection_get_socket(stream);
  test_send_frame(browser, TEST_FINAL | TEST_BINARY, "up", 2);
  g_autoptr(GString) up = test_receive(host, 2);
  g_assert_cmpstr(up->str, ==, "up");
  test_send(host, "down", 4);
  g_autoptr(GString) down = test_receive_frame(browser, TEST_BINARY);
  g_assert_cmpstr(down->str, ==, "down");
}

/* With a small receive buffer, so that a client that does not read soon holds the server up. */
static GSocket *bound_socket(int host) {
  GSocket *socket = g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);
  g_autofree char *name = g_strdup_printf("127.0.0.%d", host);
  g_autoptr(GSocketAddress) address = g_inet_socket_address_new_from_string(name, 0);
  g_assert_true(g_socket_set_option(socket, SOL_SOCKET, SO_RCVBUF, 65536, NULL));
  g_assert_true(g_socket_set_option(socket, IPPROTO_TCP, TCP_NODELAY, 1, NULL));
  g_assert_true(g_socket_bind(socket, address, FALSE, NULL));
  return socket;
}

static void on_opened(GSocketConnection *stream, gpointer data) {
  TestWeb *web = data;
  g_queue_push_tail(&web->streams, g_object_ref(stream));
}

TestWeb *test_web_new_timed(HeartsWebTimeouts timeouts) {
  g_assert_nonnull(test_web_get_resource());
  test_settle();
  TestWeb *web = g_new0(TestWeb, 1);
  web->descriptors = test_count_descriptors();
  g_autoptr(GError) error = NULL;
  web->server = hearts_web_server_new(TEST_PREFIX, timeouts, on_opened, web, &error);
  g_assert_no_error(error);
  web->listener = bound_socket(1);
  g_assert_true(g_socket_listen(web->listener, NULL));
  return web;
}

TestWeb *test_web_new(void) {
  return test_web_new_timed((HeartsWebTimeouts){TEST_NEVER, TEST_NEVER, TEST_NEVER});
}

void test_web_free(TestWeb *web) {
  g_clear_pointer(&web->server, hearts_web_server_free);
  g_object_unref(web->listener);
  g_queue_clear_full(&web->streams, g_object_unref);
  g_assert_cmpint(test_count_descriptors(), ==, web->descriptors);
  g_free(web);
}

GSocket *test_web_connect(TestWeb *web, int host, const char *text) {
  GSocket *client = bound_socket(host);
  g_autoptr(GSocketAddress) local = g_socket_get_local_address(web->listener, NULL);
  g_autoptr(GSocketAddress) address = g_inet_socket_address_new_from_string(
      "127.0.0.1", g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(local)));
  g_assert_true(g_socket_connect(client, address, NULL, NULL));
  g_autoptr(GSocket) accepted = g_socket_accept(web->listener, NULL, NULL);
  test_send(client, text, strlen(text));
  if (*text)
    g_assert_true(g_socket_condition_wait(accepted, G_IO_IN, NULL, NULL));
  g_autoptr(GSocketConnection) connection = g_socket_connection_factory_create_connection(accepted);
  hearts_web_server_take(web->server, connection);
  return client;
}

GString *test_web_request(TestWeb *web, const char *request) {
  g_autoptr(GSocket) client = test_web_connect(web, 1, "");
  test_send(client, request, strlen(request));
  return test_receive(client, G_MAXSIZE);
}

GSocket *test_web_upgrade(TestWeb *web, int host) {
  GSocket *browser = test_web_connect(web, host, TEST_UPGRADE);
  g_autoptr(GString) head = g_string_new(NULL);
  while (!g_str_has_suffix(head->str, "\r\n\r\n"))
    g_string_append_c(head, receive_number(browser, 1));
  g_assert_true(g_str_has_prefix(head->str, "HTTP/1.1 101 "));
  g_assert_nonnull(strstr(head->str, "\r\nConnection: Upgrade\r\n"));
  g_assert_nonnull(strstr(head->str, "\r\nSec-WebSocket-Accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=\r\n"));
  return browser;
}

GSocketConnection *test_web_next_stream(TestWeb *web) {
  while (!web->streams.length)
    g_main_context_iteration(NULL, TRUE);
  return g_queue_pop_head(&web->streams);
}

GSocket *test_web_establish(TestWeb *web, int host, GSocketConnection **stream) {
  GSocket *browser = test_web_upgrade(web, host);
  test_send_frame(browser, TEST_FINAL | TEST_BINARY, "hello", 5);
  *stream = test_web_next_stream(web);
  g_autoptr(GString) first = test_receive(g_socket_connection_get_socket(*stream), 5);
  g_assert_cmpstr(first->str, ==, "hello");
  return browser;
}

void test_web_await_count(TestWeb *web, guint count) {
  while (hearts_web_server_count(web->server) != count)
    g_main_context_iteration(NULL, TRUE);
}

void test_web_flood(TestWeb *web, int hosts, GPtrArray *sockets) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int i = 0; i < 300; i++) {
    char garbage[1000] = "";
    for (size_t j = 0; j + 1 < sizeof garbage; j++)
      garbage[j] = g_rand_int_range(rand, 1, 256);
    const char *texts[] = {"", TEST_GET("/"), garbage, TEST_GET("/large.bin") "\r\n", TEST_UPGRADE};
    g_ptr_array_add(sockets, test_web_connect(web, 1 + i % hosts, texts[i % G_N_ELEMENTS(texts)]));
    test_settle();
    g_assert_cmpuint(hearts_web_server_count(web->server), <=, HEARTS_WEB_MAX_CONNECTIONS);
  }
}
