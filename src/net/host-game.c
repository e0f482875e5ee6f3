#include "net/host-game.h"

#include "ai/fingerprint.h"
#include "game/computers.h"
#include "guest/audit.h"
#include "guest/joint-deal.h"

struct HeartsHostGame {
  HeartsSessionFile *file;
  HeartsHostState *state;
  HeartsComputers *computers;
  void (*moved)(gpointer data);
  gpointer data;
  /* Not stored: after a restart each device sends the same ones again. */
  HeartsKey commitments[HEARTS_MAX_SEATS];
  HeartsKey secrets[HEARTS_MAX_SEATS];
};

static gboolean decide(HeartsHostGame *self, const HeartsMessage *entry) {
  if (!hearts_host_state_apply(self->state, entry))
    return FALSE;
  if (entry->type != HEARTS_MESSAGE_PLAYED)
    g_debug("Host: recorded “%s”", hearts_message_word(entry));
  hearts_session_file_append(self->file, entry);
  return TRUE;
}

/* Writes a line of the keys that were collected, and starts collecting afresh. */
static void decide_keys(HeartsHostGame *self, HeartsMessageType type, const HeartsKey *keys) {
  HeartsMessage entry = {type, .numbers = {self->state->deal},
                         .n_seats = self->state->shape->n_seats};
  memcpy(entry.keys, keys, sizeof entry.keys);
  decide(self, &entry);
  memset(self->commitments, 0, sizeof self->commitments);
  memset(self->secrets, 0, sizeof self->secrets);
}

static void carry_on(HeartsHostGame *self) {
  const HeartsHostState *state = self->state;
  if ((state->humans & HEARTS_SEAT(HEARTS_SOUTH)) &&
      hearts_keys_seats(self->commitments) == state->humans)
    decide_keys(self, HEARTS_MESSAGE_LIST, self->commitments);
  if (state->listed && hearts_keys_seats(self->secrets) == hearts_keys_seats(state->commitments))
    decide_keys(self, HEARTS_MESSAGE_SECRETS, self->secrets);
  if (hearts_host_state_get_hand(state))
    hearts_computers_ask(self->computers, hearts_host_state_get_hand(state),
                         hearts_shape_seats(state->shape) & ~state->humans);
}

static void on_answer(const HeartsAction *action, gpointer data) {
  HeartsHostGame *self = data;
  HeartsMessage entry = hearts_host_state_entry_for(action);
  if (decide(self, &entry))
    carry_on(self);
  self->moved(self->data);
}

/* Drops the answers that are still being worked out. */
static void renew_computers(HeartsHostGame *self) {
  g_clear_pointer(&self->computers, hearts_computers_free);
  self->computers = hearts_computers_new(self->state->setup.lineup, on_answer, self);
}

static gboolean apply(gpointer state, const HeartsMessage *entry) {
  return hearts_host_state_apply(state, entry);
}

HeartsHostGame *hearts_host_game_new(HeartsSessionFile *file, const HeartsSetup *setup,
                                     void (*moved)(gpointer data), gpointer data, GError **error) {
  g_autoptr(HeartsHostState) state = hearts_host_state_new();
  if (!hearts_session_file_replay(file, apply, state, error))
    return NULL;
  HeartsHostGame *self = g_new(HeartsHostGame, 1);
  *self = (HeartsHostGame){file, g_steal_pointer(&state), NULL, moved, data};
  if (!self->state->events[0]->len)
    decide(self, &(HeartsMessage){HEARTS_MESSAGE_SETUP, .keys = {hearts_key_draw()},
                                  .setup = {setup->rules, setup->lineup}});
  hearts_session_file_set_number(file, "format", hearts_host_game_get_version(self));
  HeartsKey players = hearts_players_fingerprint_at(&self->state->setup.rules);
  if (!hearts_key_equal(&players, &self->state->players))
    decide(self, &(HeartsMessage){HEARTS_MESSAGE_PLAYERS, .keys = {players}});
  renew_computers(self);
  carry_on(self);
  return self;
}

void hearts_host_game_free(HeartsHostGame *self) {
  hearts_computers_free(self->computers);
  hearts_host_state_free(self->state);
  g_free(self);
}

const HeartsHostState *hearts_host_game_get_state(const HeartsHostGame *self) {
  return self->state;
}

int hearts_host_game_get_version(const HeartsHostGame *self) {
  return hearts_setup_oldest_format(&self->state->setup);
}

