/* Shared by host-server.c (opening a game, and its links), host-guests.c (admitting guests, and
 * talking with them) and host-extras.c (portraits, phrases and the state of the disk). */
#pragma once

#include "net/connection.h"
#include "net/host-game.h"
#include "net/host-server.h"

/* A seat's present connection, and what has been sent on it. */
typedef struct {
  HeartsConnection *connection;
  guint told;       /* events */
  guint32 status;   /* as last sent, or 0 */
  int takeovers;    /* how many connections in a row have replaced one that was still open */
  gboolean extras;  /* it knows them */
  gboolean stalled; /* as last sent */
  int portraits[HEARTS_MAX_SEATS]; /* as last sent, or -1 */
} HeartsHostGuest;

struct HeartsHost {
  HeartsSessionFile *file;
  int beat;
  void (*changed)(gpointer data);
  gpointer data;
  HeartsHostGame *game;
  HeartsListener *listener;
  HeartsKey links[HEARTS_MAX_SEATS];
  GQueue newcomers; /* connections that have not said hello, the oldest first */
  HeartsHostGuest guests[HEARTS_MAX_SEATS];
  HeartsSeats outdated;                  /* see hearts_host_get_outdated() */
  gint64 phrase_times[HEARTS_MAX_SEATS]; /* when each seat has its whole burst again */
  gboolean ended;
  HeartsSeats untold; /* the friends who may not know that */
  guint closing;      /* ends the wait for them */
  guint retry;        /* while the game cannot be stored */
};

static inline const HeartsShape *hearts_host_shape(const HeartsHost *self) {
  return hearts_host_game_get_state(self->game)->shape;
}

/* host-server.c */

/* Vacates a seat and gives it this link, or none for a key of zeros. */
void hearts_host_set_link(HeartsHost *self, HeartsSeat seat, HeartsKey link);

/* After the end: these friends know of it. When all do, the port is closed. */
void hearts_host_note_told(HeartsHost *self, HeartsSeats seats);

/* host-guests.c. `data` is the host. */

/* Takes a stream on which a guest is to greet. */
void hearts_host_take_stream(GSocketConnection *stream, gpointer data);

/* Stores the game, and sends every guest what it has not been told. */
void hearts_host_tell(gpointer data);

/* Closes a seat's connections, and unbinds its link from the device that had it. */
void hearts_host_forget_device(HeartsHost *self, HeartsSeat seat);

/* host-extras.c */

void hearts_host_tell_extras(HeartsHost *self, HeartsHostGuest *guest);

/* Each carries out a guest's request, or returns FALSE. */
gboolean hearts_host_agree_on_extras(HeartsHost *self, HeartsSeat seat);
gboolean hearts_host_set_portrait(HeartsHost *self, HeartsSeat seat, guint32 portrait);
gboolean hearts_host_pass_on_phrase(HeartsHost *self, const HeartsMessage *message,
                                    HeartsRefusal *refusal);
