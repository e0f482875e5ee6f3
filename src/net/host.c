#include "net/host.h"

#include "net/channel.h"
#include "net/hosted-table.h"
#include "net/joint-deal.h"

#include <sys/socket.h>

enum {
  MAX_CALLERS = 32
};

static const char *const link_names[] = {NULL, "link-west", "link-north", "link-east"};
static const char *const device_names[] = {"device-south", "device-west", "device-north",
                                           "device-east"};

typedef struct {
  HeartsChannel *channel;
  guint told;     /* events */
  guint32 status; /* as last sent, or 0 */
} Guest;

struct HeartsHost {
  HeartsVault *vault;
  int beat;
  void (*changed)(gpointer data);
  gpointer data;
  HeartsHostedTable *table;
  HeartsDoors *doors;
  HeartsKey links[HEARTS_N_SEATS];
  GQueue callers; /* channels that have not said hello, the oldest first */
  Guest guests[HEARTS_N_SEATS];
  guint retry;
};

static HeartsSeats present(const HeartsHost *self) {
  HeartsSeats seats = 0;
  HEARTS_FOR_EACH_SEAT (seat)
    if (self->guests[seat].channel)
      seats |= HEARTS_SEAT(seat);
  return seats;
}

static const GPtrArray *events_for(const HeartsHost *self, HeartsSeat seat) {
  return hearts_hosted_table_get_dealer(self->table)->events[seat];
}

static void tell_guest(HeartsHost *self, HeartsSeat seat) {
  Guest *guest = &self->guests[seat];
  const GPtrArray *events = events_for(self, seat);
  while (guest->told < events->len)
    hearts_channel_send_text(guest->channel, events->pdata[guest->told++]);
  HeartsMessage status = {HEARTS_MESSAGE_STATUS,
                          .numbers = {present(self), hearts_hosted_table_get_ready(self->table)}};
  guint32 both = status.numbers[0] << HEARTS_N_SEATS | status.numbers[1];
  if (both != guest->status)
    hearts_channel_send(guest->channel, &status);
  guest->status = both;
}

/* Nothing is told before it is on the disk, so no restart can take it back. */
static void tell(gpointer data) {
  HeartsHost *self = data;
  gboolean was_stuck = self->retry != 0;
  g_clear_handle_id(&self->retry, g_source_remove);
  if (!hearts_vault_save(self->vault))
    self->retry = g_timeout_add_once(self->beat, tell, self);
  HEARTS_FOR_EACH_SEAT (seat)
    if (self->guests[seat].channel && !self->retry)
      tell_guest(self, seat);
  if (was_stuck || self->retry)
    self->changed(self->data);
}

static void drop_guest(HeartsHost *self, HeartsSeat seat) {
  g_clear_pointer(&self->guests[seat].channel, hearts_channel_free);
  hearts_hosted_table_lose(self->table, seat);
}

static void drop(HeartsHost *self, HeartsChannel *channel) {
  if (g_queue_remove(&self->callers, channel))
    hearts_channel_free(channel);
  else
    drop_guest(self, hearts_channel_get_seat(channel));
}

static void set_link(HeartsHost *self, HeartsSeat seat, HeartsKey link) {
  for (GList *caller = self->callers.head, *next; caller; caller = next) {
    next = caller->next;
    if (hearts_channel_get_seat(caller->data) == seat)
      drop(self, caller->data);
  }
  drop_guest(self, seat);
  hearts_hosted_table_vacate(self->table, seat, HEARTS_MESSAGE_LEFT);
  self->links[seat] = link;
  hearts_vault_set_key(self->vault, link_names[seat], &link);
  hearts_vault_set_key(self->vault, device_names[seat], &(HeartsKey){0});
  if (self->doors)
    hearts_doors_expect(self->doors, seat, &link);
}

