#include "net/host-server.h"

#include "guest/joint-deal.h"
#include "net/connection.h"
#include "net/host-game.h"
#include "web/server.h"

#include <sys/socket.h>

enum {
  MAX_NEWCOMERS = 32,
  PHRASE_BURST = 3, /* then one a beat */
  MAX_TAKEOVERS = 3,
};

/* The web server never closes an established WebSocket, so these must not fill an address's share.
 */
G_STATIC_ASSERT(MAX_NEWCOMERS + HEARTS_N_SEATS < HEARTS_WEB_MAX_PER_ADDRESS);

static const char *const link_names[] = {NULL, "link-west", "link-north", "link-east"};
static const char *const device_names[] = {"device-south", "device-west", "device-north",
                                           "device-east"};

static const char *const portrait_names[] = {"portrait-south", "portrait-west", "portrait-north",
                                             "portrait-east"};

typedef struct {
  HeartsConnection *connection;
  guint told;       /* events */
  guint32 status;   /* as last sent, or 0 */
  int takeovers;    /* how many connections in a row have replaced one that was still open */
  gboolean extras;  /* it knows them */
  gboolean stalled; /* as last sent */
  int portraits[HEARTS_N_SEATS]; /* as last sent, or -1 */
} Guest;

struct HeartsHost {
  HeartsSessionFile *file;
  int beat;
  void (*changed)(gpointer data);
  gpointer data;
  HeartsHostGame *game;
  HeartsListener *listener;
  HeartsKey links[HEARTS_N_SEATS];
  GQueue newcomers; /* connections that have not said hello, the oldest first */
  Guest guests[HEARTS_N_SEATS];
  gint64 phrase_times[HEARTS_N_SEATS]; /* when each seat has its whole burst again */
  guint retry;
};

static HeartsSeats present(const HeartsHost *self) {
  HeartsSeats seats = 0;
  HEARTS_FOR_EACH_SEAT (seat)
    if (self->guests[seat].connection)
      seats |= HEARTS_SEAT(seat);
  return seats;
}

static const GPtrArray *events_for(const HeartsHost *self, HeartsSeat seat) {
  return hearts_host_game_get_state(self->game)->events[seat];
}

static void tell_guest(HeartsHost *self, HeartsSeat seat) {
  Guest *guest = &self->guests[seat];
  const GPtrArray *events = events_for(self, seat);
  while (guest->told < events->len)
    hearts_connection_send_text(guest->connection, events->pdata[guest->told++]);
  HeartsMessage status = {HEARTS_MESSAGE_STATUS,
                          .numbers = {present(self), hearts_host_game_get_ready(self->game)}};
  guint32 both = status.numbers[0] << HEARTS_N_SEATS | status.numbers[1];
  if (both != guest->status)
    hearts_connection_send(guest->connection, &status);
  guest->status = both;
}

static void tell_extras(HeartsHost *self, Guest *guest) {
  gboolean stalled = self->retry != 0;
  if (stalled != guest->stalled)
    hearts_connection_send(guest->connection,
                           &(HeartsMessage){HEARTS_MESSAGE_STALLED, 0, {stalled}});
  guest->stalled = stalled;
  HEARTS_FOR_EACH_SEAT (seat) {
    int stored = hearts_session_file_get_number(self->file, portrait_names[seat]);
    int portrait = CLAMP(stored, 0, HEARTS_N_PORTRAITS);
    if (portrait != guest->portraits[seat])
      hearts_connection_send(guest->connection,
                             &(HeartsMessage){HEARTS_MESSAGE_PORTRAIT, seat, {portrait}});
    guest->portraits[seat] = portrait;
  }
}

/* No event is sent before it is on the disk, so no restart can take it back. */
static void tell(gpointer data) {
  HeartsHost *self = data;
  gboolean was_stuck = self->retry != 0;
  g_clear_handle_id(&self->retry, g_source_remove);
  if (!hearts_session_file_save(self->file))
    self->retry = g_timeout_add_once(self->beat, tell, self);
  HEARTS_FOR_EACH_SEAT (seat) {
    Guest *guest = &self->guests[seat];
    if (guest->connection && guest->extras)
      tell_extras(self, guest);
    if (guest->connection && !self->retry)
      tell_guest(self, seat);
  }
  if (was_stuck || self->retry)
    self->changed(self->data);
}

static void drop_guest(HeartsHost *self, HeartsSeat seat) {
  g_clear_pointer(&self->guests[seat].connection, hearts_connection_free);
  hearts_host_game_lose(self->game, seat);
}

