/* Slow, broken and many connections. */
#include "web/support.h"

#include <arpa/inet.h>

static GPtrArray *new_list(void) {
  return g_ptr_array_new_with_free_func(g_object_unref);
}

static void assert_serves(TestWeb *web) {
  g_autoptr(GString) response = test_web_request(web, TEST_GET("/") "\r\n");
  g_assert_true(g_str_has_suffix(response->str, TEST_CONTENT));
}

static void test_slow_request(void) {
  g_autoptr(TestWeb) web = test_web_new_timed((HeartsWebTimeouts){50, TEST_NEVER, TEST_NEVER});
  g_autoptr(GSocket) silent = test_web_connect(web, 1, "");
  g_assert_cmpuint(test_drain(silent), ==, 0);

  /* A steady trickle buys no time. It is cut off long before its size is too great. */
  g_autoptr(GSocket) slow = test_web_connect(web, 1, TEST_GET("/") "Cookie: ");
  for (int sent = 0; !test_is_closed(slow); sent++) {
    g_assert_cmpint(sent, <, 1000);
    test_send(slow, "x", 1);
    g_usleep(5 * G_TIME_SPAN_MILLISECOND);
    test_settle();
  }
  test_web_await_count(web, 0);
}

static void test_slow_reader(void) {
  g_autoptr(TestWeb) web = test_web_new_timed((HeartsWebTimeouts){TEST_NEVER, 50, TEST_NEVER});
  g_autoptr(GSocket) client = test_web_connect(web, 1, TEST_GET("/large.bin") "\r\n");
  test_web_await_count(web, 0);
  g_assert_cmpuint(test_drain(client), <, TEST_LARGE_SIZE / 2);
}

/* Proper conversations with a few bytes changed, cut off anywhere. */
static void test_garbage(void) {
  g_autoptr(TestWeb) web = test_web_new();
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  for (int i = 0; i < 600; i++) {
    g_autoptr(GString) bytes = test_frame(TEST_FINAL | TEST_BINARY, TEST_CONTENT, 16);
    g_string_prepend(bytes, i % 3 ? TEST_UPGRADE : TEST_GET("/") "Accept-Encoding: gzip\r\n\r\n");
    int from = i % 3 == 1 ? strlen(TEST_UPGRADE) : 0;
    for (int changes = 0; changes < 1 + i % 7; changes++)
      bytes->str[g_rand_int_range(rand, from, bytes->len)] = g_rand_int(rand);
    g_autoptr(GSocket) client = test_web_connect(web, 1, "");
    test_send(client, bytes->str,
              i % 2 ? bytes->len : (gsize)g_rand_int_range(rand, 0, bytes->len));
    test_settle();
    g_socket_shutdown(client, FALSE, TRUE, NULL);
    test_web_await_count(web, 0);
    g_queue_clear_full(&web->streams, g_object_unref);
  }
  assert_serves(web);
}

static void assert_limit_per_address(TestWeb *web) {
  g_autoptr(GSocket) neighbour = test_web_connect(web, 2, "");
  g_autoptr(GPtrArray) sockets = new_list();
  for (int i = 0; i <= HEARTS_WEB_MAX_PER_ADDRESS; i++)
    g_ptr_array_add(sockets, test_web_connect(web, 1, ""));
  g_assert_cmpuint(test_drain(sockets->pdata[0]), ==, 0);
  test_web_await_count(web, HEARTS_WEB_MAX_PER_ADDRESS + 1);
  g_assert_false(test_is_closed(sockets->pdata[1]));
  g_assert_false(test_is_closed(neighbour));
}

static void test_limit_per_address(void) {
  g_autoptr(TestWeb) web = test_web_new();
  assert_limit_per_address(web);
}

