/* Fingerprints of the players' choices. It is built natively, where it prints them, and into the
 * worker's WebAssembly, with and without SIMD. */
#include "ai/random.h"
#include "engine/bench.h"
#include "rules/deal.h"
#include "rules/hand.h"

#include <stdio.h>

/* One hand of Expert's whole search at South, and of level 8's at West. */
static guint64 search_fingerprint(void) {
  HeartsStakes stakes = {
      hearts_rules_for_preset(HEARTS_PRESET_HARBOR), HEARTS_PASS_LEFT, TRUE, {60, 72, 85, 55}};
  HeartsKey key = hearts_key_for_hand("page", 0);
  HeartsCards dealt[HEARTS_MAX_SEATS];
  HeartsHand hand;
  hearts_deal(hearts_rules_shape(&stakes.rules), &key, dealt);
  hearts_hand_begin(&hand, &stakes, dealt);
  guint64 fingerprint = 0;
  for (HeartsSeats waiting; (waiting = hearts_hand_waiting(&hand));) {
    const HeartsView *view = &hand.views[hearts_cards_lowest(waiting)];
    HeartsPlayer player = {view->seat == HEARTS_WEST ? HEARTS_LEVEL_8 : HEARTS_LEVEL_EXPERT,
                           .threads = 1, .no_search = view->seat > HEARTS_WEST};
    HeartsAction action = hearts_action_for(view, hearts_player_choose(&player, view));
    fingerprint = hearts_random_mix(fingerprint, action.cards);
    hearts_hand_act(&hand, &action, NULL);
  }
  return fingerprint;
}

enum {
  SEARCH = HEARTS_LEVEL_8, /* the levels below it do not search with the network */
  N_SUBJECTS = 2 * SEARCH + 1
};

/* The engine's benchmark for each of those levels; then the searches; and then those levels at the
 * other tables. */
static guint64 fingerprint_of(int subject) {
  if (subject == SEARCH)
    return search_fingerprint();
  HeartsPlayer player = {subject % (SEARCH + 1), .threads = 1};
  return (subject < SEARCH ? hearts_bench_choices : hearts_bench_other_tables)(&player).fingerprint;
}

#ifdef __wasm__
#include "page/wasm/export.h"

HEARTS_EXPORT("fingerprint") guint64 export_fingerprint(int subject) {
  return fingerprint_of(subject);
}
#else
int main(void) {
  for (int subject = 0; subject < N_SUBJECTS; subject++)
    printf("%" G_GINT64_MODIFIER "x\n", fingerprint_of(subject));
  return 0;
}
#endif
