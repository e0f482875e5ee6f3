/* Asks the home router, by UPnP, to forward a port for as long as this lives. */
#pragma once

#include "net/invitation.h"

typedef enum {
  HEARTS_UPNP_OFF,
  HEARTS_UPNP_ASKING,
  HEARTS_UPNP_FORWARDING,
  HEARTS_UPNP_ABSENT,    /* none answered, or it refused */
  HEARTS_UPNP_NOT_PUBLIC /* it has no public address of its own */
} HeartsUpnpState;

typedef struct HeartsUpnp HeartsUpnp;

/* Asks on a worker thread, and again every 24 beats of `beat` milliseconds.
 * `notify` runs on the main context after each answer. */
HeartsUpnp *hearts_upnp_new(guint16 port, int beat, void (*notify)(gpointer data), gpointer data);

/* Returns at once. The worker gives the port back, and the program's exit waits for that. */
void hearts_upnp_free(HeartsUpnp *self);

/* While it is forwarding, `route` is set to the way in from outside. */
HeartsUpnpState hearts_upnp_get_state(const HeartsUpnp *self, HeartsRoute *route);

/* Whether `host` is an IP address that can be reached from the internet at large. */
gboolean hearts_address_is_public(const char *host);
