#include "game/seen-deals.h"

struct HeartsSeenDeals {
  GHashTable *turns; /* the furthest turn reached, by abridged key */
};

HeartsSeenDeals *hearts_seen_deals_new(void) {
  HeartsSeenDeals *seen = g_new(HeartsSeenDeals, 1);
  seen->turns = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  return seen;
}

void hearts_seen_deals_free(HeartsSeenDeals *seen) {
  g_hash_table_unref(seen->turns);
  g_free(seen);
}

static int turn_in(const HeartsRecordedHand *hand) {
  return hearts_turn_of(&hand->hand.views[HEARTS_SOUTH]);
}

static int furthest_turn(HeartsSeenDeals *seen, const HeartsRecordedHand *hand) {
  guint64 deal = hearts_key_abridge(&hand->key);
  return GPOINTER_TO_INT(g_hash_table_lookup(seen->turns, &deal));
}

/* A hand that began at a position has no key. */
static int first_with_key(const HeartsRecord *record) {
  return hearts_record_began_at_position(record) ? 1 : 0;
}

void hearts_seen_deals_add(HeartsSeenDeals *seen, const HeartsRecord *record) {
  for (int i = first_with_key(record); i < hearts_record_get_n_hands(record); i++) {
    const HeartsRecordedHand *hand = hearts_record_get_hand(record, i);
    guint64 deal = hearts_key_abridge(&hand->key);
    if (turn_in(hand) > furthest_turn(seen, hand))
      g_hash_table_insert(seen->turns, g_memdup2(&deal, sizeof deal),
                          GINT_TO_POINTER(turn_in(hand)));
  }
}

void hearts_seen_deals_mark(HeartsSeenDeals *seen, HeartsRecord *record) {
  const HeartsRecordedHand *hand =
      hearts_record_get_hand(record, hearts_record_get_n_hands(record) - 1);
  HeartsTurns all = (2U << hearts_hand_shape(&hand->hand)->hand_size) - 1;
  if (turn_in(hand) < furthest_turn(seen, hand))
    hearts_record_set_assisted(record, hand->assisted | (all >> turn_in(hand) << turn_in(hand)));
}
