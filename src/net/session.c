#include "config.h"

#include "guest/joint-deal.h"
#include "net/route-connect.h"
#include "net/session-private.h"
#include "rules/names.h"

G_DEFINE_FINAL_TYPE(HeartsSession, hearts_session, G_TYPE_OBJECT)

static gboolean is_going(const HeartsSession *self) {
  return self->reconnector && self->guest_state && self->guest_state->length;
}

/* A second choice, made while the first is on its way, does not count. Nor does one for a turn
 * that the computer has taken meanwhile, which shows in the cards held. */
static void on_requested(HeartsSession *self, const HeartsAction *action) {
  const HeartsView *view = is_going(self) ? hearts_game_get_view(self->guest_state->game) : NULL;
  if (!view || self->guest_state->move.cards[0] ||
      view->held != hearts_game_get_view(self->sync.game)->held)
    return;
  guint32 turn = hearts_message_turn(view);
  hearts_session_note(self,
                      &(HeartsMessage){HEARTS_MESSAGE_MOVE,
                                       .numbers = {self->guest_state->current.evidence.deal, turn},
                                       .cards = {action->cards}});
}

void hearts_session_ready(HeartsSession *self) {
  if (is_going(self) && self->guest_state->stage == HEARTS_STAGE_BETWEEN &&
      !hearts_key_is_set(&self->guest_state->secret))
    hearts_session_note(self,
                        &(HeartsMessage){HEARTS_MESSAGE_REVEAL,
                                         .numbers = {self->guest_state->current.evidence.deal},
                                         .keys = {hearts_key_draw()}});
}

static HeartsSession *open_session(HeartsGame *game, const char *path,
                                   const HeartsSessionOptions *options, GError **error) {
  g_autoptr(HeartsSession) self = g_object_new(HEARTS_TYPE_SESSION, NULL);
  hearts_game_sync_init(&self->sync, game);
  self->beat = options->beat ? options->beat : HEARTS_HEARTBEAT_MS;
  self->file = hearts_session_file_open(path, error);
  if (!self->file)
    return NULL;
  self->identity = hearts_session_file_get_key(self->file, "identity");
  if (!hearts_key_is_set(&self->identity)) {
    self->identity = hearts_key_draw();
    hearts_session_file_set_key(self->file, "identity", &self->identity);
  }
  HeartsKey host = hearts_session_file_get_key(self->file, "host");
  if (hearts_key_is_set(&host) && !hearts_session_recall(self, error))
    return NULL;
  g_signal_connect_object(game, "requested", G_CALLBACK(on_requested), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "ready", G_CALLBACK(hearts_session_ready), self, G_CONNECT_SWAPPED);
  return g_steal_pointer(&self);
}

static gboolean serve(HeartsSession *self, const HeartsKey *own, const HeartsSetup *setup,
                      const HeartsSessionOptions *options, GError **error) {
  self->host = hearts_host_new(self->file, own, setup, &options->reach, self->beat,
                               hearts_session_step, self, error);
  if (self->host)
    hearts_session_dial(self, &(HeartsInvitation){*own});
  return self->host != NULL;
}

HeartsSession *hearts_session_host(HeartsGame *game, const HeartsSetup *setup,
                                   const HeartsSessionOptions *options, GError **error) {
  HeartsKey own = hearts_key_draw();
  g_autofree char *path = hearts_session_file_path(options->folder, &own);
  g_autoptr(HeartsSession) self = open_session(game, path, options, error);
  if (!self)
    return NULL;
  hearts_session_file_set_key(self->file, "link-south", &own);
  return serve(self, &own, setup, options, error) ? g_steal_pointer(&self) : NULL;
}

HeartsSession *hearts_session_join(HeartsGame *game, const HeartsInvitation *invitation,
                                   const HeartsSessionOptions *options, GError **error) {
  g_return_val_if_fail(invitation->n_routes > 0, NULL);
  g_autofree char *path = hearts_session_file_path(options->folder, &invitation->key);
  HeartsSession *self = open_session(game, path, options, error);
  if (self) {
    g_autofree char *link = hearts_invitation_format(invitation);
    hearts_session_file_set_text(self->file, "link", link);
    hearts_session_dial(self, invitation);
  }
  return self;
}

static gboolean dial_stored_link(HeartsSession *self) {
  g_autofree char *link = hearts_session_file_get_text(self->file, "link");
  HeartsInvitation invitation;
  if (!link || !hearts_invitation_parse(&invitation, link, NULL))
    return FALSE;
  hearts_session_dial(self, &invitation);
  return TRUE;
}

