#include "config.h"

#include "net/listener.h"

#include "guest/joint-deal.h"
#include "net/protocol-switch.h"
#include "net/route-connect.h"

#include <glib/gi18n.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

enum {
  /* A wait at the relay is begun afresh this often, in case a router has forgotten it. */
  RELAY_WAIT_SECONDS = 60,
  RELAY_PAUSE_MS = 20,
  RELAY_RETRY_MS = 3000,
  FAULT_MS = 2 * RELAY_RETRY_MS + 1000 * HEARTS_CONNECT_SECONDS,
  BACKLOG = 128, /* a browser opens several connections at once */
  /* Leaves room in a link for the router, the public name and the relay. */
  MAX_OWN_ROUTES = HEARTS_MAX_ROUTES - 3,
};

typedef struct {
  HeartsListener *listener;
  HeartsKey link;
  GCancellable *cancellable;
  guint timer;
} Waiter;

struct HeartsListener {
  const HeartsListenerHandlers *handlers;
  gpointer data;
  GSocketService *service;
  guint16 port;
  HeartsInvitation own;
  HeartsRoute public_name, relay; /* without a port if not set */
  char *web_address;
  HeartsProtocolSwitch *protocol_switch;
  HeartsUpnp *upnp;
  Waiter waiters[HEARTS_MAX_SEATS];
  char *relay_fault;
  guint fault_timer;
};

static void wait_at_relay(gpointer data);

static void forget_fault(gpointer data) {
  HeartsListener *self = data;
  self->fault_timer = 0;
  g_clear_pointer(&self->relay_fault, g_free);
  self->handlers->changed(self->data);
}

/* A relay says nothing until a guest comes, so a fault is over when it stops recurring. */
static void note_fault(HeartsListener *self, const GError *error) {
  g_debug("Host: the relay cannot be used: %s", error->message);
  g_free(self->relay_fault);
  self->relay_fault = g_strdup(error->message);
  g_clear_handle_id(&self->fault_timer, g_source_remove);
  self->fault_timer = g_timeout_add_once(FAULT_MS, forget_fault, self);
  self->handlers->changed(self->data);
}

static void on_paired(GSocketConnection *connection, const GError *error, gpointer data) {
  Waiter *waiter = data;
  HeartsListener *self = waiter->listener;
  gboolean faulty = error && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT);
  waiter->timer =
      g_timeout_add_once(faulty ? RELAY_RETRY_MS : RELAY_PAUSE_MS, wait_at_relay, waiter);
  if (connection)
    self->handlers->arrived(connection, self->data);
  else if (faulty)
    note_fault(self, error);
}

static void wait_at_relay(gpointer data) {
  Waiter *waiter = data;
  waiter->timer = 0;
  hearts_route_connect(&waiter->listener->relay, &waiter->link, TRUE, RELAY_WAIT_SECONDS,
                       waiter->cancellable, on_paired, waiter);
}

void hearts_listener_expect(HeartsListener *self, HeartsSeat seat, const HeartsKey *link) {
  Waiter *waiter = &self->waiters[seat];
  g_clear_pointer(&waiter->cancellable, hearts_cancel);
  g_clear_handle_id(&waiter->timer, g_source_remove);
  if (self->relay.port && hearts_key_is_set(link)) {
    *waiter = (Waiter){self, *link, g_cancellable_new()};
    wait_at_relay(waiter);
  }
}

static void add_own(HeartsListener *self, const char *host) {
  HeartsRoute route = {.port = self->port};
  g_strlcpy(route.host, host, sizeof route.host);
  if (self->own.n_routes < MAX_OWN_ROUTES)
    hearts_invitation_add(&self->own, &route);
}

/* Adds at most `room` of this computer's addresses of one family. */
static void add_family(HeartsListener *self, const struct ifaddrs *list, int family, int room) {
  for (; list && room; list = list->ifa_next) {
    if (!list->ifa_addr || list->ifa_addr->sa_family != family || !(list->ifa_flags & IFF_RUNNING))
      continue;
    g_autoptr(GSocketAddress) found = g_socket_address_new_from_native(
        list->ifa_addr,
        family == AF_INET ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6));
    GInetAddress *address = g_inet_socket_address_get_address(G_INET_SOCKET_ADDRESS(found));
    if (g_inet_address_get_is_loopback(address) || g_inet_address_get_is_link_local(address))
      continue;
    g_autofree char *host = g_inet_address_to_string(address);
    add_own(self, host);
    room--;
  }
}