void hearts_host_set_invited(HeartsHost *self, HeartsSeat seat, gboolean invited) {
  g_return_if_fail(seat != HEARTS_SOUTH);
  if (self->guests[seat].channel)
    hearts_channel_refuse(self->guests[seat].channel, HEARTS_REFUSAL_WITHDRAWN);
  set_link(self, seat, invited ? hearts_key_draw() : (HeartsKey){0});
  tell(self);
  self->changed(self->data);
}

/* A link belongs to the first device that proves itself with it. */
static gboolean admit(HeartsHost *self, HeartsChannel *channel, const HeartsMessage *hello,
                      HeartsRefusal *refusal) {
  const char *name = device_names[hearts_channel_get_seat(channel)];
  HeartsKey owner = hearts_vault_get_key(self->vault, name);
  *refusal = HEARTS_REFUSAL_MALFORMED;
  if (!hello || hello->type != HEARTS_MESSAGE_HELLO ||
      !hearts_cipher_check(hearts_channel_get_cipher(channel), hello->keys))
    return FALSE;
  *refusal = HEARTS_REFUSAL_TAKEN;
  if (hearts_key_is_set(&owner))
    return hearts_key_equal(&owner, &hello->keys[0]);
  hearts_vault_set_key(self->vault, name, &hello->keys[0]);
  return TRUE;
}

static void hear_caller(HeartsHost *self, HeartsChannel *channel, const HeartsMessage *hello) {
  HeartsRefusal refusal = 0;
  if (!admit(self, channel, hello, &refusal)) {
    hearts_channel_refuse(channel, refusal);
    drop(self, channel);
    return;
  }
  HeartsSeat seat = hearts_channel_get_seat(channel);
  g_queue_remove(&self->callers, channel);
  drop_guest(self, seat);
  self->guests[seat] = (Guest){channel, hello->numbers[0]};

  HeartsMessage welcome = {HEARTS_MESSAGE_WELCOME, seat, {events_for(self, seat)->len}};
  HeartsKey identity = hearts_vault_get_key(self->vault, "identity");
  hearts_cipher_prove(hearts_channel_get_cipher(channel), &identity, welcome.keys);
  hearts_channel_send(channel, &welcome);
}

static gboolean replace(HeartsHost *self, HeartsSeat asker, HeartsSeat seat) {
  HeartsSeats humans = hearts_hosted_table_get_dealer(self->table)->humans;
  if (seat == HEARTS_SOUTH || self->guests[seat].channel || !(humans & HEARTS_SEAT(asker)))
    return FALSE;
  hearts_hosted_table_vacate(self->table, seat, HEARTS_MESSAGE_REPLACED);
  return TRUE;
}

static gboolean grant(HeartsHost *self, HeartsSeat seat, const HeartsMessage *message,
                      HeartsRefusal *refusal) {
  *refusal = message ? HEARTS_REFUSAL_OUT_OF_TURN : HEARTS_REFUSAL_MALFORMED;
  if (!message)
    return FALSE;
  if (message->type == HEARTS_MESSAGE_REPLACE)
    return replace(self, seat, message->seat);
  HeartsKey device = hearts_vault_get_key(self->vault, device_names[seat]);
  return message->type == HEARTS_MESSAGE_REFUSED ||
         hearts_hosted_table_request(self->table, seat, &device, message, refusal);
}

static void hear_guest(HeartsHost *self, HeartsChannel *channel, const HeartsMessage *message) {
  HeartsSeat seat = hearts_channel_get_seat(channel);
  HeartsRefusal refusal = 0;
  gboolean leaving = message && message->type == HEARTS_MESSAGE_BYE;
  if (!leaving && !grant(self, seat, message, &refusal))
    hearts_channel_refuse(channel, refusal);
  if (seat != HEARTS_SOUTH && (leaving || refusal == HEARTS_REFUSAL_MISMATCH)) {
    set_link(self, seat, (HeartsKey){0});
    self->changed(self->data);
  }
}

