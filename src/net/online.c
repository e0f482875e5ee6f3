#include "config.h"

#include "net/connect.h"
#include "net/joint-deal.h"
#include "net/online-private.h"
#include "rules/names.h"

G_DEFINE_FINAL_TYPE(HeartsOnline, hearts_online, G_TYPE_OBJECT)

static gboolean is_going(const HeartsOnline *self) {
  return self->dialer && self->witness && self->witness->length;
}

/* A second choice, made while the first is on its way, does not count. Nor does one for a turn
 * that the computer has taken meanwhile, which shows in the cards held. */
static void on_requested(HeartsOnline *self, const HeartsAction *action) {
  const HeartsView *view = is_going(self) ? hearts_game_get_view(self->witness->game) : NULL;
  if (!view || self->witness->move.cards[0] ||
      view->held != hearts_game_get_view(self->feed.game)->held)
    return;
  guint32 turn = hearts_message_turn(view);
  hearts_online_note(self, &(HeartsMessage){HEARTS_MESSAGE_MOVE,
                                            .numbers = {self->witness->current.evidence.deal, turn},
                                            .cards = {action->cards}});
}

void hearts_online_ready(HeartsOnline *self) {
  if (is_going(self) && self->witness->stage == HEARTS_STAGE_BETWEEN &&
      !hearts_key_is_set(&self->witness->secret))
    hearts_online_note(self, &(HeartsMessage){HEARTS_MESSAGE_REVEAL,
                                              .numbers = {self->witness->current.evidence.deal},
                                              .keys = {hearts_key_draw()}});
}

static HeartsOnline *open_table(HeartsGame *game, const char *path,
                                const HeartsOnlineOptions *options, GError **error) {
  g_autoptr(HeartsOnline) self = g_object_new(HEARTS_TYPE_ONLINE, NULL);
  hearts_feed_init(&self->feed, game);
  self->beat = options->beat ? options->beat : HEARTS_HEARTBEAT_MS;
  self->vault = hearts_vault_open(path, error);
  if (!self->vault)
    return NULL;
  self->identity = hearts_vault_get_key(self->vault, "identity");
  if (!hearts_key_is_set(&self->identity)) {
    self->identity = hearts_key_draw();
    hearts_vault_set_key(self->vault, "identity", &self->identity);
  }
  HeartsKey host = hearts_vault_get_key(self->vault, "host");
  if (hearts_key_is_set(&host) && !hearts_online_recall(self, error))
    return NULL;
  g_signal_connect_object(game, "requested", G_CALLBACK(on_requested), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "ready", G_CALLBACK(hearts_online_ready), self, G_CONNECT_SWAPPED);
  return g_steal_pointer(&self);
}

static gboolean serve(HeartsOnline *self, const HeartsKey *own, const HeartsSetup *setup,
                      const HeartsOnlineOptions *options, GError **error) {
  self->host = hearts_host_new(self->vault, own, setup, &options->reach, self->beat,
                               hearts_online_step, self, error);
  if (self->host)
    hearts_online_dial(self, &(HeartsInvitation){*own});
  return self->host != NULL;
}

HeartsOnline *hearts_online_host(HeartsGame *game, const HeartsSetup *setup,
                                 const HeartsOnlineOptions *options, GError **error) {
  HeartsKey own = hearts_key_draw();
  g_autofree char *path = hearts_vault_path(options->folder, &own);
  g_autoptr(HeartsOnline) self = open_table(game, path, options, error);
  if (!self)
    return NULL;
  hearts_vault_set_key(self->vault, "link-south", &own);
  return serve(self, &own, setup, options, error) ? g_steal_pointer(&self) : NULL;
}

HeartsOnline *hearts_online_join(HeartsGame *game, const HeartsInvitation *invitation,
                                 const HeartsOnlineOptions *options, GError **error) {
  g_return_val_if_fail(invitation->n_routes > 0, NULL);
  g_autofree char *path = hearts_vault_path(options->folder, &invitation->key);
  HeartsOnline *self = open_table(game, path, options, error);
  if (self) {
    g_autofree char *link = hearts_invitation_format(invitation);
    hearts_vault_set_text(self->vault, "link", link);
    hearts_online_dial(self, invitation);
  }
  return self;
}

static gboolean dial_stored_link(HeartsOnline *self) {
  g_autofree char *link = hearts_vault_get_text(self->vault, "link");
  HeartsInvitation invitation;
  if (!link || !hearts_invitation_parse(&invitation, link, NULL))
    return FALSE;
  hearts_online_dial(self, &invitation);
  return TRUE;
}

