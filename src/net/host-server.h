/* Serves a game to its seats: their links, their connections and who is there. The host's
 * own player is served like any guest. */
#pragma once

#include "net/listener.h"
#include "net/session-file.h"

typedef struct HeartsHost HeartsHost;

/* The links that no friend has used yet, and the port that they lead to. */
typedef struct {
  guint16 port;
  HeartsKey keys[HEARTS_MAX_SEATS];
} HeartsUnusedLinks;

/* Begins a game for `setup`, or resumes the one in `file`. It has the file's links, and its port
 * unless the options name one. `own` is the link of South. `changed` is about links and reach. */
HeartsHost *hearts_host_new(HeartsSessionFile *file, const HeartsKey *own, const HeartsSetup *setup,
                            const HeartsReachOptions *options, int beat,
                            void (*changed)(gpointer data), gpointer data, GError **error);

void hearts_host_free(HeartsHost *self);

/* A connection for the host's own seat, which touches no network. NULL if the system has none. */
GSocketConnection *hearts_host_connect(HeartsHost *self);

/* Listens afresh with other options. After a refusal nobody can connect. */
gboolean hearts_host_set_reach(HeartsHost *self, const HeartsReachOptions *options, GError **error);

HeartsReach hearts_host_get_reach(const HeartsHost *self);

/* The link of a seat, or NULL if it has none. */
char *hearts_host_dup_link(const HeartsHost *self, HeartsSeat seat);

/* The same for a browser, or NULL if there is no address for this audience. */
char *hearts_host_dup_web_link(const HeartsHost *self, HeartsSeat seat, HeartsAudience audience);

/* Gives a friend's seat a new link, or none. Whoever held the old one loses the seat. */
void hearts_host_set_invited(HeartsHost *self, HeartsSeat seat, gboolean invited);

/* Whether a device has proved itself with the seat's link. */
gboolean hearts_host_link_is_used(const HeartsHost *self, HeartsSeat seat);

HeartsUnusedLinks hearts_host_get_unused_links(const HeartsHost *self);

/* Gives the file of a new game the `kept` links and their port, or else a link for the seat
 * opposite. */
void hearts_host_store_first_links(const HeartsUnusedLinks *kept, const HeartsShape *shape,
                                   HeartsSessionFile *file);

/* The seats whose link was last tried by a program that is too old for this table. */
HeartsSeats hearts_host_get_outdated(const HeartsHost *self);

/* Tells everyone that the game is closed for good. It listens on until every friend has heard, for
 * at most an hour, and never calls `changed` again. */
void hearts_host_end_game(HeartsHost *self);
