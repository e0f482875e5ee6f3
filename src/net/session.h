/* This device's part in one online game, as host or guest. It gives a HeartsGuest its sockets, its
 * file and a thread for audits, and drives a HeartsGame from the first deal on.
 *
 * Properties, all read-only. Each notifies only when it has changed:
 *
 *   state                          a HeartsSessionState
 *   status-title, status-detail    from hearts_guest_describe()
 *   has-sat, can-say
 *   away, ready, waiting-seats     sets of seats
 *   waiting-reason                 a HeartsWaitReason
 *   pending-move                   the cards that are on their way to the host
 *   portraits                      a byte for each seat, South's lowest
 *   n-events                       the length of the game's history
 *   n-deals, n-settled-deals       reports, and those that have their final verdict
 *   seat-changes                   counts who has come and gone, which changes the names
 *   link-changes                   counts changes of a host's links and of their reach
 *
 * Signals:
 *
 *   notice (text)         someone has come or gone, a deal is void, a move was refused, or a
 *                         friend's program is too old for the table
 *   said (seat, phrase)   see guest/phrases.h
 *
 * Dropping the last reference only closes the connections: the game can be resumed. */
#pragma once

#include "game/game.h"
#include "guest/guest.h"
#include "net/host-server.h"

typedef struct {
  const char *folder; /* where games are stored */
  HeartsReachOptions reach;
  int beat;               /* milliseconds between heartbeats; 0 for the usual */
  HeartsUnusedLinks kept; /* from the game that a new one replaces; they go on working */
} HeartsSessionOptions;

#define HEARTS_TYPE_SESSION (hearts_session_get_type())
G_DECLARE_FINAL_TYPE(HeartsSession, hearts_session, HEARTS, SESSION, GObject)

/* Hosts a new game, unless its rules do not go together. */
HeartsSession *hearts_session_host(HeartsGame *game, const HeartsSetup *setup,
                                   const HeartsSessionOptions *options, GError **error);

/* Connects to a host, carrying on if this device has used the link before. */
HeartsSession *hearts_session_join(HeartsGame *game, const HeartsInvitation *invitation,
                                   const HeartsSessionOptions *options, GError **error);

/* Carries on with a stored game, such as hearts_session_file_find_latest() names. */
HeartsSession *hearts_session_resume(HeartsGame *game, const char *path,
                                     const HeartsSessionOptions *options, GError **error);

/* Each does what guest/guest.h says of its namesake, and then stores and sends what follows. */
void hearts_session_retry(HeartsSession *self);
void hearts_session_sit(HeartsSession *self, const char *name);
void hearts_session_set_portrait(HeartsSession *self, int portrait);
void hearts_session_ready(HeartsSession *self);
void hearts_session_say(HeartsSession *self, int phrase);
void hearts_session_replace(HeartsSession *self, HeartsSeats seats);

/* Gives up the seat, or ends the hosted game, and deletes what was stored. A host is handed over to
 * the caller, to free when it need no longer tell friends who come back; for a guest it is NULL. */
G_GNUC_WARN_UNUSED_RESULT HeartsHost *hearts_session_leave(HeartsSession *self);

/* For all that there is to show. */
const HeartsGuest *hearts_session_get_guest(HeartsSession *self);

/* Short for the guest's hearts_guest_get_session_state() and hearts_guest_get_state(). */
HeartsSessionState hearts_session_get_state(HeartsSession *self);
const HeartsGuestState *hearts_session_get_guest_state(HeartsSession *self);

/* The file that it is stored in; NULL once it has ended. */
const char *hearts_session_get_path(HeartsSession *self);

/* NULL for a guest, and once the game is closed. */
HeartsHost *hearts_session_get_host(HeartsSession *self);