HeartsSession *hearts_session_resume(HeartsGame *game, const char *path,
                                     const HeartsSessionOptions *options, GError **error) {
  g_autoptr(HeartsSession) self = open_session(game, path, options, error);
  if (!self)
    return NULL;
  HeartsKey own = hearts_session_file_get_key(self->file, "link-south");
  if (hearts_key_is_set(&own)) {
    HeartsSetup fallback = {hearts_rules_for_preset(HEARTS_PRESET_HARBOR)};
    return serve(self, &own, &fallback, options, error) ? g_steal_pointer(&self) : NULL;
  }
  gboolean usable = dial_stored_link(self) || hearts_session_file_set_aside(self->file, error);
  return usable ? g_steal_pointer(&self) : NULL;
}

void hearts_session_retry(HeartsSession *self) {
  if (self->state == HEARTS_SESSION_UNREACHED && dial_stored_link(self)) {
    self->state = HEARTS_SESSION_CONNECTING;
    g_clear_pointer(&self->trouble, g_free);
  }
}

void hearts_session_sit(HeartsSession *self, const char *name) {
  char clean[HEARTS_NAME_SIZE];
  hearts_name_clean(clean, name);
  HeartsSeat seat = self->guest_state ? self->guest_state->seat : HEARTS_SOUTH;
  hearts_session_file_set_text(self->file, "name", *clean ? clean : hearts_seat_name(seat));
  hearts_session_step(self);
}

gboolean hearts_session_has_sat(HeartsSession *self) {
  g_autofree char *name = hearts_session_file_get_text(self->file, "name");
  return name != NULL;
}

void hearts_session_replace(HeartsSession *self, HeartsSeat seat) {
  if (self->state == HEARTS_SESSION_CONNECTED)
    hearts_connection_send(self->connection, &(HeartsMessage){HEARTS_MESSAGE_REPLACE, seat});
}

void hearts_session_leave(HeartsSession *self) {
  if (self->host)
    hearts_host_end_game(self->host);
  else if (self->connection)
    hearts_connection_send(self->connection, &(HeartsMessage){HEARTS_MESSAGE_BYE});
  self->left = TRUE;
  hearts_session_finish(self, HEARTS_SESSION_ENDED, NULL);
}

HeartsSessionState hearts_session_get_state(HeartsSession *self) {
  return self->state;
}

const char *hearts_session_get_path(HeartsSession *self) {
  return hearts_session_file_get_path(self->file);
}

const char *hearts_session_get_trouble(HeartsSession *self) {
  return self->trouble;
}

const char *hearts_session_get_fault(HeartsSession *self) {
  return hearts_session_file_get_fault(self->file);
}

const HeartsGuestState *hearts_session_get_guest_state(HeartsSession *self) {
  return self->guest_state && self->guest_state->length ? self->guest_state : NULL;
}

HeartsHost *hearts_session_get_host(HeartsSession *self) {
  return self->host;
}

HeartsSeats hearts_session_get_away(HeartsSession *self) {
  return self->state == HEARTS_SESSION_CONNECTED ? self->guest_state->humans & ~self->present : 0;
}

HeartsSeats hearts_session_get_ready(HeartsSession *self) {
  const HeartsGuestState *guest_state = hearts_session_get_guest_state(self);
  if (!guest_state || guest_state->stage != HEARTS_STAGE_BETWEEN)
    return 0;
  return self->ready |
         (hearts_key_is_set(&guest_state->secret) ? HEARTS_SEAT(guest_state->seat) : 0);
}

static void hearts_session_finalize(GObject *object) {
  HeartsSession *self = HEARTS_SESSION(object);
  g_clear_pointer(&self->reconnector, hearts_reconnector_free);
  g_clear_pointer(&self->host, hearts_host_free);
  g_clear_pointer(&self->rerun, hearts_cancel);
  g_clear_handle_id(&self->step, g_source_remove);
  if (self->guest_state)
    hearts_session_file_save(self->file);
  g_clear_pointer(&self->guest_state, hearts_guest_state_free);
  g_clear_pointer(&self->file, hearts_session_file_free);
  hearts_game_sync_clear(&self->sync);
  g_free(self->trouble);
  g_free(self->said);
  G_OBJECT_CLASS(hearts_session_parent_class)->finalize(object);
}

static void hearts_session_class_init(HeartsSessionClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_session_finalize;
  g_signal_new("changed", HEARTS_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
  g_signal_new("notice", HEARTS_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, G_TYPE_STRING);
}

static void hearts_session_init(HeartsSession *self) {}
