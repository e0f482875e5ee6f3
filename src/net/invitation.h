/* A link as data: its key and the routes to the host. guest/link.h has its text. */
#pragma once

#include "guest/link.h"

enum {
  HEARTS_MAX_ROUTES = 8,
  HEARTS_HOST_SIZE = 254
};

typedef struct {
  char host[HEARTS_HOST_SIZE]; /* an IP address, or a name in ASCII */
  guint16 port;
  gboolean relay;
} HeartsRoute;

typedef struct {
  HeartsKey key;
  int n_routes;
  HeartsRoute routes[HEARTS_MAX_ROUTES];
} HeartsInvitation;

/* Whether this is an IP address, or a name in ASCII. */
gboolean hearts_route_host_is_valid(const char *host);

/* Reads "name", "name:port" or "[address]:port". Without a port it is `port`, unless that is 0. */
gboolean hearts_route_parse(HeartsRoute *route, const char *text, guint16 port, GError **error);

/* "name:port" or "[address]:port". */
char *hearts_route_format(const HeartsRoute *route);

/* Adds a route, unless it is there already or there is no room. */
void hearts_invitation_add(HeartsInvitation *invitation, const HeartsRoute *route);

char *hearts_invitation_format(const HeartsInvitation *invitation);

/* Whether `text` holds something that is meant as a link, sound or not. */
gboolean hearts_invitation_is_in(const char *text);

/* Finds a link in any bytes, whatever chat and mail have put around it or broken it up with. */
gboolean hearts_invitation_parse(HeartsInvitation *invitation, const char *text, GError **error);
