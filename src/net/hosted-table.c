#include "net/hosted-table.h"

#include "ai/fingerprint.h"
#include "game/computers.h"
#include "net/audit.h"
#include "net/joint-deal.h"

struct HeartsHostedTable {
  HeartsVault *vault;
  HeartsDealer *dealer;
  HeartsComputers *computers;
  void (*moved)(gpointer data);
  gpointer data;
  /* Not stored: after a restart each device sends the same ones again. */
  HeartsKey commitments[HEARTS_N_SEATS];
  HeartsKey secrets[HEARTS_N_SEATS];
};

static gboolean decide(HeartsHostedTable *self, const HeartsMessage *entry) {
  if (!hearts_dealer_apply(self->dealer, entry))
    return FALSE;
  hearts_vault_append(self->vault, HEARTS_JOURNAL_DEALER, entry);
  return TRUE;
}

/* Writes a line of the keys that were collected, and starts collecting afresh. */
static void decide_keys(HeartsHostedTable *self, HeartsMessageType type, const HeartsKey *keys) {
  HeartsMessage entry = {type, .numbers = {self->dealer->deal}};
  memcpy(entry.keys, keys, sizeof entry.keys);
  decide(self, &entry);
  memset(self->commitments, 0, sizeof self->commitments);
  memset(self->secrets, 0, sizeof self->secrets);
}

static void carry_on(HeartsHostedTable *self) {
  const HeartsDealer *dealer = self->dealer;
  if ((dealer->humans & HEARTS_SEAT(HEARTS_SOUTH)) &&
      hearts_keys_seats(self->commitments) == dealer->humans)
    decide_keys(self, HEARTS_MESSAGE_LIST, self->commitments);
  if (dealer->listed && hearts_keys_seats(self->secrets) == hearts_keys_seats(dealer->commitments))
    decide_keys(self, HEARTS_MESSAGE_SECRETS, self->secrets);
  if (hearts_dealer_get_hand(dealer))
    hearts_computers_ask(self->computers, hearts_dealer_get_hand(dealer), ~dealer->humans);
}

static void on_answer(const HeartsAction *action, gpointer data) {
  HeartsHostedTable *self = data;
  HeartsMessage entry = hearts_dealer_entry_for(action);
  if (decide(self, &entry))
    carry_on(self);
  self->moved(self->data);
}

/* Drops the answers that are still being worked out. */
static void renew_computers(HeartsHostedTable *self) {
  g_clear_pointer(&self->computers, hearts_computers_free);
  self->computers = hearts_computers_new(self->dealer->setup.level, on_answer, self);
}

static gboolean apply(gpointer dealer, const HeartsMessage *entry) {
  return hearts_dealer_apply(dealer, entry);
}

HeartsHostedTable *hearts_hosted_table_new(HeartsVault *vault, const HeartsSetup *setup,
                                           void (*moved)(gpointer data), gpointer data,
                                           GError **error) {
  g_autoptr(HeartsDealer) dealer = hearts_dealer_new();
  if (!hearts_vault_replay(vault, HEARTS_JOURNAL_DEALER, apply, dealer, error))
    return NULL;
  HeartsHostedTable *self = g_new(HeartsHostedTable, 1);
  *self = (HeartsHostedTable){vault, g_steal_pointer(&dealer), NULL, moved, data};
  if (!self->dealer->events[0]->len)
    decide(self, &(HeartsMessage){HEARTS_MESSAGE_TABLE, .keys = {hearts_key_draw()},
                                  .setup = {setup->rules, setup->level}});
  HeartsKey players = hearts_players_fingerprint();
  if (!hearts_key_equal(&players, &self->dealer->players))
    decide(self, &(HeartsMessage){HEARTS_MESSAGE_PLAYERS, .keys = {players}});
  renew_computers(self);
  carry_on(self);
  return self;
}

void hearts_hosted_table_free(HeartsHostedTable *self) {
  hearts_computers_free(self->computers);
  hearts_dealer_free(self->dealer);
  g_free(self);
}

