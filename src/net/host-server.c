#include "net/host-server.h"

#include "guest/joint-deal.h"
#include "net/connection.h"
#include "net/host-game.h"

#include <sys/socket.h>

enum {
  MAX_NEWCOMERS = 32
};

static const char *const link_names[] = {NULL, "link-west", "link-north", "link-east"};
static const char *const device_names[] = {"device-south", "device-west", "device-north",
                                           "device-east"};

typedef struct {
  HeartsConnection *connection;
  guint told;     /* events */
  guint32 status; /* as last sent, or 0 */
} Guest;

struct HeartsHost {
  HeartsSessionFile *file;
  int beat;
  void (*changed)(gpointer data);
  gpointer data;
  HeartsHostGame *game;
  HeartsListener *listener;
  HeartsKey links[HEARTS_N_SEATS];
  GQueue newcomers; /* channels that have not said hello, the oldest first */
  Guest guests[HEARTS_N_SEATS];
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

/* Nothing is told before it is on the disk, so no restart can take it back. */
static void tell(gpointer data) {
  HeartsHost *self = data;
  gboolean was_stuck = self->retry != 0;
  g_clear_handle_id(&self->retry, g_source_remove);
  if (!hearts_session_file_save(self->file))
    self->retry = g_timeout_add_once(self->beat, tell, self);
  HEARTS_FOR_EACH_SEAT (seat)
    if (self->guests[seat].connection && !self->retry)
      tell_guest(self, seat);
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

static void hear_newcomer(HeartsHost *self, HeartsConnection *connection,
                          const HeartsMessage *hello) {
  HeartsRefusal refusal = 0;
  if (!admit(self, connection, hello, &refusal)) {
    hearts_connection_refuse(connection, refusal);
    drop(self, connection);
    return;
  }
  HeartsSeat seat = hearts_connection_get_seat(connection);
  g_queue_remove(&self->newcomers, connection);
  drop_guest(self, seat);
  self->guests[seat] = (Guest){connection, hello->numbers[0]};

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

static gboolean grant(HeartsHost *self, HeartsSeat seat, const HeartsMessage *message,
                      HeartsRefusal *refusal) {
  *refusal = message ? HEARTS_REFUSAL_OUT_OF_TURN : HEARTS_REFUSAL_MALFORMED;
  if (!message)
    return FALSE;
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
  drop(self, connection);
  tell(self);
}

static void on_arrived(GSocketConnection *stream, gpointer data) {
  static const HeartsConnectionHandlers handlers = {NULL, on_heard, on_broken};
  HeartsHost *self = data;
  if (self->newcomers.length >= MAX_NEWCOMERS)
    drop(self, self->newcomers.head->data);
  g_queue_push_tail(&self->newcomers,
                    hearts_connection_answer(stream, self->links, self->beat, &handlers, self));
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
  self->listener = hearts_listener_new(&kept, &handlers, self, error);
  if (!self->listener)
    return FALSE;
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

void hearts_host_end_game(HeartsHost *self) {
  HEARTS_FOR_EACH_SEAT (seat)
    if (self->guests[seat].connection)
      hearts_connection_send(self->guests[seat].connection, &(HeartsMessage){HEARTS_MESSAGE_BYE});
}
