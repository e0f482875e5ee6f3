/* Keeps a guest connected to its host: tries every route of a link at once, keeps the first that
 * proves to be the host, and starts again whenever that is lost. */
#pragma once

#include "guest/guest.h"
#include "net/invitation.h"

#include <gio/gio.h>

typedef struct HeartsReconnector HeartsReconnector;

/* Neither may free the reconnector. */
typedef struct {
  void (*changed)(gpointer data); /* the guest has been told something */
  /* For the host's own seat, whose invitation has no routes: a connection that needs none. */
  GSocketConnection *(*connect_locally)(gpointer data);
} HeartsReconnectorHandlers;

/* `guest` is borrowed. */
HeartsReconnector *hearts_reconnector_new(HeartsGuest *guest, const HeartsInvitation *invitation,
                                          int beat, const HeartsReconnectorHandlers *handlers,
                                          gpointer data);

/* Sends what the guest has put out. */
void hearts_reconnector_flush(HeartsReconnector *self);

/* Sends the last output and closes every connection. */
void hearts_reconnector_free(HeartsReconnector *self);
