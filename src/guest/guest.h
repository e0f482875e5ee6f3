/* One device's side of an online game, as a state machine: bytes in, bytes out. It has no sockets,
 * files, timers or threads, and never calls back. The window and the web page both drive it, and
 * so does the host's own seat.
 *
 * The caller:
 *
 *  1. Gets the link's key (guest/link.h) and calls hearts_guest_new(), with the text that it
 *     stored for that key if there is any.
 *  2. Opens a connection and calls hearts_guest_connect(). It gives every byte that arrives to
 *     hearts_guest_receive(), and calls hearts_guest_beat() every HEARTS_HEARTBEAT_MS. If either
 *     returns a break, it sends the last output and closes the connection. However a connection
 *     ends, it calls hearts_guest_disconnect(), and connects again after a pause for as long as
 *     hearts_guest_is_active(). A fitting pause starts at 10 ms and doubles up to one beat.
 *  3. Passes on what the player does: sit, ready, move, say, replace, leave.
 *  4. After every one of those calls, in this order:
 *
 *       if (hearts_guest_must_store(guest)) {
 *         store hearts_guest_dup_text(guest);
 *         hearts_guest_stored(guest), or else hearts_guest_set_storage_fault() and retry later;
 *       }
 *       send connection->output and empty it;
 *       if hearts_guest_get_rerun(guest) is new, start hearts_audit_rerun() on it;
 *       take the notices and phrases;
 *       draw hearts_guest_get_state() and hearts_guest_describe() (guest/status.h).
 *
 *     In the state ENDED it deletes the stored text. In DISPLACED it must leave that alone.
 *
 * Nothing is lost if the caller stops at any point: a secret or a move is stored before it is
 * sent, and is sent again until the host confirms it. tests/net/test-guest.c is such a caller.
 *
 * This folder needs libsodium, rules/, game/news.c and ai/fingerprint.c; only hearts_audit_rerun()
 * needs the computer players. Of GLib it uses types, allocation, GString, GError, gettext and a
 * few functions for strings and UTF-8. Free each returned `char *` with g_free(). */
#pragma once

#include "guest/framing.h"
#include "guest/guest-state.h"

typedef enum {
  HEARTS_SESSION_CONNECTING,
  HEARTS_SESSION_CONNECTED, /* and up to date */
  HEARTS_SESSION_UNREACHED, /* a first attempt found no host, and no more are made */
  HEARTS_SESSION_STOPPED,   /* the host said something that cannot be true */
  HEARTS_SESSION_ENDED,     /* the game is closed, or the seat is gone */
  HEARTS_SESSION_DISPLACED, /* another copy has the seat; a new guest from its text takes it back */
} HeartsSessionState;

typedef enum {
  HEARTS_WAIT_NOTHING,      /* this device's game is over */
  HEARTS_WAIT_CONNECTION,   /* this device's own */
  HEARTS_WAIT_OWN_STORAGE,  /* this device cannot store the game */
  HEARTS_WAIT_HOST_STORAGE, /* the host cannot */
  HEARTS_WAIT_READY,        /* `seats` have not asked for the next hand */
  HEARTS_WAIT_DEAL,         /* the devices are exchanging secrets */
  HEARTS_WAIT_PASS,         /* `seats` have not passed */
  HEARTS_WAIT_PLAY,         /* `seats` is the one whose turn it is */
} HeartsWaitReason;

/* What the game is waiting for. `seats` may hold computers, and this device until it has chosen. */
typedef struct {
  HeartsWaitReason reason;
  HeartsSeats seats;
} HeartsWaiting;

typedef struct HeartsGuest HeartsGuest;

/* `text` is from hearts_guest_dup_text(), or NULL the first time. `computer_names` are what to call
 * HEARTS_MAX_SEATS seats while nobody sits there. `hosting` is TRUE for the host's own seat only.
 * Returns NULL if the text is damaged. */
HeartsGuest *hearts_guest_new(const HeartsKey *link, const char *text,
                              const char *const *computer_names, gboolean hosting);

/* Disconnect every connection first. */
void hearts_guest_free(HeartsGuest *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeartsGuest, hearts_guest_free)

/* --- Connections --- */

/* Begins a connection. The caller sends its `output` and otherwise leaves it alone. Several may be
 * tried at once: the first to finish its handshake is used, and the others break. */
HeartsFraming *hearts_guest_connect(HeartsGuest *self);

/* Takes received bytes, cut anywhere. Returns HEARTS_BREAK_NONE, or why to close the connection. */
HeartsBreak hearts_guest_receive(HeartsGuest *self, HeartsFraming *connection, const void *bytes,
                                 gsize size);

/* HEARTS_HEARTBEAT_MS have passed on this connection. Returns the same. */
HeartsBreak hearts_guest_beat(HeartsGuest *self, HeartsFraming *connection);

/* The connection is closed, by either side. Frees it. */
void hearts_guest_disconnect(HeartsGuest *self, HeartsFraming *connection);

