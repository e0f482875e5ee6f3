#include "game/game-private.h"

void hearts_game_set_match(HeartsGame *self, const char *id, const HeartsRecordedHand *revealed,
                           int count) {
  g_free(self->match_id);
  self->match_id = g_strdup(id);
  g_array_set_size(self->revealed, 0);
  g_array_append_vals(self->revealed, revealed, count);
}

void hearts_game_reveal(HeartsGame *self, const HeartsRecordedHand *hand) {
  g_return_if_fail(self->online && !self->emitting && self->revealed->len < self->results->len);
  g_array_append_vals(self->revealed, hand, 1);
  g_signal_emit_by_name(self, "hand-revealed", (int)self->revealed->len);
}

const HeartsRecordedHand *hearts_game_get_finished_hand(HeartsGame *self, int number) {
  if (number < 1 || number > (int)self->results->len)
    return NULL;
  if (self->record)
    return hearts_record_get_hand(self->record, number - 1);
  return number <= (int)self->revealed->len
             ? &g_array_index(self->revealed, HeartsRecordedHand, number - 1)
             : NULL;
}

const char *hearts_game_get_match_id(HeartsGame *self) {
  return self->record ? hearts_record_get_id(self->record) : self->match_id;
}

static gboolean are_equal(const HeartsPresence *one, const HeartsPresence *other) {
  return one->friends == other->friends && one->away == other->away &&
         one->replaced == other->replaced &&
         memcmp(one->portraits, other->portraits, sizeof one->portraits) == 0 &&
         one->pending == other->pending && g_str_equal(one->waiting, other->waiting) &&
         g_str_equal(one->holdup, other->holdup);
}

void hearts_game_set_presence(HeartsGame *self, const HeartsPresence *presence) {
  if (are_equal(&self->presence, presence))
    return;
  self->presence = *presence;
  g_signal_emit_by_name(self, "presence-changed");
}

const HeartsPresence *hearts_game_get_presence(HeartsGame *self) {
  return &self->presence;
}
