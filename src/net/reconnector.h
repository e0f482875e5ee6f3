/* A guest's way to the host: tries every route of a link at once, keeps the first that proves to
 * be the host, and starts again whenever that is lost. */
#pragma once

#include "net/connection.h"
#include "net/invitation.h"

typedef struct HeartsReconnector HeartsReconnector;

/* Each may free the dialer. */
typedef struct {
  void (*opened)(HeartsConnection *connection, gpointer data);
  void (*heard)(const HeartsMessage *message, gpointer data);
  /* `report` says how each route failed, a line each. It is NULL when an open channel broke. */
  void (*lost)(const char *report, gpointer data);
  /* For the host's own seat, whose invitation has no routes: a connection that needs none. */
  GSocketConnection *(*connect_locally)(gpointer data);
} HeartsReconnectorHandlers;

HeartsReconnector *hearts_reconnector_new(const HeartsInvitation *invitation, int beat,
                                          const HeartsReconnectorHandlers *handlers, gpointer data);

void hearts_reconnector_free(HeartsReconnector *self);
