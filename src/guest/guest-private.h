/* Shared by guest.c (what the player does and sees), guest-protocol.c (the conversation with the
 * host) and guest-storage.c (the stored text). */
#pragma once

#include "guest/guest.h"

/* What is known only for as long as one connection lasts. */
typedef struct {
  HeartsFraming *framing; /* NULL while there is none */
  gboolean said_hello, welcomed;
  gboolean extras;   /* the host knows portraits and phrases */
  gboolean old_host; /* the host has refused them */
  gboolean host_stalled;
  gboolean said_phrase;
  guint32 backlog; /* how many events there were when it began */
  int portrait;    /* as last sent, or -1 */
  char *request;   /* as last sent */
} HeartsConversation;

struct HeartsGuest {
  HeartsKey link;
  gboolean hosting;
  char computer_names[HEARTS_MAX_SEATS][HEARTS_NAME_SIZE];

  /* Stored. */
  HeartsKey identity, host;
  HeartsSeat seat;
  char name[HEARTS_NAME_SIZE]; /* empty until the player sits */
  int portrait;
  guint32 rerun_deals; /* the deals before this number need no rerun */
  GString *journal;
  guint revision, offered_revision, stored_revision;

  HeartsGuestState *state; /* built from the journal; NULL until the first welcome */
  HeartsSessionState session_state;
  char *trouble, *storage_fault;
  HeartsConversation conversation;
  int quick_drops; /* connections in a row that an old host closed at once */
  HeartsSeats present, ready;
  int portraits[HEARTS_MAX_SEATS], phrases[HEARTS_MAX_SEATS];
  GString *notices; /* a line each */
};

/* guest.c */

/* Leaves the active states, and breaks the connection. */
void hearts_guest_finish(HeartsGuest *self, HeartsSessionState state, const char *trouble);

/* Gives a verdict to the deals that need no rerun. */
void hearts_guest_settle_deals(HeartsGuest *self);

void hearts_guest_set_trouble(HeartsGuest *self, const char *trouble);

/* guest-protocol.c */

/* Sends what is due, unless it must be stored first. */
void hearts_guest_send_due(HeartsGuest *self);

/* Tells the host that something does not match, and stops. */
void hearts_guest_stop(HeartsGuest *self, const char *reason);

/* guest-storage.c */

gboolean hearts_guest_load(HeartsGuest *self, const char *text);

/* Makes the empty state, once the seat is known. */
void hearts_guest_begin_state(HeartsGuest *self);

/* Gives the state an event or this device's own secret or move, and adds it to the journal. */
gboolean hearts_guest_record(HeartsGuest *self, const HeartsMessage *message, gboolean live,
                             GError **error);
