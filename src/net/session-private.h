/* Shared by online.c, which is what the player asks for, and online-talk.c, which is the
 * conversation with the host. */
#pragma once

#include "net/game-sync.h"
#include "net/reconnector.h"
#include "net/session.h"

struct _HeartsSession {
  GObject parent_instance;
  HeartsSessionState state;
  char *trouble;
  int beat;
  HeartsKey identity;
  HeartsSessionFile *file;
  HeartsGuestState *guest_state;
  HeartsGameSync sync;
  HeartsHost *host;
  HeartsReconnector *reconnector;
  GCancellable *rerun; /* while one runs */
  guint step;
  gboolean left;
  /* Of the present connection. */
  HeartsConnection *connection; /* the dialer's */
  gboolean welcomed;
  guint32 backlog; /* how many events there were when it began */
  char *said;      /* the last request */
  HeartsSeats present, ready;
};

/* Starts connecting. */
void hearts_session_dial(HeartsSession *self, const HeartsInvitation *invitation);

/* Builds the witness from the vault, once the seat is known. */
gboolean hearts_session_recall(HeartsSession *self, GError **error);

/* Tells the witness, and the journal, of this device's own secret or move. */
void hearts_session_note(HeartsSession *self, const HeartsMessage *message);

/* Soon: shows what has changed, audits what is finished, and says what is due. */
void hearts_session_step(gpointer session);

/* Closes every connection for good. */
void hearts_session_finish(HeartsSession *self, HeartsSessionState state, const char *trouble);
