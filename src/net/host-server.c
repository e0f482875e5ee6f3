#include "guest/joint-deal.h"
#include "net/host-private.h"

#include <sys/socket.h>

enum {
  WAIT_AFTER_END_MS = 60 * 60 * 1000
};

static const char *link_name(HeartsSeat seat) {
  return hearts_session_file_name_for("link", seat);
}

void hearts_host_set_link(HeartsHost *self, HeartsSeat seat, HeartsKey link) {
  hearts_host_forget_device(self, seat);
  hearts_host_game_vacate(self->game, seat, HEARTS_MESSAGE_LEFT);
  self->links[seat] = link;
  hearts_session_file_set_key(self->file, link_name(seat), &link);
  hearts_host_set_portrait(self, seat, 0);
  g_debug("Host: seat %d has %s link", seat, hearts_key_is_set(&link) ? "a new" : "no");
  if (self->listener)
    hearts_listener_expect(self->listener, seat, &link);
}

void hearts_host_set_invited(HeartsHost *self, HeartsSeat seat, gboolean invited) {
  g_return_if_fail(seat > HEARTS_SOUTH && seat < hearts_host_shape(self)->n_seats);
  if (self->guests[seat].connection)
    hearts_connection_refuse(self->guests[seat].connection, HEARTS_REFUSAL_WITHDRAWN);
  hearts_host_set_link(self, seat, invited ? hearts_key_draw() : (HeartsKey){0});
  hearts_host_tell(self);
  self->changed(self->data);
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
  hearts_host_take_stream(near, self);
  return wrap(ends[1]);
}

static void on_listener_changed(gpointer data) {
  HeartsHost *self = data;
  self->changed(self->data);
}

gboolean hearts_host_set_reach(HeartsHost *self, const HeartsReachOptions *options,
                               GError **error) {
  static const HeartsListenerHandlers handlers = {hearts_host_take_stream, on_listener_changed};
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
  for (HeartsSeat seat = HEARTS_WEST; seat < HEARTS_MAX_SEATS; seat++)
    hearts_listener_expect(self->listener, seat, &self->links[seat]);
  hearts_host_tell(self);
  return TRUE;
}

static void load_links(HeartsHost *self) {
  for (HeartsSeat seat = HEARTS_WEST; seat < hearts_host_shape(self)->n_seats; seat++)
    self->links[seat] = hearts_session_file_get_key(self->file, link_name(seat));
}

HeartsHost *hearts_host_new(HeartsSessionFile *file, const HeartsKey *own, const HeartsSetup *setup,
                            const HeartsReachOptions *options, int beat,
                            void (*changed)(gpointer data), gpointer data, GError **error) {
  HeartsHost *self = g_new(HeartsHost, 1);
  *self = (HeartsHost){hearts_session_file_ref(file), beat, changed, data, .links = {*own}};
  self->game = hearts_host_game_new(file, setup, hearts_host_tell, self, error);
  if (self->game)
    load_links(self);
  if (!self->game || !hearts_host_set_reach(self, options, error))
    g_clear_pointer(&self, hearts_host_free);
  return self;
}

void hearts_host_free(HeartsHost *self) {
  g_queue_clear_full(&self->newcomers, (GDestroyNotify)hearts_connection_free);
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
    g_clear_pointer(&self->guests[seat].connection, hearts_connection_free);
  g_clear_pointer(&self->listener, hearts_listener_free);
  g_clear_pointer(&self->game, hearts_host_game_free);
  g_clear_handle_id(&self->retry, g_source_remove);
  g_clear_handle_id(&self->closing, g_source_remove);
  hearts_session_file_unref(self->file);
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

HeartsUnusedLinks hearts_host_get_unused_links(const HeartsHost *self) {
  HeartsUnusedLinks unused = {hearts_host_get_reach(self).port};
  for (HeartsSeat seat = HEARTS_WEST; seat < HEARTS_MAX_SEATS; seat++)
    if (!hearts_host_link_is_used(self, seat))
      unused.keys[seat] = self->links[seat];
  return unused;
}

void hearts_host_store_first_links(const HeartsUnusedLinks *kept, const HeartsShape *shape,
                                   HeartsSessionFile *file) {
  for (HeartsSeat seat = HEARTS_WEST; seat < shape->n_seats; seat++) {
    if (!hearts_key_is_set(&kept->keys[seat]))
      continue;
    hearts_session_file_set_key(file, link_name(seat), &kept->keys[seat]);
    hearts_session_file_set_number(file, "port", kept->port);
  }
  if (!hearts_session_file_get_number(file, "port")) {
    HeartsKey link = hearts_key_draw();
    hearts_session_file_set_key(file, link_name(shape->n_seats / 2), &link);
  }
}

HeartsSeats hearts_host_get_outdated(const HeartsHost *self) {
  return self->outdated;
}

void hearts_host_note_told(HeartsHost *self, HeartsSeats seats) {
  self->untold &= ~seats;
  if (!self->untold)
    g_clear_pointer(&self->listener, hearts_listener_free);
}

static void stop_waiting(gpointer data) {
  HeartsHost *self = data;
  self->closing = 0;
  hearts_host_note_told(self, self->untold);
}

static void ignore_change(gpointer data) {}

void hearts_host_end_game(HeartsHost *self) {
  self->ended = TRUE;
  self->changed = ignore_change;
  self->closing = g_timeout_add_once(WAIT_AFTER_END_MS, stop_waiting, self);
  HEARTS_FOR_EACH_SEAT (seat, hearts_host_shape(self)) {
    if (hearts_host_link_is_used(self, seat))
      self->untold |= HEARTS_SEAT(seat);
    if (self->guests[seat].connection)
      hearts_connection_send(self->guests[seat].connection, &(HeartsMessage){HEARTS_MESSAGE_BYE});
  }
  hearts_host_note_told(self, HEARTS_SEAT(HEARTS_SOUTH));
}