HeartsOnline *hearts_online_resume(HeartsGame *game, const char *path,
                                   const HeartsOnlineOptions *options, GError **error) {
  g_autoptr(HeartsOnline) self = open_table(game, path, options, error);
  if (!self)
    return NULL;
  HeartsKey own = hearts_vault_get_key(self->vault, "link-south");
  if (hearts_key_is_set(&own)) {
    HeartsSetup fallback = {hearts_rules_for_preset(HEARTS_PRESET_HARBOR)};
    return serve(self, &own, &fallback, options, error) ? g_steal_pointer(&self) : NULL;
  }
  gboolean usable = dial_stored_link(self) || hearts_vault_set_aside(self->vault, error);
  return usable ? g_steal_pointer(&self) : NULL;
}

void hearts_online_retry(HeartsOnline *self) {
  if (self->state == HEARTS_ONLINE_UNREACHED && dial_stored_link(self)) {
    self->state = HEARTS_ONLINE_CONNECTING;
    g_clear_pointer(&self->trouble, g_free);
  }
}

void hearts_online_sit(HeartsOnline *self, const char *name) {
  char clean[HEARTS_NAME_SIZE];
  hearts_name_clean(clean, name);
  HeartsSeat seat = self->witness ? self->witness->seat : HEARTS_SOUTH;
  hearts_vault_set_text(self->vault, "name", *clean ? clean : hearts_seat_name(seat));
  hearts_online_step(self);
}

gboolean hearts_online_has_sat(HeartsOnline *self) {
  g_autofree char *name = hearts_vault_get_text(self->vault, "name");
  return name != NULL;
}

void hearts_online_replace(HeartsOnline *self, HeartsSeat seat) {
  if (self->state == HEARTS_ONLINE_CONNECTED)
    hearts_channel_send(self->channel, &(HeartsMessage){HEARTS_MESSAGE_REPLACE, seat});
}

void hearts_online_leave(HeartsOnline *self) {
  if (self->host)
    hearts_host_dismiss(self->host);
  else if (self->channel)
    hearts_channel_send(self->channel, &(HeartsMessage){HEARTS_MESSAGE_BYE});
  self->left = TRUE;
  hearts_online_finish(self, HEARTS_ONLINE_ENDED, NULL);
}

HeartsOnlineState hearts_online_get_state(HeartsOnline *self) {
  return self->state;
}

const char *hearts_online_get_path(HeartsOnline *self) {
  return hearts_vault_get_path(self->vault);
}

const char *hearts_online_get_trouble(HeartsOnline *self) {
  return self->trouble;
}

const char *hearts_online_get_fault(HeartsOnline *self) {
  return hearts_vault_get_fault(self->vault);
}

const HeartsWitness *hearts_online_get_witness(HeartsOnline *self) {
  return self->witness && self->witness->length ? self->witness : NULL;
}

HeartsHost *hearts_online_get_host(HeartsOnline *self) {
  return self->host;
}

HeartsSeats hearts_online_get_away(HeartsOnline *self) {
  return self->state == HEARTS_ONLINE_CONNECTED ? self->witness->humans & ~self->present : 0;
}

HeartsSeats hearts_online_get_ready(HeartsOnline *self) {
  const HeartsWitness *witness = hearts_online_get_witness(self);
  if (!witness || witness->stage != HEARTS_STAGE_BETWEEN)
    return 0;
  return self->ready | (hearts_key_is_set(&witness->secret) ? HEARTS_SEAT(witness->seat) : 0);
}

static void hearts_online_finalize(GObject *object) {
  HeartsOnline *self = HEARTS_ONLINE(object);
  g_clear_pointer(&self->dialer, hearts_dialer_free);
  g_clear_pointer(&self->host, hearts_host_free);
  g_clear_pointer(&self->rerun, hearts_cancel);
  g_clear_handle_id(&self->step, g_source_remove);
  if (self->witness)
    hearts_vault_save(self->vault);
  g_clear_pointer(&self->witness, hearts_witness_free);
  g_clear_pointer(&self->vault, hearts_vault_free);
  hearts_feed_clear(&self->feed);
  g_free(self->trouble);
  g_free(self->said);
  G_OBJECT_CLASS(hearts_online_parent_class)->finalize(object);
}

static void hearts_online_class_init(HeartsOnlineClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_online_finalize;
  g_signal_new("changed", HEARTS_TYPE_ONLINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
  g_signal_new("notice", HEARTS_TYPE_ONLINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
}

static void hearts_online_init(HeartsOnline *self) {}