static void drop(HeartsHost *self, HeartsConnection *connection) {
  if (g_queue_remove(&self->newcomers, connection))
    hearts_connection_free(connection);
  else
    drop_guest(self, hearts_connection_get_seat(connection));
}

static void set_link(HeartsHost *self, HeartsSeat seat, HeartsKey link) {
  for (GList *newcomer = self->newcomers.head, *next; newcomer; newcomer = next) {
    next = newcomer->next;
    if (hearts_connection_get_seat(newcomer->data) == seat)
      drop(self, newcomer->data);
  }
  drop_guest(self, seat);
  hearts_host_game_vacate(self->game, seat, HEARTS_MESSAGE_LEFT);
  self->links[seat] = link;
  hearts_session_file_set_key(self->file, link_names[seat], &link);
  hearts_session_file_set_key(self->file, device_names[seat], &(HeartsKey){0});
  hearts_session_file_set_number(self->file, portrait_names[seat], 0);
  g_debug("Host: seat %d has %s link", seat, hearts_key_is_set(&link) ? "a new" : "no");
  if (self->listener)
    hearts_listener_expect(self->listener, seat, &link);
}

void hearts_host_set_invited(HeartsHost *self, HeartsSeat seat, gboolean invited) {
  g_return_if_fail(seat != HEARTS_SOUTH);
  if (self->guests[seat].connection)
    hearts_connection_refuse(self->guests[seat].connection, HEARTS_REFUSAL_WITHDRAWN);
  set_link(self, seat, invited ? hearts_key_draw() : (HeartsKey){0});
  tell(self);
  self->changed(self->data);
}

/* A link belongs to the first device that proves itself with it. */
static gboolean admit(HeartsHost *self, HeartsConnection *connection, const HeartsMessage *hello,
                      HeartsRefusal *refusal) {
  const char *name = device_names[hearts_connection_get_seat(connection)];
  HeartsKey owner = hearts_session_file_get_key(self->file, name);
  *refusal = HEARTS_REFUSAL_MALFORMED;
  if (!hello || hello->type != HEARTS_MESSAGE_HELLO ||
      !hearts_cipher_check(hearts_connection_get_cipher(connection), hello->keys))
    return FALSE;
  *refusal = HEARTS_REFUSAL_TAKEN;
  if (hearts_key_is_set(&owner))
    return hearts_key_equal(&owner, &hello->keys[0]);
  hearts_session_file_set_key(self->file, name, &hello->keys[0]);
  return TRUE;
}

/* A seat's newest connection wins, since the older may be dead. A live copy that knows the extras
 * is told, and gives up. Older copies would take turns for ever, so in the end one is kept out. */
static gboolean take_seat(HeartsHost *self, HeartsConnection *connection, guint told) {
  HeartsSeat seat = hearts_connection_get_seat(connection);
  Guest *guest = &self->guests[seat];
  int takeovers = guest->connection && !guest->extras ? guest->takeovers + 1 : 0;
  if (takeovers > MAX_TAKEOVERS)
    return FALSE;
  if (guest->connection && guest->extras)
    hearts_connection_refuse(guest->connection, HEARTS_REFUSAL_DISPLACED);
  g_debug("Host: seat %d is connected, with %u of %u events", seat, told,
          events_for(self, seat)->len);
  g_queue_remove(&self->newcomers, connection);
  drop_guest(self, seat);
  *guest = (Guest){connection, told, .takeovers = takeovers, .portraits = {-1, -1, -1, -1}};
  return TRUE;
}

static void hear_newcomer(HeartsHost *self, HeartsConnection *connection,
                          const HeartsMessage *hello) {
  HeartsRefusal refusal = 0;
  if (!admit(self, connection, hello, &refusal)) {
    g_debug("Host: refused a hello");
    hearts_connection_refuse(connection, refusal);
    drop(self, connection);
    return;
  }
  if (!take_seat(self, connection, hello->numbers[0])) {
    drop(self, connection);
    return;
  }
  HeartsSeat seat = hearts_connection_get_seat(connection);
  HeartsMessage welcome = {HEARTS_MESSAGE_WELCOME, seat, {events_for(self, seat)->len}};
  HeartsKey identity = hearts_session_file_get_key(self->file, "identity");
  hearts_cipher_prove(hearts_connection_get_cipher(connection), &identity, welcome.keys);
  hearts_connection_send(connection, &welcome);
}

