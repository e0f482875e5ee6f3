/* Shared by session.c (opening a game, and what the player asks for), guest-session.c (serving the
 * guest's state machine) and session-properties.c. */
#pragma once

#include "net/game-sync.h"
#include "net/reconnector.h"
#include "net/session.h"

struct _HeartsSession {
  GObject parent_instance;
  int beat;
  HeartsSessionFile *file;
  HeartsGuest *guest;
  HeartsInvitation invitation; /* without routes for the host's own seat */
  HeartsReconnector *reconnector;
  HeartsHost *host;
  HeartsGameSync sync;
  GCancellable *rerun; /* while one runs */
  guint update, store_retry;
  guint link_changes;
  HeartsSeats outdated; /* the host's, as last told */
  gboolean left;
  GArray *notified; /* the properties' values as last notified */
};

/* guest-session.c */

/* Starts connecting. */
void hearts_session_connect(HeartsSession *self);

/* Soon: shows what has changed, audits what is finished, and stores and sends what is due. */
void hearts_session_queue_update(gpointer session);

/* Writes the guest's text to the file. */
gboolean hearts_session_store(HeartsSession *self);

/* Closes every connection, and deletes the file of a game that has ended. */
void hearts_session_close(HeartsSession *self);

/* session-properties.c */

void hearts_session_install_properties(GObjectClass *class);
void hearts_session_notify_changes(HeartsSession *self);
