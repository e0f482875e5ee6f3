/* UPnP against a mock router, inside a network namespace that holds nothing else. */
#define _GNU_SOURCE

#include "net/listener.h"
#include "net/support.h"

#include <arpa/inet.h>
#include <net/if.h>
#include <net/route.h>
#include <sched.h>
#include <sys/ioctl.h>

#define HOME "192.168.7.2"
#define SERVICE "urn:schemas-upnp-org:service:WANIPConnection:1"

typedef struct {
  const char *outside; /* NULL: there is no router */
  gboolean fussy;      /* the first port is taken, and leases are not supported */
  HeartsUpnpState expected;
  gboolean vague; /* it refuses leases with the wrong error */
} Router;

static gboolean isolated;
static const Router *router;
static int forwarded; /* the outside port, or 0 */

static int silent, n_ignored, stalling;

static struct sockaddr address_of(const char *text) {
  union {
    struct sockaddr_in inet;
    struct sockaddr any;
  } address = {{AF_INET, 0, {inet_addr(text)}}};
  return address.any;
}

/* Must run before any thread starts. */
static gboolean isolate(void) {
  if (unshare(CLONE_NEWNET) != 0 && unshare(CLONE_NEWUSER | CLONE_NEWNET) != 0)
    return FALSE;
  int control = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
  struct ifreq up = {.ifr_name = "lo", .ifr_flags = IFF_UP | IFF_MULTICAST};
  struct ifreq home = {.ifr_name = "lo:1", .ifr_addr = address_of(HOME)};
  struct rtentry multicast = {.rt_dst = address_of("239.0.0.0"),
                              .rt_genmask = address_of("255.0.0.0"),
                              .rt_flags = RTF_UP,
                              .rt_dev = up.ifr_name};
  gboolean ready = ioctl(control, SIOCSIFFLAGS, &up) == 0 &&
                   ioctl(control, SIOCSIFADDR, &home) == 0 &&
                   ioctl(control, SIOCADDRT, &multicast) == 0;
  close(control);
  return ready;
}

static gboolean on_search(GSocket *socket, GIOCondition condition, gpointer unused) {
  static const char answer[] = "HTTP/1.1 200 OK\r\nUSN: uuid:mock\r\n"
                               "ST: urn:schemas-upnp-org:device:InternetGatewayDevice:1\r\n"
                               "LOCATION: http://" HOME ":5000/root.xml\r\n\r\n";
  char search[1024];
  g_autoptr(GSocketAddress) sender = NULL;
  if (g_socket_receive_from(socket, &sender, search, sizeof search, NULL, NULL) > 0 &&
      router->outside && !g_atomic_int_get(&silent))
    g_socket_send_to(socket, sender, answer, strlen(answer), NULL, NULL);
  return G_SOURCE_CONTINUE;
}

static int number_in(const char *request, const char *tag) {
  return (int)g_ascii_strtoll(strstr(request, tag) + strlen(tag), NULL, 10);
}

static const char *add_mapping(const char *request) {
  int outer = number_in(request, "<NewExternalPort>");
  test_assert_holds(request, "<NewInternalClient>" HOME "<");
  if (router->fussy && outer == number_in(request, "<NewInternalPort>"))
    return "<errorCode>718</errorCode>";
  if (router->fussy && number_in(request, "<NewLeaseDuration>"))
    return router->vague ? "<errorCode>402</errorCode>" : "<errorCode>725</errorCode>";
  g_atomic_int_set(&forwarded, outer);
  return "";
}

static char *respond(const char *request) {
  if (g_str_has_prefix(request, "GET"))
    return g_strdup("<service><serviceType>urn:schemas-upnp-org:service:WANCommonInterfaceConfig:1"
                    "</serviceType></service><service><serviceType>" SERVICE
                    "</serviceType><controlURL>/control</controlURL></service>");
  if (strstr(request, "#AddPortMapping"))
    return g_strdup(add_mapping(request));
  if (strstr(request, "#DeletePortMapping"))
    g_atomic_int_compare_and_exchange(&forwarded, number_in(request, "<NewExternalPort>"), 0);
  return g_strdup_printf("<NewConnectionStatus>Connected</NewConnectionStatus>"
                         "<NewExternalIPAddress>%s</NewExternalIPAddress>",
                         router->outside);
}

static gboolean on_request(GSocketService *service, GSocketConnection *connection) {
  GSocket *socket = g_socket_connection_get_socket(connection);
  char request[4096] = "";
  for (gssize size = 0, more = 1;
       more > 0 && !strstr(request, *request == 'G' ? "\r\n\r\n" : "</s:Envelope>"); size += more)
    more = g_socket_receive(socket, request + size, sizeof request - 1 - size, NULL, NULL);
  while (g_atomic_int_get(&stalling))
    g_usleep(1000);
  if (g_atomic_int_get(&silent)) {
    g_atomic_int_inc(&n_ignored);
    return TRUE;
  }
  g_autofree char *body = respond(request);
  g_autofree char *reply =
      g_strdup_printf("HTTP/1.1 200 OK\r\nContent-Length: %zu\r\n\r\n<root>%s</root>",
                      strlen(body) + strlen("<root></root>"), body);
  g_socket_send(socket, reply, strlen(reply), NULL, NULL);
  return TRUE;
}

static gpointer run_router(gpointer context) {
  for (;;)
    g_main_context_iteration(context, TRUE);
  return NULL;
}