/* No connection got as far as a handshake, for the reason in `report`, which becomes the trouble
 * (see hearts_break_describe()). If the host has never answered, the state is now UNREACHED. */
void hearts_guest_unreachable(HeartsGuest *self, const char *report);

/* Goes from UNREACHED back to CONNECTING. */
void hearts_guest_retry(HeartsGuest *self);

/* --- Storage --- */

/* Whether a message is held back until the text is stored. */
gboolean hearts_guest_must_store(const HeartsGuest *self);

/* All that hearts_guest_new() needs to carry on: "key=value" lines, an empty line, and a journal of
 * messages. It holds private keys. It may be stored at any other time too, such as on closing. */
char *hearts_guest_dup_text(HeartsGuest *self);

/* The latest text from hearts_guest_dup_text() is safe. What waited for it goes to the output. */
void hearts_guest_stored(HeartsGuest *self);

/* Why storing fails, for the status; NULL once it works again. */
void hearts_guest_set_storage_fault(HeartsGuest *self, const char *reason);

/* --- What the player does. Sit, portrait, ready and move also work while the link is down. --- */

/* Takes the seat under `name`, now and after every break. Until then a guest only looks. */
void hearts_guest_sit(HeartsGuest *self, const char *name);

/* Chooses portrait 1 to HEARTS_N_PORTRAITS, or 0 for none. */
void hearts_guest_set_portrait(HeartsGuest *self, int portrait);

/* Between hands: asks for the next hand or a rematch. The deal follows when everyone has. */
void hearts_guest_ready(HeartsGuest *self);

/* Passes three cards or plays one. The view shows it only once the host confirms it; until then it
 * is the pending move, and another is refused. A refusal is a sentence for the player. */
gboolean hearts_guest_move(HeartsGuest *self, HeartsCards cards, GError **error);

/* Whether phrases can be sent: the player is seated and connected, and the host knows phrases. */
gboolean hearts_guest_can_say(const HeartsGuest *self);

/* Sends a phrase of guest/phrases.h, if it can. The host repeats it to everyone, this seat
 * included, or else a notice asks the player to wait. */
void hearts_guest_say(HeartsGuest *self, int phrase);

/* Lets the computer play for those of `seats` who are away, until they return. */
void hearts_guest_replace(HeartsGuest *self, HeartsSeats seats);

/* Gives up the seat for good: the state is ENDED. A DISPLACED guest has none to give up. */
void hearts_guest_leave(HeartsGuest *self);

/* --- Checking the computer players' choices, which takes seconds for Expert --- */

/* The hand to give to hearts_audit_rerun() next, or NULL. Copy it: the pointer lasts until the next
 * call, but the answer is the same hand until one of the two functions below is called. */
const HeartsEvidence *hearts_guest_get_rerun(const HeartsGuest *self);

/* `failure` is NULL if the rerun agreed, or else its error's message, which stops the game. */
void hearts_guest_finish_rerun(HeartsGuest *self, const char *failure);

/* The rerun cannot be done, say for want of Expert's weights. The verdict is UNCHECKED. */
void hearts_guest_skip_rerun(HeartsGuest *self);

/* --- What to show --- */

HeartsSessionState hearts_guest_get_session_state(const HeartsGuest *self);

/* Whether the state is CONNECTING or CONNECTED. */
gboolean hearts_guest_is_active(const HeartsGuest *self);

/* Whether missed events are still arriving. Do not draw them one by one. */
gboolean hearts_guest_is_catching_up(const HeartsGuest *self);

/* Why it is in its state, or how the last attempt to connect failed; or NULL. */
const char *hearts_guest_get_trouble(const HeartsGuest *self);

/* The game: own seat, names, view, scores and verdicts. NULL until the host has sent the rules. */
const HeartsGuestState *hearts_guest_get_state(const HeartsGuest *self);

/* Whether hearts_guest_sit() has ever been called for this game. */
gboolean hearts_guest_has_sat(const HeartsGuest *self);

HeartsWaiting hearts_guest_get_waiting(const HeartsGuest *self);

/* The friends who hold a seat and are not connected. */
HeartsSeats hearts_guest_get_away(const HeartsGuest *self);

/* The seats that are ready for the next deal. */
HeartsSeats hearts_guest_get_ready(const HeartsGuest *self);

/* The cards of the move that is on its way to the host, or none. They are still in the view. */
HeartsCards hearts_guest_get_pending_move(const HeartsGuest *self);

/* The portrait that the friend at `seat` chose, or 0. */
int hearts_guest_get_portrait(const HeartsGuest *self, HeartsSeat seat);

/* The oldest sentence that is still to be shown, such as who has left; or NULL. */
char *hearts_guest_take_notice(HeartsGuest *self);

/* The latest phrase from `seat` that has not been taken yet, or 0. */
int hearts_guest_take_phrase(HeartsGuest *self, HeartsSeat seat);
