#include "config.h"

#include "net/invitation.h"

#include "rules/error.h"

#include <arpa/inet.h>
#include <gio/gio.h>
#include <glib/gi18n.h>

enum {
  ROUTE_HEAD_SIZE = 4
};

/* The kind of a route is one of the first three, plus RELAY for a relay. */
enum {
  KIND_NAME,
  KIND_IPV4,
  KIND_IPV6,
  KIND_RELAY = 0x80
};

static gboolean is_name(const char *host, size_t length) {
  for (size_t i = 0; i < length; i++)
    if (!g_ascii_isalnum(host[i]) && host[i] != '-' && host[i] != '.' && host[i] != '_')
      return FALSE;
  return length > 0 && length < HEARTS_HOST_SIZE;
}

gboolean hearts_route_host_is_valid(const char *host) {
  struct in6_addr bytes;
  return is_name(host, strlen(host)) || inet_pton(AF_INET6, host, &bytes) == 1;
}

gboolean hearts_route_parse(HeartsRoute *route, const char *text, guint16 port, GError **error) {
  g_autofree char *trimmed = g_strstrip(g_utf8_make_valid(text, -1));
  g_autoptr(GSocketConnectable) parsed = g_network_address_parse(trimmed, port, NULL);
  GNetworkAddress *address = (GNetworkAddress *)parsed;
  g_autofree char *host =
      address ? g_hostname_to_ascii(g_network_address_get_hostname(address)) : NULL;
  if (!host || !g_network_address_get_port(address) || !hearts_route_host_is_valid(host)) {
    g_autofree char *excerpt = hearts_error_excerpt(text, -1);
    /* Translators: %s is what the player typed. Keep “name:port” as a pattern. */
    return hearts_refuse(error, HEARTS_ERROR_SYNTAX, _("“%s” is not an address like name:port"),
                         excerpt);
  }
  *route = (HeartsRoute){.port = g_network_address_get_port(address)};
  g_strlcpy(route->host, host, sizeof route->host);
  return TRUE;
}

char *hearts_route_format(const HeartsRoute *route) {
  return g_strdup_printf(strchr(route->host, ':') ? "[%s]:%u" : "%s:%u", route->host, route->port);
}

void hearts_invitation_add(HeartsInvitation *invitation, const HeartsRoute *route) {
  for (int i = 0; i < invitation->n_routes; i++) {
    const HeartsRoute *known = &invitation->routes[i];
    if (g_str_equal(known->host, route->host) && known->port == route->port &&
        known->relay == route->relay)
      return;
  }
  if (invitation->n_routes < HEARTS_MAX_ROUTES)
    invitation->routes[invitation->n_routes++] = *route;
}

static void write_route(GString *bytes, const HeartsRoute *route) {
  guint8 address[16];
  int kind = inet_pton(AF_INET, route->host, address) == 1    ? KIND_IPV4
             : inet_pton(AF_INET6, route->host, address) == 1 ? KIND_IPV6
                                                              : KIND_NAME;
  guint8 size = kind == KIND_IPV4 ? 4 : kind == KIND_IPV6 ? 16 : strlen(route->host);
  guint8 head[ROUTE_HEAD_SIZE] = {kind | (route->relay ? KIND_RELAY : 0), route->port >> 8,
                                  route->port & 0xff, size};
  g_string_append_len(bytes, (const char *)head, sizeof head);
  g_string_append_len(bytes, kind == KIND_NAME ? route->host : (const char *)address, size);
}

char *hearts_invitation_format(const HeartsInvitation *invitation) {
  g_autoptr(GString) routes = g_string_new(NULL);
  for (int i = 0; i < invitation->n_routes; i++)
    write_route(routes, &invitation->routes[i]);
  return hearts_link_format(&invitation->key, routes);
}

gboolean hearts_invitation_is_in(const char *text) {
  return hearts_link_is_in(text);
}

/* A kind that a later version brought is passed over. */
static void read_route(HeartsInvitation *invitation, const guint8 *head) {
  HeartsRoute route = {.port = head[1] << 8 | head[2], .relay = (head[0] & KIND_RELAY) != 0};
  int kind = head[0] & ~KIND_RELAY;
  const guint8 *body = head + ROUTE_HEAD_SIZE;
  guint8 size = head[3];
  if (kind == KIND_NAME && is_name((const char *)body, size))
    memcpy(route.host, body, size);
  else if ((kind == KIND_IPV4 && size == 4) || (kind == KIND_IPV6 && size == 16))
    inet_ntop(kind == KIND_IPV4 ? AF_INET : AF_INET6, body, route.host, sizeof route.host);
  if (*route.host && route.port)
    hearts_invitation_add(invitation, &route);
}

static gboolean read_routes(HeartsInvitation *invitation, const guint8 *data, gsize size) {
  gsize at = 0;
  while (at + ROUTE_HEAD_SIZE <= size && at + ROUTE_HEAD_SIZE + data[at + 3] <= size) {
    read_route(invitation, data + at);
    at += ROUTE_HEAD_SIZE + data[at + 3];
  }
  return at == size && invitation->n_routes > 0;
}

gboolean hearts_invitation_parse(HeartsInvitation *invitation, const char *text, GError **error) {
  g_autoptr(GString) routes = g_string_new(NULL);
  *invitation = (HeartsInvitation){0};
  if (!hearts_link_parse(text, &invitation->key, routes, error))
    return FALSE;
  return read_routes(invitation, (const guint8 *)routes->str, routes->len) ||
         hearts_link_refuse(error);
}