static void start_router(void) {
  static GSocketService *service;
  GMainContext *context = g_main_context_new();
  g_main_context_push_thread_default(context);
  g_autoptr(GSocket) socket = g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_DATAGRAM, 0, NULL);
  g_autoptr(GSocketAddress) port = g_inet_socket_address_new_from_string("0.0.0.0", 1900);
  g_autoptr(GInetAddress) group = g_inet_address_new_from_string("239.255.255.250");
  g_assert_true(g_socket_bind(socket, port, TRUE, NULL));
  g_assert_true(g_socket_join_multicast_group(socket, group, FALSE, "lo", NULL));
  g_autoptr(GSource) source = g_socket_create_source(socket, G_IO_IN, NULL);
  g_source_set_callback(source, G_SOURCE_FUNC(on_search), NULL, NULL);
  g_source_attach(source, context);
  service = g_socket_service_new();
  g_signal_connect(service, "incoming", G_CALLBACK(on_request), NULL);
  g_assert_true(g_socket_listener_add_inet_port(G_SOCKET_LISTENER(service), 5000, NULL, NULL));
  g_main_context_pop_thread_default(context);
  g_thread_unref(g_thread_new("router", run_router, context));
}

static void check_routes(const HeartsInvitation *invitation) {
  gboolean forwarding = router->expected == HEARTS_UPNP_FORWARDING;
  g_assert_cmpint(invitation->n_routes, ==, 1 + forwarding);
  g_assert_cmpstr(invitation->routes[0].host, ==, HOME);
  g_assert_cmpint(g_atomic_int_get(&forwarded), ==,
                  forwarding ? invitation->routes[0].port + router->fussy : 0);
  if (forwarding) {
    g_assert_cmpstr(invitation->routes[1].host, ==, router->outside);
    g_assert_cmpint(invitation->routes[1].port, ==, g_atomic_int_get(&forwarded));
  }
}

static void test_router(gconstpointer data) {
  if (!isolated) {
    test_lacks("the right to make a network namespace");
    return;
  }
  router = data;
  TestPeer *host = test_peer_start("Ann", "--host=1 --everywhere");
  const char *link = test_peer_await(host, "link-north ");
  HeartsInvitation invitation = test_invitation(link);
  check_routes(&invitation);
  g_autofree char *reach = g_strdup_printf(
      "%d %d", invitation.n_routes > 1 ? HEARTS_REACH_INTERNET : HEARTS_REACH_NETWORK,
      router->expected);
  g_assert_cmpstr(test_peer_recall(host, "reach "), ==, reach);
  g_autoptr(TestPeer) guest = test_peer_start("Ben", "--look --join=%s", link);
  test_peer_await(guest, "state connected");
  test_peer_free(host);
  g_assert_cmpint(g_atomic_int_get(&forwarded), ==, 0);
}

static void count_answer(gpointer count) {
  ++*(int *)count;
}

static HeartsUpnpState await_answer(HeartsUpnp *upnp, const int *count) {
  for (int before = *count; *count == before;)
    g_main_context_iteration(NULL, TRUE);
  return hearts_upnp_get_state(upnp, &(HeartsRoute){0});
}

static void test_router_falls_silent(void) {
  static const Router plain = {"203.0.113.7"};
  if (!isolated) {
    test_lacks("the right to make a network namespace");
    return;
  }
  router = &plain;
  int answers = 0;
  HeartsUpnp *upnp = hearts_upnp_new(40000, 4, count_answer, &answers);
  g_assert_cmpint(await_answer(upnp, &answers), ==, HEARTS_UPNP_FORWARDING);
  g_atomic_int_set(&silent, TRUE);
  while (!g_atomic_int_get(&n_ignored))
    g_assert_cmpint(await_answer(upnp, &answers), ==, HEARTS_UPNP_FORWARDING);
  g_atomic_int_set(&silent, FALSE);

  /* Freeing returns although the router has not answered, and the port goes back afterwards. */
  g_atomic_int_set(&stalling, TRUE);
  hearts_upnp_free(upnp);
  g_assert_cmpint(g_atomic_int_get(&forwarded), ==, 40000);
  g_atomic_int_set(&stalling, FALSE);
  while (g_atomic_int_get(&forwarded))
    g_usleep(1000);
}

int main(int argc, char **argv) {
  isolated = isolate();
  test_net_init(&argc, &argv);
  if (isolated)
    start_router();
  g_test_add_data_func("/upnp/forwards", &(Router){"203.0.113.7", FALSE, HEARTS_UPNP_FORWARDING},
                       test_router);
  g_test_add_data_func("/upnp/fussy", &(Router){"203.0.113.7", TRUE, HEARTS_UPNP_FORWARDING},
                       test_router);
  g_test_add_data_func("/upnp/behind-another",
                       &(Router){"100.64.0.9", FALSE, HEARTS_UPNP_NOT_PUBLIC}, test_router);
  g_test_add_data_func("/upnp/absent", &(Router){NULL, FALSE, HEARTS_UPNP_ABSENT}, test_router);
  g_test_add_data_func("/upnp/vague", &(Router){"203.0.113.7", TRUE, HEARTS_UPNP_FORWARDING, TRUE},
                       test_router);
  g_test_add_func("/upnp/falls-silent", test_router_falls_silent);
  return g_test_run();
}
