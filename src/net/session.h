/* This device's place at one online table, as host or guest. It keeps the connection up, takes
 * part in each deal, audits each hand, and drives a HeartsGame from the first deal on.
 *
 *   changed ()       anything that the getters tell may be different
 *   notice (text)    someone has come or gone, or a deal is void
 *
 * Dropping the last reference only closes the connections: the table can be resumed. */
#pragma once

#include "guest/guest-state.h"
#include "net/host-server.h"

typedef enum {
  HEARTS_SESSION_CONNECTING,
  HEARTS_SESSION_CONNECTED, /* and up to date */
  HEARTS_SESSION_UNREACHED, /* a first attempt found no host, and no more are made */
  HEARTS_SESSION_STOPPED,   /* something did not match */
  HEARTS_SESSION_ENDED,     /* the table is closed, or the seat is gone */
} HeartsSessionState;

typedef struct {
  const char *folder; /* where tables are stored */
  HeartsReachOptions reach;
  int beat; /* milliseconds between heartbeats; 0 for the usual */
} HeartsSessionOptions;

#define HEARTS_TYPE_SESSION (hearts_session_get_type())
G_DECLARE_FINAL_TYPE(HeartsSession, hearts_session, HEARTS, SESSION, GObject)

/* Opens a new table. */
HeartsSession *hearts_session_host(HeartsGame *game, const HeartsSetup *setup,
                                   const HeartsSessionOptions *options, GError **error);

/* Connects to a table, carrying on if this device has been there before. */
HeartsSession *hearts_session_join(HeartsGame *game, const HeartsInvitation *invitation,
                                   const HeartsSessionOptions *options, GError **error);

/* Carries on with a stored table, such as hearts_vault_find_latest() names. */
HeartsSession *hearts_session_resume(HeartsGame *game, const char *path,
                                     const HeartsSessionOptions *options, GError **error);

/* Makes another first attempt, if the host was not reached. */
void hearts_session_retry(HeartsSession *self);

/* Takes the seat under `name`, now and after every break. Until then a guest only looks. */
void hearts_session_sit(HeartsSession *self, const char *name);

/* Between hands: draws and stores this device's secret. The deal follows when all have. */
void hearts_session_ready(HeartsSession *self);

/* Lets the computer play for a friend who is away, until that friend returns. */
void hearts_session_replace(HeartsSession *self, HeartsSeat seat);

/* Gives up the seat, or closes the table, and deletes what was stored. */
void hearts_session_leave(HeartsSession *self);

HeartsSessionState hearts_session_get_state(HeartsSession *self);

/* The file that it is stored in; NULL once it has ended. */
const char *hearts_session_get_path(HeartsSession *self);

/* Why it is in that state, or how the last attempt to connect failed; or NULL. */
const char *hearts_session_get_trouble(HeartsSession *self);

/* Why the table cannot be stored, which holds up play until it can; or NULL. */
const char *hearts_session_get_fault(HeartsSession *self);

/* NULL until the host has answered for the first time. */
const HeartsGuestState *hearts_session_get_guest_state(HeartsSession *self);

/* NULL for a guest, and once the table is closed. */
HeartsHost *hearts_session_get_host(HeartsSession *self);

/* Whether hearts_online_sit() has ever been called for this table. */
gboolean hearts_session_has_sat(HeartsSession *self);

/* The friends who hold a seat and are not connected. */
HeartsSeats hearts_session_get_away(HeartsSession *self);

/* The seats that are ready for the next deal. */
HeartsSeats hearts_session_get_ready(HeartsSession *self);