static void find_own_addresses(HeartsListener *self) {
  struct ifaddrs *list = NULL;
  if (getifaddrs(&list) == 0) {
    add_family(self, list, AF_INET, MAX_OWN_ROUTES - 2);
    add_family(self, list, AF_INET6, MAX_OWN_ROUTES);
    add_family(self, list, AF_INET, MAX_OWN_ROUTES);
    freeifaddrs(list);
  }
  if (!self->own.n_routes)
    add_own(self, "127.0.0.1");
}

static gboolean listen_everywhere(HeartsListener *self, GError **error) {
  GSocketListener *listener = G_SOCKET_LISTENER(self->service);
  if (!self->port)
    self->port = g_socket_listener_add_any_inet_port(listener, NULL, error);
  else if (!g_socket_listener_add_inet_port(listener, self->port, NULL, error))
    return FALSE;
  find_own_addresses(self);
  return self->port != 0;
}

static gboolean listen_at(HeartsListener *self, const char *host, GError **error) {
  g_autoptr(GSocketAddress) wanted = g_inet_socket_address_new_from_string(host, self->port);
  g_autoptr(GSocketAddress) bound = NULL;
  if (!wanted) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, g_strerror(EADDRNOTAVAIL));
    return FALSE;
  }
  if (!g_socket_listener_add_address(G_SOCKET_LISTENER(self->service), wanted, G_SOCKET_TYPE_STREAM,
                                     G_SOCKET_PROTOCOL_TCP, NULL, &bound, error))
    return FALSE;
  self->port = g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound));
  add_own(self, host);
  return TRUE;
}

static gboolean on_incoming(HeartsListener *self, GSocketConnection *connection) {
  hearts_protocol_switch_take(self->protocol_switch, connection);
  return TRUE;
}

static gboolean is_given(const char *text) {
  return text && *text;
}

static gboolean start_listening(HeartsListener *self, const HeartsReachOptions *options,
                                GError **error) {
  g_autoptr(GError) cause = NULL;
  if (!(is_given(options->address) ? listen_at(self, options->address, &cause)
                                   : listen_everywhere(self, &cause))) {
    g_set_error(error, cause->domain, cause->code,
                /* Translators: a port number, and the system’s reason. */
                _("Port %u cannot be opened (%s). Close what uses it, or choose another."),
                options->port, cause->message);
    return FALSE;
  }
  if ((is_given(options->public_name) &&
       !hearts_route_parse(&self->public_name, options->public_name, self->port, error)) ||
      (is_given(options->relay) && !hearts_route_parse(&self->relay, options->relay, 0, error)))
    return FALSE;
  self->relay.relay = TRUE;
  if (is_given(options->web_address))
    self->web_address = hearts_web_address_parse(options->web_address, error);
  return self->web_address || !is_given(options->web_address);
}

HeartsListener *hearts_listener_new(const HeartsReachOptions *options, int beat,
                                    const HeartsListenerHandlers *handlers, gpointer data,
                                    GError **error) {
  HeartsListener *self = g_new(HeartsListener, 1);
  *self = (HeartsListener){handlers, data, g_socket_service_new(), options->port};
  self->protocol_switch = hearts_protocol_switch_new(beat, handlers->arrived, data);
  g_socket_listener_set_backlog(G_SOCKET_LISTENER(self->service), BACKLOG);
  g_signal_connect_swapped(self->service, "incoming", G_CALLBACK(on_incoming), self);
  if (!start_listening(self, options, error))
    g_clear_pointer(&self, hearts_listener_free);
  else if (options->upnp)
    self->upnp = hearts_upnp_new(self->port, beat, handlers->changed, data);
  return self;
}