static gboolean replace(HeartsHost *self, HeartsSeat asker, HeartsSeat seat) {
  HeartsSeats humans = hearts_host_game_get_state(self->game)->humans;
  if (seat == HEARTS_SOUTH || self->guests[seat].connection || !(humans & HEARTS_SEAT(asker)))
    return FALSE;
  hearts_host_game_vacate(self->game, seat, HEARTS_MESSAGE_REPLACED);
  return TRUE;
}

static gboolean agree_on_extras(HeartsHost *self, HeartsSeat seat) {
  self->guests[seat].extras = TRUE;
  hearts_connection_send(self->guests[seat].connection,
                         &(HeartsMessage){HEARTS_MESSAGE_EXTRAS, 0, {HEARTS_EXTRAS_VERSION}});
  return TRUE;
}

static gboolean set_portrait(HeartsHost *self, HeartsSeat seat, guint32 portrait) {
  if (portrait > HEARTS_N_PORTRAITS)
    return FALSE;
  if ((int)portrait != hearts_session_file_get_number(self->file, portrait_names[seat]))
    hearts_session_file_set_number(self->file, portrait_names[seat], (int)portrait);
  return TRUE;
}

static gboolean pass_on_phrase(HeartsHost *self, const HeartsMessage *message,
                               HeartsRefusal *refusal) {
  if (message->numbers[0] < 1 || message->numbers[0] > HEARTS_N_PHRASES ||
      !(hearts_host_game_get_state(self->game)->humans & HEARTS_SEAT(message->seat)))
    return FALSE;
  gint64 now = g_get_monotonic_time(), cost = self->beat * G_TIME_SPAN_MILLISECOND;
  gint64 rested = MAX(self->phrase_times[message->seat], now) + cost;
  if (rested - now > PHRASE_BURST * cost) {
    *refusal = HEARTS_REFUSAL_TOO_FAST;
    return FALSE;
  }
  self->phrase_times[message->seat] = rested;
  HEARTS_FOR_EACH_SEAT (seat)
    if (self->guests[seat].connection && self->guests[seat].extras)
      hearts_connection_send(self->guests[seat].connection, message);
  return TRUE;
}

static gboolean grant(HeartsHost *self, HeartsSeat seat, const HeartsMessage *message,
                      HeartsRefusal *refusal) {
  *refusal = message ? HEARTS_REFUSAL_OUT_OF_TURN : HEARTS_REFUSAL_MALFORMED;
  if (!message)
    return FALSE;
  g_debug("Host: seat %d sent “%s”", seat, hearts_message_word(message));
  if (message->type == HEARTS_MESSAGE_EXTRAS)
    return agree_on_extras(self, seat);
  if (message->type == HEARTS_MESSAGE_PORTRAIT)
    return message->seat == seat && set_portrait(self, seat, message->numbers[0]);
  if (message->type == HEARTS_MESSAGE_SAY)
    return message->seat == seat && pass_on_phrase(self, message, refusal);
  if (message->type == HEARTS_MESSAGE_REPLACE)
    return replace(self, seat, message->seat);
  HeartsKey device = hearts_session_file_get_key(self->file, device_names[seat]);
  return message->type == HEARTS_MESSAGE_REFUSED ||
         hearts_host_game_request(self->game, seat, &device, message, refusal);
}

static void hear_guest(HeartsHost *self, HeartsConnection *connection,
                       const HeartsMessage *message) {
  HeartsSeat seat = hearts_connection_get_seat(connection);
  HeartsRefusal refusal = 0;
  gboolean leaving = message && message->type == HEARTS_MESSAGE_BYE;
  if (!leaving && !grant(self, seat, message, &refusal))
    hearts_connection_refuse(connection, refusal);
  if (seat != HEARTS_SOUTH && (leaving || refusal == HEARTS_REFUSAL_MISMATCH)) {
    set_link(self, seat, (HeartsKey){0});
    self->changed(self->data);
  }
}

static void on_heard(HeartsConnection *connection, const HeartsMessage *message, gpointer data) {
  HeartsHost *self = data;
  if (g_queue_find(&self->newcomers, connection))
    hear_newcomer(self, connection, message);
  else
    hear_guest(self, connection, message);
  tell(self);
}

static void on_broken(HeartsConnection *connection, HeartsBreak why, gpointer self) {
  g_debug("Host: the connection of seat %d ended (%s)", hearts_connection_get_seat(connection),
          hearts_break_code(why));
  drop(self, connection);
  tell(self);
}