HeartsSeats hearts_host_game_get_ready(const HeartsHostGame *self) {
  return hearts_keys_seats(self->commitments);
}

static gboolean is_human(const HeartsHostGame *self, HeartsSeat seat) {
  return (self->state->humans & HEARTS_SEAT(seat)) != 0;
}

static gboolean sit(HeartsHostGame *self, HeartsSeat seat, const HeartsKey *device,
                    const HeartsMessage *message) {
  if (is_human(self, seat))
    return FALSE;
  HeartsMessage entry = {HEARTS_MESSAGE_SEATED, seat, .keys = {*device}};
  memcpy(entry.name, message->name, sizeof entry.name);
  renew_computers(self);
  return decide(self, &entry);
}

static gboolean commit(HeartsHostGame *self, HeartsSeat seat, const HeartsMessage *message) {
  if (self->state->listed || hearts_host_state_get_hand(self->state) ||
      hearts_key_is_set(&self->commitments[seat]))
    return FALSE;
  self->commitments[seat] = message->keys[0];
  return TRUE;
}

static gboolean owes_secret(const HeartsHostGame *self, HeartsSeat seat) {
  return self->state->listed && hearts_key_is_set(&self->state->commitments[seat]) &&
         !hearts_key_is_set(&self->secrets[seat]);
}

static void void_deal(HeartsHostGame *self, HeartsMessageType type, HeartsSeat seat) {
  decide(self, &(HeartsMessage){type, seat});
  memset(self->secrets, 0, sizeof self->secrets);
}

static gboolean reveal(HeartsHostGame *self, HeartsSeat seat, const HeartsKey *secret,
                       HeartsRefusal *refusal) {
  const HeartsHostState *state = self->state;
  if (!owes_secret(self, seat))
    return FALSE;
  if (!hearts_joint_opens(&state->commitments[seat], &state->game_id, state->deal, seat, secret)) {
    void_deal(self, HEARTS_MESSAGE_FORGED, seat);
    *refusal = HEARTS_REFUSAL_MISMATCH;
    return FALSE;
  }
  self->secrets[seat] = *secret;
  return TRUE;
}

static gboolean move(HeartsHostGame *self, HeartsSeat seat, const HeartsMessage *message,
                     HeartsRefusal *refusal) {
  const HeartsHand *hand = hearts_host_state_get_hand(self->state);
  if (!hand || !hearts_view_must_act(&hand->views[seat]) ||
      message->numbers[1] != hearts_message_turn(&hand->views[seat]))
    return FALSE;
  HeartsAction action = hearts_action_for(&hand->views[seat], message->cards[0]);
  HeartsMessage entry = hearts_host_state_entry_for(&action);
  *refusal = HEARTS_REFUSAL_ILLEGAL;
  return decide(self, &entry);
}

gboolean hearts_host_game_request(HeartsHostGame *self, HeartsSeat seat, const HeartsKey *device,
                                  const HeartsMessage *message, HeartsRefusal *refusal) {
  gboolean timely = is_human(self, seat) && message->numbers[0] == self->state->deal;
  gboolean granted = FALSE;
  *refusal = HEARTS_REFUSAL_OUT_OF_TURN;
  if (message->type == HEARTS_MESSAGE_SIT)
    granted = sit(self, seat, device, message);
  else if (message->type == HEARTS_MESSAGE_COMMIT)
    granted = timely && commit(self, seat, message);
  else if (message->type == HEARTS_MESSAGE_REVEAL)
    granted = timely && reveal(self, seat, &message->keys[0], refusal);
  else if (message->type == HEARTS_MESSAGE_MOVE)
    granted = timely && move(self, seat, message, refusal);
  carry_on(self);
  return granted;
}

void hearts_host_game_lose(HeartsHostGame *self, HeartsSeat seat) {
  self->commitments[seat] = (HeartsKey){0};
}

void hearts_host_game_vacate(HeartsHostGame *self, HeartsSeat seat, HeartsMessageType how) {
  hearts_host_game_lose(self, seat);
  if (owes_secret(self, seat))
    void_deal(self, HEARTS_MESSAGE_VOID, seat);
  HeartsSeats affected = how == HEARTS_MESSAGE_LEFT ? self->state->owned : self->state->humans;
  if (affected & HEARTS_SEAT(seat))
    decide(self, &(HeartsMessage){how, seat});
  carry_on(self);
}