void hearts_listener_free(HeartsListener *self) {
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
    hearts_listener_expect(self, seat, &(HeartsKey){0});
  g_signal_handlers_disconnect_by_data(self->service, self);
  g_socket_service_stop(self->service);
  g_socket_listener_close(G_SOCKET_LISTENER(self->service));
  g_object_unref(self->service);
  g_clear_pointer(&self->upnp, hearts_upnp_free);
  g_clear_handle_id(&self->fault_timer, g_source_remove);
  hearts_protocol_switch_free(self->protocol_switch);
  g_free(self->web_address);
  g_free(self->relay_fault);
  g_free(self);
}

static HeartsDistance distance_of(const HeartsRoute *route) {
  g_autoptr(GInetAddress) address = g_inet_address_new_from_string(route->host);
  if (!address || hearts_address_is_public(route->host))
    return HEARTS_REACH_PERHAPS;
  return g_inet_address_get_is_loopback(address) ? HEARTS_REACH_COMPUTER : HEARTS_REACH_NETWORK;
}

static HeartsWebReach web_reach(const HeartsRoute *route, HeartsDistance distance) {
  HeartsWebReach reach = {.distance = distance};
  g_autofree char *address = hearts_web_address_for(route);
  g_strlcpy(reach.address, address, sizeof reach.address);
  return reach;
}

/* What the host has set comes before what the router offers, and that before a bare address. */
static HeartsWebReach web_reach_from_internet(const HeartsListener *self) {
  HeartsWebReach reach = {.distance = HEARTS_REACH_INTERNET};
  HeartsRoute forwarded;
  if (self->web_address) {
    g_strlcpy(reach.address, self->web_address, sizeof reach.address);
    return reach;
  }
  if (self->public_name.port)
    return web_reach(&self->public_name, HEARTS_REACH_PERHAPS);
  if (self->upnp && hearts_upnp_get_state(self->upnp, &forwarded) == HEARTS_UPNP_FORWARDING)
    return web_reach(&forwarded, HEARTS_REACH_INTERNET);
  for (int i = 0; i < self->own.n_routes; i++)
    if (distance_of(&self->own.routes[i]) == HEARTS_REACH_PERHAPS)
      return web_reach(&self->own.routes[i], HEARTS_REACH_PERHAPS);
  return (HeartsWebReach){0};
}

static void add_web_reach(const HeartsListener *self, HeartsReach *reach) {
  const HeartsRoute *first = &self->own.routes[0];
  reach->has_page = TRUE;
  reach->web[HEARTS_AUDIENCE_NETWORK] =
      web_reach(first, MIN(distance_of(first), HEARTS_REACH_NETWORK));
  reach->web[HEARTS_AUDIENCE_INTERNET] = web_reach_from_internet(self);
  /* A bare public address is mostly IPv6 behind a firewall, which is a poor first choice. */
  if (self->public_name.port ||
      reach->web[HEARTS_AUDIENCE_INTERNET].distance == HEARTS_REACH_INTERNET)
    reach->preferred = HEARTS_AUDIENCE_INTERNET;
}

HeartsReach hearts_listener_get_reach(const HeartsListener *self) {
  HeartsReach reach = {.port = self->port, .relay_fault = self->relay_fault, .routes = self->own};
  if (self->public_name.port)
    hearts_invitation_add(&reach.routes, &self->public_name);
  for (int i = 0; i < reach.routes.n_routes; i++)
    reach.distance = MAX(reach.distance, distance_of(&reach.routes.routes[i]));

  HeartsRoute forwarded;
  if (self->upnp)
    reach.upnp = hearts_upnp_get_state(self->upnp, &forwarded);
  if (reach.upnp == HEARTS_UPNP_FORWARDING)
    hearts_invitation_add(&reach.routes, &forwarded);
  if (self->relay.port)
    hearts_invitation_add(&reach.routes, &self->relay);
  if (reach.upnp == HEARTS_UPNP_FORWARDING || (self->relay.port && !self->relay_fault))
    reach.distance = HEARTS_REACH_INTERNET;
  if (hearts_protocol_switch_has_page(self->protocol_switch))
    add_web_reach(self, &reach);
  return reach;
}