const HeartsDealer *hearts_hosted_table_get_dealer(const HeartsHostedTable *self) {
  return self->dealer;
}

HeartsSeats hearts_hosted_table_get_ready(const HeartsHostedTable *self) {
  return hearts_keys_seats(self->commitments);
}

static gboolean is_human(const HeartsHostedTable *self, HeartsSeat seat) {
  return (self->dealer->humans & HEARTS_SEAT(seat)) != 0;
}

static gboolean sit(HeartsHostedTable *self, HeartsSeat seat, const HeartsKey *device,
                    const HeartsMessage *message) {
  if (is_human(self, seat))
    return FALSE;
  HeartsMessage entry = {HEARTS_MESSAGE_SEATED, seat, .keys = {*device}};
  memcpy(entry.name, message->name, sizeof entry.name);
  renew_computers(self);
  return decide(self, &entry);
}

static gboolean commit(HeartsHostedTable *self, HeartsSeat seat, const HeartsMessage *message) {
  if (self->dealer->listed || hearts_dealer_get_hand(self->dealer) ||
      hearts_key_is_set(&self->commitments[seat]))
    return FALSE;
  self->commitments[seat] = message->keys[0];
  return TRUE;
}

static gboolean owes_secret(const HeartsHostedTable *self, HeartsSeat seat) {
  return self->dealer->listed && hearts_key_is_set(&self->dealer->commitments[seat]) &&
         !hearts_key_is_set(&self->secrets[seat]);
}

static void void_deal(HeartsHostedTable *self, HeartsMessageType type, HeartsSeat seat) {
  decide(self, &(HeartsMessage){type, seat});
  memset(self->secrets, 0, sizeof self->secrets);
}

static gboolean reveal(HeartsHostedTable *self, HeartsSeat seat, const HeartsKey *secret,
                       HeartsRefusal *refusal) {
  const HeartsDealer *dealer = self->dealer;
  if (!owes_secret(self, seat))
    return FALSE;
  if (!hearts_joint_opens(&dealer->commitments[seat], &dealer->table, dealer->deal, seat, secret)) {
    void_deal(self, HEARTS_MESSAGE_FORGED, seat);
    *refusal = HEARTS_REFUSAL_MISMATCH;
    return FALSE;
  }
  self->secrets[seat] = *secret;
  return TRUE;
}

static gboolean move(HeartsHostedTable *self, HeartsSeat seat, const HeartsMessage *message,
                     HeartsRefusal *refusal) {
  const HeartsHand *hand = hearts_dealer_get_hand(self->dealer);
  if (!hand || !hearts_view_must_act(&hand->views[seat]) ||
      message->numbers[1] != hearts_message_turn(&hand->views[seat]))
    return FALSE;
  HeartsAction action = hearts_action_for(&hand->views[seat], message->cards[0]);
  HeartsMessage entry = hearts_dealer_entry_for(&action);
  *refusal = HEARTS_REFUSAL_ILLEGAL;
  return decide(self, &entry);
}

gboolean hearts_hosted_table_request(HeartsHostedTable *self, HeartsSeat seat,
                                     const HeartsKey *device, const HeartsMessage *message,
                                     HeartsRefusal *refusal) {
  gboolean timely = is_human(self, seat) && message->numbers[0] == self->dealer->deal;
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

void hearts_hosted_table_lose(HeartsHostedTable *self, HeartsSeat seat) {
  self->commitments[seat] = (HeartsKey){0};
}

void hearts_hosted_table_vacate(HeartsHostedTable *self, HeartsSeat seat, HeartsMessageType how) {
  hearts_hosted_table_lose(self, seat);
  if (owes_secret(self, seat))
    void_deal(self, HEARTS_MESSAGE_VOID, seat);
  if (is_human(self, seat))
    decide(self, &(HeartsMessage){how, seat});
  carry_on(self);
}
