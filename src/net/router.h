/* Asks the home router, by UPnP, to forward a port for as long as this lives. */
#pragma once

#include "net/invitation.h"

typedef enum {
  HEARTS_ROUTER_OFF,
  HEARTS_ROUTER_ASKING,
  HEARTS_ROUTER_FORWARDING,
  HEARTS_ROUTER_ABSENT,  /* none answered, or it refused */
  HEARTS_ROUTER_SHIELDED /* it has no public address of its own */
} HeartsRouterState;

typedef struct HeartsRouter HeartsRouter;

/* Asks on a worker thread. `notify` runs on the main context after each answer. */
HeartsRouter *hearts_router_new(guint16 port, void (*notify)(gpointer data), gpointer data);

/* Gives the port back before it returns. */
void hearts_router_free(HeartsRouter *self);

/* While it is forwarding, `route` is set to the way in from outside. */
HeartsRouterState hearts_router_get_state(const HeartsRouter *self, HeartsRoute *route);

/* Whether `host` is an IP address that can be reached from the internet at large. */
gboolean hearts_address_is_public(const char *host);