/* To a host that listens on IPv6 too, all IPv4 addresses have the same first half. */
static void test_limit_per_mapped_address(void) {
  g_autoptr(TestWeb) web = test_web_new();
  g_autoptr(GSocket) listener = g_socket_new(G_SOCKET_FAMILY_IPV6, G_SOCKET_TYPE_STREAM, 0, NULL);
  if (!listener && !g_getenv("CI")) {
    g_test_skip("This system has no IPv6");
    return;
  }
  struct sockaddr_in6 address = {.sin6_family = AF_INET6};
  g_assert_cmpint(inet_pton(AF_INET6, "::ffff:127.0.0.1", &address.sin6_addr), ==, 1);
  g_assert_true(g_socket_set_option(listener, IPPROTO_IPV6, IPV6_V6ONLY, 0, NULL));
  g_assert_no_errno(bind(g_socket_get_fd(listener), (struct sockaddr *)&address, sizeof address));
  g_assert_true(g_socket_listen(listener, NULL));
  g_set_object(&web->listener, listener);
  assert_limit_per_address(web);
}

static void test_unfinished_requests_give_way_first(void) {
  g_autoptr(TestWeb) web = test_web_new();
  g_autoptr(GSocket) download = test_web_connect(web, 1, TEST_GET("/large.bin") "\r\n");
  g_autoptr(GSocket) browser = test_web_upgrade(web, 1);
  g_autoptr(GPtrArray) sockets = new_list();
  for (int i = 0; i < 300; i++)
    g_ptr_array_add(sockets, test_web_connect(web, 1 + i % 10, i % 2 ? "" : "GET /"));
  test_web_await_count(web, HEARTS_WEB_MAX_CONNECTIONS);
  g_assert_false(test_is_closed(browser));
  g_assert_cmpuint(test_drain(download), >, TEST_LARGE_SIZE);
}

static void test_full_of_websockets(void) {
  g_autoptr(TestWeb) web = test_web_new();
  g_autoptr(GPtrArray) browsers = new_list();
  g_autoptr(GPtrArray) streams = new_list();
  for (int i = 0; i < HEARTS_WEB_MAX_CONNECTIONS; i++) {
    GSocketConnection *stream = NULL;
    g_ptr_array_add(browsers, test_web_establish(web, 1 + i % 3, &stream));
    g_ptr_array_add(streams, stream);
  }
  g_autoptr(GSocket) refused = test_web_connect(web, 4, TEST_GET("/") "\r\n");
  g_assert_cmpuint(test_drain(refused), ==, 0);
  for (guint i = 0; i < browsers->len; i++)
    test_assert_carries(browsers->pdata[i], streams->pdata[i]);

  /* One that the host has closed gives way, though its browser never hangs up. */
  g_ptr_array_remove_index(streams, 7);
  test_drain(browsers->pdata[7]);
  assert_serves(web);
}

/* With one address the flood shares the friends' own, as it does behind a proxy. */
static void test_flood(gconstpointer hosts) {
  g_autoptr(TestWeb) web = test_web_new();
  g_autoptr(GSocketConnection) stream = NULL;
  g_autoptr(GSocket) browser = test_web_establish(web, 1, &stream);
  int descriptors = test_count_descriptors();
  {
    g_autoptr(GPtrArray) sockets = new_list();
    test_web_flood(web, GPOINTER_TO_INT(hosts), sockets);
    test_assert_carries(browser, stream);
    assert_serves(web);
    g_autoptr(GSocketConnection) late_stream = NULL;
    g_autoptr(GSocket) late = test_web_establish(web, 1, &late_stream);
    test_assert_carries(late, late_stream);
  }
  test_web_await_count(web, 1);
  g_assert_cmpint(test_count_descriptors(), ==, descriptors);
  test_assert_carries(browser, stream);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/connections/slow-request", test_slow_request);
  g_test_add_func("/connections/slow-reader", test_slow_reader);
  g_test_add_func("/connections/garbage", test_garbage);
  g_test_add_func("/connections/limit-per-address", test_limit_per_address);
  g_test_add_func("/connections/limit-per-mapped-address", test_limit_per_mapped_address);
  g_test_add_func("/connections/unfinished-requests-give-way-first",
                  test_unfinished_requests_give_way_first);
  g_test_add_func("/connections/full-of-websockets", test_full_of_websockets);
  g_test_add_data_func("/connections/flood-from-one-address", GINT_TO_POINTER(1), test_flood);
  g_test_add_data_func("/connections/flood-from-many", GINT_TO_POINTER(29), test_flood);
  return g_test_run();
}
