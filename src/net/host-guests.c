#include "guest/joint-deal.h"
#include "net/host-private.h"
#include "web/server.h"

enum {
  MAX_NEWCOMERS = 32,
  MAX_TAKEOVERS = 3,
};

/* The web server never closes an established WebSocket, so these must not use up all that it allows
 * one address, such as a proxy's. */
G_STATIC_ASSERT(MAX_NEWCOMERS + HEARTS_MAX_SEATS < HEARTS_WEB_MAX_PER_ADDRESS);

static const char *device_name(HeartsSeat seat) {
  return hearts_session_file_name_for("device", seat);
}

gboolean hearts_host_link_is_used(const HeartsHost *self, HeartsSeat seat) {
  HeartsKey device = hearts_session_file_get_key(self->file, device_name(seat));
  return hearts_key_is_set(&device);
}

static HeartsSeats present(const HeartsHost *self) {
  HeartsSeats seats = 0;
  HEARTS_FOR_EACH_SEAT (seat, hearts_host_shape(self))
    if (self->guests[seat].connection)
      seats |= HEARTS_SEAT(seat);
  return seats;
}

static const GPtrArray *events_for(const HeartsHost *self, HeartsSeat seat) {
  return hearts_host_game_get_state(self->game)->events[seat];
}

static void tell_guest(HeartsHost *self, HeartsSeat seat) {
  HeartsHostGuest *guest = &self->guests[seat];
  const GPtrArray *events = events_for(self, seat);
  while (guest->told < events->len)
    hearts_connection_send_text(guest->connection, events->pdata[guest->told++]);
  HeartsMessage status = {HEARTS_MESSAGE_STATUS,
                          .numbers = {present(self), hearts_host_game_get_ready(self->game)}};
  guint32 both = status.numbers[0] << HEARTS_MAX_SEATS | status.numbers[1];
  if (both != guest->status)
    hearts_connection_send(guest->connection, &status);
  guest->status = both;
}