static void on_arrived(GSocketConnection *stream, gpointer data) {
  static const HeartsConnectionHandlers handlers = {NULL, on_heard, on_broken};
  HeartsHost *self = data;
  if (self->newcomers.length >= MAX_NEWCOMERS)
    drop(self, self->newcomers.head->data);
  g_debug("Host: a connection arrived");
  g_queue_push_tail(&self->newcomers,
                    hearts_connection_new(stream, hearts_framing_new_for_host(self->links),
                                          self->beat, &handlers, self));
}

static GSocketConnection *wrap(int descriptor) {
  g_autoptr(GSocket) socket = g_socket_new_from_fd(descriptor, NULL);
  return g_socket_connection_factory_create_connection(socket);
}

GSocketConnection *hearts_host_connect(HeartsHost *self) {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    return NULL;
  g_autoptr(GSocketConnection) near = wrap(ends[0]);
  on_arrived(near, self);
  return wrap(ends[1]);
}

static void on_listener_changed(gpointer data) {
  HeartsHost *self = data;
  self->changed(self->data);
}

gboolean hearts_host_set_reach(HeartsHost *self, const HeartsReachOptions *options,
                               GError **error) {
  static const HeartsListenerHandlers handlers = {on_arrived, on_listener_changed};
  HeartsReachOptions kept = *options;
  if (!kept.port)
    kept.port = hearts_session_file_get_number(self->file, "port");
  g_clear_pointer(&self->listener, hearts_listener_free);
  self->listener = hearts_listener_new(&kept, self->beat, &handlers, self, error);
  self->changed(self->data);
  if (!self->listener)
    return FALSE;
  g_debug("Host: listening on port %u", hearts_host_get_reach(self).port);
  hearts_session_file_set_number(self->file, "port", hearts_host_get_reach(self).port);
  for (HeartsSeat seat = HEARTS_WEST; seat < HEARTS_N_SEATS; seat++)
    hearts_listener_expect(self->listener, seat, &self->links[seat]);
  tell(self);
  return TRUE;
}

HeartsHost *hearts_host_new(HeartsSessionFile *file, const HeartsKey *own, const HeartsSetup *setup,
                            const HeartsReachOptions *options, int beat,
                            void (*changed)(gpointer data), gpointer data, GError **error) {
  HeartsHost *self = g_new(HeartsHost, 1);
  *self = (HeartsHost){file, beat, changed, data, .links = {*own}};
  for (HeartsSeat seat = HEARTS_WEST; seat < HEARTS_N_SEATS; seat++)
    self->links[seat] = hearts_session_file_get_key(file, link_names[seat]);
  self->game = hearts_host_game_new(file, setup, tell, self, error);
  if (self->game && !hearts_session_file_get_number(file, "port"))
    set_link(self, HEARTS_NORTH, hearts_key_draw());
  if (!self->game || !hearts_host_set_reach(self, options, error))
    g_clear_pointer(&self, hearts_host_free);
  return self;
}

void hearts_host_free(HeartsHost *self) {
  g_queue_clear_full(&self->newcomers, (GDestroyNotify)hearts_connection_free);
  HEARTS_FOR_EACH_SEAT (seat)
    g_clear_pointer(&self->guests[seat].connection, hearts_connection_free);
  g_clear_pointer(&self->listener, hearts_listener_free);
  g_clear_pointer(&self->game, hearts_host_game_free);
  g_clear_handle_id(&self->retry, g_source_remove);
  g_free(self);
}

HeartsReach hearts_host_get_reach(const HeartsHost *self) {
  return self->listener ? hearts_listener_get_reach(self->listener) : (HeartsReach){0};
}

char *hearts_host_dup_link(const HeartsHost *self, HeartsSeat seat) {
  if (seat == HEARTS_SOUTH || !hearts_key_is_set(&self->links[seat]))
    return NULL;
  HeartsInvitation invitation = hearts_host_get_reach(self).routes;
  invitation.key = self->links[seat];
  return hearts_invitation_format(&invitation);
}

char *hearts_host_dup_web_link(const HeartsHost *self, HeartsSeat seat, HeartsAudience audience) {
  HeartsReach reach = hearts_host_get_reach(self);
  if (seat == HEARTS_SOUTH || !hearts_key_is_set(&self->links[seat]) ||
      !*reach.web[audience].address)
    return NULL;
  reach.routes.key = self->links[seat];
  return hearts_web_link_format(reach.web[audience].address, &reach.routes);
}

void hearts_host_end_game(HeartsHost *self) {
  HEARTS_FOR_EACH_SEAT (seat)
    if (self->guests[seat].connection)
      hearts_connection_send(self->guests[seat].connection, &(HeartsMessage){HEARTS_MESSAGE_BYE});
}
