/* gateway LINK: serves the page on a port that it prints, and leads its WebSocket to the link's
 * first route. It stands before the hosts of tests/net that are played by hand and serve no page.
 */
#include "config.h"

#include "net/invitation.h"
#include "web/server.h"

#include <stdio.h>

static void on_opened(GSocketConnection *stream, gpointer data) {
  const HeartsRoute *route = data;
  g_autoptr(GSocketClient) client = g_socket_client_new();
  g_socket_client_set_enable_proxy(client, FALSE);
  g_autoptr(GSocketConnection) host =
      g_socket_client_connect_to_host(client, "127.0.0.1", route->port, NULL, NULL);
  if (host)
    g_io_stream_splice_async(G_IO_STREAM(stream), G_IO_STREAM(host),
                             G_IO_STREAM_SPLICE_CLOSE_STREAM1 | G_IO_STREAM_SPLICE_CLOSE_STREAM2,
                             G_PRIORITY_DEFAULT, NULL, NULL, NULL);
}

static gboolean on_incoming(HeartsWebServer *server, GSocketConnection *connection) {
  hearts_web_server_take(server, connection);
  return TRUE;
}

int main(int argc, char **argv) {
  HeartsInvitation invitation;
  g_assert_true(argc == 2 && hearts_invitation_parse(&invitation, argv[1], NULL));
  g_autoptr(HeartsWebServer) server = hearts_web_server_new(
      HEARTS_RESOURCES "/page", HEARTS_WEB_TIMEOUTS, on_opened, invitation.routes, NULL);
  g_autoptr(GSocketService) service = g_socket_service_new();
  g_autoptr(GSocketAddress) wanted = g_inet_socket_address_new_from_string("127.0.0.1", 0);
  g_autoptr(GSocketAddress) bound = NULL;
  g_socket_listener_set_backlog(G_SOCKET_LISTENER(service), HEARTS_WEB_MAX_CONNECTIONS);
  g_assert_true(g_socket_listener_add_address(G_SOCKET_LISTENER(service), wanted,
                                              G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL,
                                              &bound, NULL));
  g_signal_connect_swapped(service, "incoming", G_CALLBACK(on_incoming), server);
  printf("port %d\n", g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound)));
  fflush(stdout);
  for (;;)
    g_main_context_iteration(NULL, TRUE);
}
