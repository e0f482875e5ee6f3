#include "net/host-state.h"

#include "guest/joint-deal.h"

enum {
  MAX_EVENTS_PER_ENTRY = 2
};

HeartsHostState *hearts_host_state_new(void) {
  HeartsHostState *self = g_new0(HeartsHostState, 1);
  self->shape = HEARTS_STANDARD_SHAPE;
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
    self->events[seat] = g_ptr_array_new_with_free_func(g_free);
  return self;
}

void hearts_host_state_free(HeartsHostState *self) {
  g_clear_pointer(&self->record, hearts_record_free);
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
    g_ptr_array_unref(self->events[seat]);
  g_free(self);
}

const HeartsHand *hearts_host_state_get_hand(const HeartsHostState *self) {
  const HeartsHand *hand = self->record ? hearts_record_get_current(self->record) : NULL;
  return hand && hearts_hand_phase(hand) != HEARTS_PHASE_OVER ? hand : NULL;
}

HeartsMessage hearts_host_state_entry_for(const HeartsAction *action) {
  gboolean passing = action->kind == HEARTS_ACTION_PASS;
  return (HeartsMessage){passing ? HEARTS_MESSAGE_PASSED : HEARTS_MESSAGE_PLAYED, action->seat,
                         .cards = {action->cards}};
}

static void tell_all(HeartsHostState *self, const HeartsMessage *event) {
  HEARTS_FOR_EACH_SEAT (seat, self->shape)
    g_ptr_array_add(self->events[seat], hearts_message_format(event));
}

static void tell_news(HeartsHostState *self, const HeartsAction *action) {
  HEARTS_FOR_EACH_SEAT (seat, self->shape) {
    HeartsNews news[HEARTS_MAX_NEWS];
    int count = hearts_news_write(hearts_record_get_current(self->record), action, seat, news);
    for (int i = 0; i < count; i++) {
      HeartsMessage event = {(HeartsMessageType)news[i].kind, news[i].seat,
                             .cards = {news[i].cards}};
      g_ptr_array_add(self->events[seat], hearts_message_format(&event));
    }
  }
}

/* A deal after the end of a match begins the rematch. */
static gboolean deal(HeartsHostState *self, const HeartsMessage *entry) {
  if (!self->listed)
    return FALSE;
  if (!self->record || hearts_record_get_winners(self->record)) {
    g_clear_pointer(&self->record, hearts_record_free);
    self->record = hearts_record_new(&self->setup, "online", "online");
  }
  memcpy(self->secrets, entry->keys, sizeof self->secrets);
  HeartsKey key = hearts_joint_key(&self->game_id, self->deal, self->secrets, self->shape->n_seats);
  hearts_record_deal(self->record, &key, NULL);
  self->listed = FALSE;
  tell_news(self, NULL);
  return TRUE;
}

static void show_secrets(HeartsHostState *self) {
  HeartsMessage shown = {HEARTS_MESSAGE_SHOWN, .n_seats = self->shape->n_seats};
  HEARTS_FOR_EACH_SEAT (seat, self->shape) {
    shown.keys[seat] = self->secrets[seat];
    shown.cards[seat] = hearts_record_get_current(self->record)->views[seat].gave;
  }
  tell_all(self, &shown);
  self->deal++;
}

static gboolean act(HeartsHostState *self, const HeartsMessage *entry) {
  gboolean passing = entry->type == HEARTS_MESSAGE_PASSED;
  HeartsAction action = {passing ? HEARTS_ACTION_PASS : HEARTS_ACTION_PLAY, entry->seat,
                         entry->cards[0]};
  if (!hearts_host_state_get_hand(self) || !hearts_record_act(self->record, &action, NULL))
    return FALSE;
  tell_news(self, &action);
  if (!hearts_host_state_get_hand(self))
    show_secrets(self);
  return TRUE;
}

/* For the lines that every seat is told as they stand. */
static gboolean apply_public(HeartsHostState *self, const HeartsMessage *entry) {
  switch (entry->type) {
  case HEARTS_MESSAGE_SETUP:
    if (!hearts_rules_check(&entry->setup.rules, NULL))
      return FALSE;
    self->shape = hearts_rules_shape(&entry->setup.rules);
    self->game_id = entry->keys[0];
    self->setup = entry->setup;
    return TRUE;
  case HEARTS_MESSAGE_PLAYERS:
    self->players = entry->keys[0];
    return TRUE;
  case HEARTS_MESSAGE_SEATED:
    self->humans |= HEARTS_SEAT(entry->seat);
    self->owned |= HEARTS_SEAT(entry->seat);
    return TRUE;
  case HEARTS_MESSAGE_REPLACED:
  case HEARTS_MESSAGE_LEFT:
    self->humans &= ~HEARTS_SEAT(entry->seat);
    if (entry->type == HEARTS_MESSAGE_LEFT)
      self->owned &= ~HEARTS_SEAT(entry->seat);
    return TRUE;
  case HEARTS_MESSAGE_LIST:
    if (self->listed || hearts_host_state_get_hand(self))
      return FALSE;
    memcpy(self->commitments, entry->keys, sizeof self->commitments);
    self->listed = TRUE;
    return TRUE;
  case HEARTS_MESSAGE_VOID:
  case HEARTS_MESSAGE_FORGED:
    if (!self->listed)
      return FALSE;
    self->listed = FALSE;
    self->deal++;
    return TRUE;
  default:
    return FALSE;
  }
}

gboolean hearts_host_state_apply(HeartsHostState *self, const HeartsMessage *entry) {
  guint length = self->events[0]->len;
  if ((length == 0) != (entry->type == HEARTS_MESSAGE_SETUP) ||
      length + MAX_EVENTS_PER_ENTRY > HEARTS_MAX_EVENTS || !hearts_message_fits(entry, self->shape))
    return FALSE;
  if (entry->type == HEARTS_MESSAGE_SECRETS)
    return deal(self, entry);
  if (entry->type == HEARTS_MESSAGE_PASSED || entry->type == HEARTS_MESSAGE_PLAYED)
    return act(self, entry);
  if (!apply_public(self, entry))
    return FALSE;
  tell_all(self, entry);
  return TRUE;
}
