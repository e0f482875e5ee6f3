/* This device's place at one online table, as host or guest. It keeps the connection up, takes
 * part in each deal, audits each hand, and drives a HeartsGame from the first deal on.
 *
 *   changed ()       anything that the getters tell may be different
 *   notice (text)    someone has come or gone, or a deal is void
 *
 * Dropping the last reference only closes the connections: the table can be resumed. */
#pragma once

#include "net/host.h"
#include "net/witness.h"

typedef enum {
  HEARTS_ONLINE_CONNECTING,
  HEARTS_ONLINE_CONNECTED, /* and up to date */
  HEARTS_ONLINE_UNREACHED, /* a first attempt found no host, and no more are made */
  HEARTS_ONLINE_STOPPED,   /* something did not match */
  HEARTS_ONLINE_ENDED,     /* the table is closed, or the seat is gone */
} HeartsOnlineState;

typedef struct {
  const char *folder; /* where tables are stored */
  HeartsReachOptions reach;
  int beat; /* milliseconds between heartbeats; 0 for the usual */
} HeartsOnlineOptions;

#define HEARTS_TYPE_ONLINE (hearts_online_get_type())
G_DECLARE_FINAL_TYPE(HeartsOnline, hearts_online, HEARTS, ONLINE, GObject)

/* Opens a new table. */
HeartsOnline *hearts_online_host(HeartsGame *game, const HeartsSetup *setup,
                                 const HeartsOnlineOptions *options, GError **error);

/* Connects to a table, carrying on if this device has been there before. */
HeartsOnline *hearts_online_join(HeartsGame *game, const HeartsInvitation *invitation,
                                 const HeartsOnlineOptions *options, GError **error);

/* Carries on with a stored table, such as hearts_vault_find_latest() names. */
HeartsOnline *hearts_online_resume(HeartsGame *game, const char *path,
                                   const HeartsOnlineOptions *options, GError **error);

/* Makes another first attempt, if the host was not reached. */
void hearts_online_retry(HeartsOnline *self);

/* Takes the seat under `name`, now and after every break. Until then a guest only looks. */
void hearts_online_sit(HeartsOnline *self, const char *name);

/* Between hands: draws and stores this device's secret. The deal follows when all have. */
void hearts_online_ready(HeartsOnline *self);

/* Lets the computer play for a friend who is away, until that friend returns. */
void hearts_online_replace(HeartsOnline *self, HeartsSeat seat);

/* Gives up the seat, or closes the table, and deletes what was stored. */
void hearts_online_leave(HeartsOnline *self);

HeartsOnlineState hearts_online_get_state(HeartsOnline *self);

/* The file that it is stored in; NULL once it has ended. */
const char *hearts_online_get_path(HeartsOnline *self);

/* Why it is in that state, or how the last attempt to connect failed; or NULL. */
const char *hearts_online_get_trouble(HeartsOnline *self);

/* Why the table cannot be stored, which holds up play until it can; or NULL. */
const char *hearts_online_get_fault(HeartsOnline *self);

/* NULL until the host has answered for the first time. */
const HeartsWitness *hearts_online_get_witness(HeartsOnline *self);

/* NULL for a guest, and once the table is closed. */
HeartsHost *hearts_online_get_host(HeartsOnline *self);

/* Whether hearts_online_sit() has ever been called for this table. */
gboolean hearts_online_has_sat(HeartsOnline *self);

/* The friends who hold a seat and are not connected. */
HeartsSeats hearts_online_get_away(HeartsOnline *self);

/* The seats that are ready for the next deal. */
HeartsSeats hearts_online_get_ready(HeartsOnline *self);
