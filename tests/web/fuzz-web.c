/* A libFuzzer target: one connection sends the input. Its first byte chooses what goes before the
 * rest, and the size of the pieces. */
#include "web/support.h"

#include <sys/socket.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const guint8 *bytes, size_t size);

static int connect_locally(HeartsWebServer *server) {
  int ends[2];
  g_assert_no_errno(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends));
  g_autoptr(GSocket) socket = g_socket_new_from_fd(ends[0], NULL);
  g_autoptr(GSocketConnection) connection = g_socket_connection_factory_create_connection(socket);
  hearts_web_server_take(server, connection);
  return ends[1];
}

int LLVMFuzzerTestOneInput(const guint8 *bytes, size_t size) {
  static const char *const starts[] = {"", TEST_UPGRADE, TEST_GET("/socket") "Connection: ",
                                       TEST_GET("/page.js") "Accept-Encoding: "};
  static TestWeb *web;
  if (!web)
    web = test_web_new();
  if (!size)
    return 0;

  int fd = connect_locally(web->server);
  const char *start = starts[bytes[0] % G_N_ELEMENTS(starts)];
  size_t piece = 1 + size * (bytes[0] / G_N_ELEMENTS(starts)) / 64;
  send(fd, start, strlen(start), MSG_NOSIGNAL);
  for (size_t at = 1; at < size; at += piece) {
    send(fd, bytes + at, MIN(piece, size - at), MSG_NOSIGNAL);
    test_settle();
  }
  close(fd);
  test_web_await_count(web, 0);
  g_queue_clear_full(&web->streams, g_object_unref);
  return 0;
}
