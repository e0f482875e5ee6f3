/* Fingerprints of the players' choices. It is built natively, where it prints them, and into the
 * worker's WebAssembly, with and without SIMD. */
#include "ai/random.h"
#include "engine/bench.h"
#include "rules/deal.h"
#include "rules/hand.h"

#include <stdio.h>

/* One hand of Expert's whole search, at South. */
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
    HeartsPlayer player = {HEARTS_LEVEL_EXPERT, .threads = 1, .no_search = view->seat != 0};
    HeartsAction action = hearts_action_for(view, hearts_player_choose(&player, view));
    fingerprint = hearts_random_mix(fingerprint, action.cards);
    hearts_hand_act(&hand, &action, NULL);
  }
  return fingerprint;
}

/* Level 8 runs nothing that Expert does not. */
static const HeartsLevel levels[] = {HEARTS_LEVEL_EASY,   HEARTS_LEVEL_2,     HEARTS_LEVEL_3,
                                     HEARTS_LEVEL_NORMAL, HEARTS_LEVEL_5,     HEARTS_LEVEL_HARD,
                                     HEARTS_LEVEL_7,      HEARTS_LEVEL_EXPERT};

enum {
  SEARCH = G_N_ELEMENTS(levels),
  N_SUBJECTS = 2 * SEARCH + 1
};

/* For each level, the engine's benchmark with Expert's network alone; then a search; and then each
 * level at the other tables. */
static guint64 fingerprint_of(int subject) {
  if (subject == SEARCH)
    return search_fingerprint();
  HeartsPlayer player = {levels[subject % (SEARCH + 1)], .threads = 1, .no_search = TRUE};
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