/* No event is sent before it is on the disk, so no restart can take it back. */
void hearts_host_tell(gpointer data) {
  HeartsHost *self = data;
  gboolean was_stuck = self->retry != 0;
  g_clear_handle_id(&self->retry, g_source_remove);
  if (self->ended)
    return;
  if (!hearts_session_file_save(self->file))
    self->retry = g_timeout_add_once(self->beat, hearts_host_tell, self);
  HEARTS_FOR_EACH_SEAT (seat, hearts_host_shape(self)) {
    HeartsHostGuest *guest = &self->guests[seat];
    if (guest->connection && guest->extras)
      hearts_host_tell_extras(self, guest);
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

void hearts_host_forget_device(HeartsHost *self, HeartsSeat seat) {
  for (GList *newcomer = self->newcomers.head, *next; newcomer; newcomer = next) {
    next = newcomer->next;
    if (hearts_connection_get_seat(newcomer->data) == seat)
      drop(self, newcomer->data);
  }
  drop_guest(self, seat);
  self->outdated &= ~HEARTS_SEAT(seat);
  hearts_session_file_set_key(self->file, device_name(seat), &(HeartsKey){0});
}

/* A link belongs to the first device that proves itself with it. */
static gboolean admit(HeartsHost *self, HeartsConnection *connection, const HeartsMessage *hello,
                      HeartsRefusal *refusal) {
  const char *name = device_name(hearts_connection_get_seat(connection));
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

static void set_outdated(HeartsHost *self, HeartsSeat seat, gboolean outdated) {
  if (outdated == ((self->outdated & HEARTS_SEAT(seat)) != 0))
    return;
  self->outdated ^= HEARTS_SEAT(seat);
  self->changed(self->data);
}

/* A seat's newest connection wins, since the older may be dead. A live copy that knows the extras
 * is told, and gives up. Older copies would take turns for ever, so in the end one is kept out. */
static gboolean take_seat(HeartsHost *self, HeartsConnection *connection, guint told) {
  HeartsSeat seat = hearts_connection_get_seat(connection);
  HeartsHostGuest *guest = &self->guests[seat];
  int takeovers = guest->connection && !guest->extras ? guest->takeovers + 1 : 0;
  if (takeovers > MAX_TAKEOVERS)
    return FALSE;
  if (guest->connection && guest->extras)
    hearts_connection_refuse(guest->connection, HEARTS_REFUSAL_DISPLACED);
  g_debug("Host: seat %d is connected, with %u of %u events", seat, told,
          events_for(self, seat)->len);
  g_queue_remove(&self->newcomers, connection);
  drop_guest(self, seat);
  *guest = (HeartsHostGuest){connection, told, .takeovers = takeovers};
  memset(guest->portraits, -1, sizeof guest->portraits);
  set_outdated(self, seat, FALSE);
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
  if (self->ended)
    hearts_connection_send(connection, &(HeartsMessage){HEARTS_MESSAGE_BYE});
}

static gboolean replace(HeartsHost *self, HeartsSeat asker, HeartsSeat seat) {
  HeartsSeats humans = hearts_host_game_get_state(self->game)->humans;
  if (seat == HEARTS_SOUTH || seat >= hearts_host_shape(self)->n_seats ||
      self->guests[seat].connection || !(humans & HEARTS_SEAT(asker)))
    return FALSE;
  hearts_host_game_vacate(self->game, seat, HEARTS_MESSAGE_REPLACED);
  return TRUE;
}

static gboolean grant(HeartsHost *self, HeartsSeat seat, const HeartsMessage *message,
                      HeartsRefusal *refusal) {
  *refusal = message ? HEARTS_REFUSAL_OUT_OF_TURN : HEARTS_REFUSAL_MALFORMED;
  if (!message)
    return FALSE;
  g_debug("Host: seat %d sent “%s”", seat, hearts_message_word(message));
  if (message->type == HEARTS_MESSAGE_EXTRAS)
    return hearts_host_agree_on_extras(self, seat);
  if (message->type == HEARTS_MESSAGE_PORTRAIT)
    return message->seat == seat && hearts_host_set_portrait(self, seat, message->numbers[0]);
  if (message->type == HEARTS_MESSAGE_SAY)
    return message->seat == seat && hearts_host_pass_on_phrase(self, message, refusal);
  if (message->type == HEARTS_MESSAGE_REPLACE)
    return replace(self, seat, message->seat);
  HeartsKey device = hearts_session_file_get_key(self->file, device_name(seat));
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
    hearts_host_set_link(self, seat, (HeartsKey){0});
    self->changed(self->data);
  }
}

static void on_heard(HeartsConnection *connection, const HeartsMessage *message, gpointer data) {
  HeartsHost *self = data;
  if (g_queue_find(&self->newcomers, connection))
    hear_newcomer(self, connection, message);
  else if (!self->ended)
    hear_guest(self, connection, message);
  hearts_host_tell(self);
}

/* An older program hangs up on reading a newer version in the host's greeting. So does any guest
 * on its spare routes, but that one keeps a connection for its hello. */
static gboolean was_turned_away(const HeartsHost *self, HeartsSeat seat) {
  if (seat <= HEARTS_SOUTH || hearts_host_game_get_version(self->game) == HEARTS_FIRST_PROTOCOL)
    return FALSE;
  for (const GList *newcomer = self->newcomers.head; newcomer; newcomer = newcomer->next)
    if (hearts_connection_get_seat(newcomer->data) == seat)
      return FALSE;
  return !hearts_host_link_is_used(self, seat);
}

static void on_broken(HeartsConnection *connection, HeartsBreak why, gpointer data) {
  HeartsHost *self = data;
  HeartsSeat seat = hearts_connection_get_seat(connection);
  g_debug("Host: the connection of seat %d ended (%s)", seat, hearts_break_code(why));
  gboolean had_bye = self->ended && !g_queue_find(&self->newcomers, connection);
  drop(self, connection);
  if (why == HEARTS_BREAK_CLOSED && had_bye)
    hearts_host_note_told(self, HEARTS_SEAT(seat));
  if (why == HEARTS_BREAK_CLOSED && was_turned_away(self, seat))
    set_outdated(self, seat, TRUE);
  hearts_host_tell(self);
}

void hearts_host_take_stream(GSocketConnection *stream, gpointer data) {
  static const HeartsConnectionHandlers handlers = {NULL, on_heard, on_broken};
  HeartsHost *self = data;
  if (self->newcomers.length >= MAX_NEWCOMERS)
    drop(self, self->newcomers.head->data);
  g_debug("Host: a connection arrived");
  HeartsFraming *framing =
      hearts_framing_new_for_host(self->links, hearts_host_game_get_version(self->game));
  g_queue_push_tail(&self->newcomers,
                    hearts_connection_new(stream, framing, self->beat, &handlers, self));
}
