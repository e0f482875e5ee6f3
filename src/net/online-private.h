/* Shared by online.c, which is what the player asks for, and online-talk.c, which is the
 * conversation with the host. */
#pragma once

#include "net/dialer.h"
#include "net/feed.h"
#include "net/online.h"

struct _HeartsOnline {
  GObject parent_instance;
  HeartsOnlineState state;
  char *trouble;
  int beat;
  HeartsKey identity;
  HeartsVault *vault;
  HeartsWitness *witness;
  HeartsFeed feed;
  HeartsHost *host;
  HeartsDialer *dialer;
  GCancellable *rerun; /* while one runs */
  guint step;
  gboolean left;
  /* Of the present connection. */
  HeartsChannel *channel; /* the dialer's */
  gboolean welcomed;
  guint32 backlog; /* how many events there were when it began */
  char *said;      /* the last request */
  HeartsSeats present, ready;
};

/* Starts connecting. */
void hearts_online_dial(HeartsOnline *self, const HeartsInvitation *invitation);

/* Builds the witness from the vault, once the seat is known. */
gboolean hearts_online_recall(HeartsOnline *self, GError **error);

/* Tells the witness, and the journal, of this device's own secret or move. */
void hearts_online_note(HeartsOnline *self, const HeartsMessage *message);

/* Soon: shows what has changed, audits what is finished, and says what is due. */
void hearts_online_step(gpointer online);

/* Closes every connection for good. */
void hearts_online_finish(HeartsOnline *self, HeartsOnlineState state, const char *trouble);