static void on_heard(HeartsChannel *channel, const HeartsMessage *message, gpointer data) {
  HeartsHost *self = data;
  if (g_queue_find(&self->callers, channel))
    hear_caller(self, channel, message);
  else
    hear_guest(self, channel, message);
  tell(self);
}

static void on_broken(HeartsChannel *channel, HeartsBreak why, gpointer self) {
  drop(self, channel);
  tell(self);
}

static void on_arrived(GSocketConnection *connection, gpointer data) {
  static const HeartsChannelHandlers handlers = {NULL, on_heard, on_broken};
  HeartsHost *self = data;
  if (self->callers.length >= MAX_CALLERS)
    drop(self, self->callers.head->data);
  g_queue_push_tail(&self->callers,
                    hearts_channel_answer(connection, self->links, self->beat, &handlers, self));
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

static void on_doors_changed(gpointer data) {
  HeartsHost *self = data;
  self->changed(self->data);
}

gboolean hearts_host_set_reach(HeartsHost *self, const HeartsReachOptions *options,
                               GError **error) {
  static const HeartsDoorsHandlers handlers = {on_arrived, on_doors_changed};
  HeartsReachOptions kept = *options;
  if (!kept.port)
    kept.port = hearts_vault_get_number(self->vault, "port");
  g_clear_pointer(&self->doors, hearts_doors_free);
  self->doors = hearts_doors_new(&kept, &handlers, self, error);
  if (!self->doors)
    return FALSE;
  hearts_vault_set_number(self->vault, "port", hearts_host_get_reach(self).port);
  for (HeartsSeat seat = HEARTS_WEST; seat < HEARTS_N_SEATS; seat++)
    hearts_doors_expect(self->doors, seat, &self->links[seat]);
  tell(self);
  return TRUE;
}

HeartsHost *hearts_host_new(HeartsVault *vault, const HeartsKey *own, const HeartsSetup *setup,
                            const HeartsReachOptions *options, int beat,
                            void (*changed)(gpointer data), gpointer data, GError **error) {
  HeartsHost *self = g_new(HeartsHost, 1);
  *self = (HeartsHost){vault, beat, changed, data, .links = {*own}};
  for (HeartsSeat seat = HEARTS_WEST; seat < HEARTS_N_SEATS; seat++)
    self->links[seat] = hearts_vault_get_key(vault, link_names[seat]);
  self->table = hearts_hosted_table_new(vault, setup, tell, self, error);
  if (self->table && !hearts_vault_get_number(vault, "port"))
    set_link(self, HEARTS_NORTH, hearts_key_draw());
  if (!self->table || !hearts_host_set_reach(self, options, error))
    g_clear_pointer(&self, hearts_host_free);
  return self;
}

void hearts_host_free(HeartsHost *self) {
  g_queue_clear_full(&self->callers, (GDestroyNotify)hearts_channel_free);
  HEARTS_FOR_EACH_SEAT (seat)
    g_clear_pointer(&self->guests[seat].channel, hearts_channel_free);
  g_clear_pointer(&self->doors, hearts_doors_free);
  g_clear_pointer(&self->table, hearts_hosted_table_free);
  g_clear_handle_id(&self->retry, g_source_remove);
  g_free(self);
}

HeartsReach hearts_host_get_reach(const HeartsHost *self) {
  return self->doors ? hearts_doors_get_reach(self->doors) : (HeartsReach){0};
}

char *hearts_host_dup_link(const HeartsHost *self, HeartsSeat seat) {
  if (seat == HEARTS_SOUTH || !hearts_key_is_set(&self->links[seat]))
    return NULL;
  HeartsInvitation invitation = hearts_host_get_reach(self).routes;
  invitation.key = self->links[seat];
  return hearts_invitation_format(&invitation);
}

void hearts_host_dismiss(HeartsHost *self) {
  HEARTS_FOR_EACH_SEAT (seat)
    if (self->guests[seat].channel)
      hearts_channel_send(self->guests[seat].channel, &(HeartsMessage){HEARTS_MESSAGE_BYE});
}
