/* Accepts guests' connections: on the host's own addresses, through a port that the router
 * forwards, under a public name, and at a relay. */
#pragma once

#include "net/upnp.h"
#include "net/web-link.h"

#include <gio/gio.h>

/* What the host has chosen. Any of the texts may be NULL or empty. */
typedef struct {
  const char *address; /* the only one to listen on; without it, all */
  guint16 port;        /* 0 for any */
  gboolean upnp;
  const char *public_name; /* "name" or "name:port", forwarded to the port by hand */
  const char *relay;       /* "name:port" */
  const char *web_address; /* of a tunnel or a proxy that leads to the port */
} HeartsReachOptions;

typedef enum {
  HEARTS_REACH_COMPUTER,
  HEARTS_REACH_NETWORK,
  HEARTS_REACH_PERHAPS, /* there is a public address, but a firewall may be in the way */
  HEARTS_REACH_INTERNET,
} HeartsDistance;

/* Whom a web link is for. A browser tries one address only, so each needs a link of its own. */
typedef enum {
  HEARTS_AUDIENCE_NETWORK,
  HEARTS_AUDIENCE_INTERNET,
  HEARTS_N_AUDIENCES,
} HeartsAudience;

/* An address of the page. */
typedef struct {
  char address[HEARTS_MAX_WEB_ADDRESS + 1]; /* empty if there is none */
  HeartsDistance distance;
} HeartsWebReach;

/* How far the links reach now. */
typedef struct {
  HeartsDistance distance;
  guint16 port;
  HeartsUpnpState upnp;
  const char *relay_fault; /* NULL unless a relay is set and cannot be used */
  HeartsInvitation routes; /* without a key */
  gboolean has_page;       /* without it there is no web address, and friends need the game */
  HeartsWebReach web[HEARTS_N_AUDIENCES];
  HeartsAudience preferred; /* whose link to send, if the host does not choose */
} HeartsReach;

typedef struct {
  void (*arrived)(GSocketConnection *connection, gpointer data);
  void (*changed)(gpointer data);
} HeartsListenerHandlers;

typedef struct HeartsListener HeartsListener;

HeartsListener *hearts_listener_new(const HeartsReachOptions *options, int beat,
                                    const HeartsListenerHandlers *handlers, gpointer data,
                                    GError **error);

void hearts_listener_free(HeartsListener *self);

/* Waits at the relay, if there is one, for whoever has this link. A key of zeros stops that. */
void hearts_listener_expect(HeartsListener *self, HeartsSeat seat, const HeartsKey *link);

/* Valid until the main context runs again. */
HeartsReach hearts_listener_get_reach(const HeartsListener *self);
