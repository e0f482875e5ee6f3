#include "engine/bench.h"

#include "ai/playout.h"
#include "ai/random.h"
#include "rules/deal.h"
#include "rules/hand.h"

#include <time.h>

enum {
  N_HANDS = 12,
  N_PLAYOUT_DEALS = 2000,
  N_PLAYOUT_ROUNDS = 100,
};

static double processor_seconds(void) {
  return (double)clock() / CLOCKS_PER_SEC;
}

static void deal(int number, HeartsCards dealt[HEARTS_MAX_SEATS]) {
  HeartsKey key = hearts_key_for_hand("bench", number);
  hearts_deal(HEARTS_ASSUMED_SHAPE, &key, dealt);
}

/* Each pass direction at Harbor, at Classic near the end of a match, and with the bonuses on. */
static HeartsStakes stakes_for(int number) {
  int table = number / HEARTS_N_DIRECTIONS;
  HeartsStakes stakes = {hearts_rules_for_preset(HEARTS_PRESET_HARBOR),
                         number % HEARTS_N_DIRECTIONS};
  if (table == 1)
    return (HeartsStakes){
        hearts_rules_for_preset(HEARTS_PRESET_CLASSIC), stakes.direction, TRUE, {62, 70, 91, 63}};
  stakes.rules.omnibus = stakes.rules.moon = stakes.rules.no_trick_bonus = table == 2;
  return stakes;
}

static void play_hand(HeartsBench *bench, const HeartsPlayer *player, HeartsHand *hand) {
  for (HeartsSeats waiting; (waiting = hearts_hand_waiting(hand));) {
    const HeartsView *view = &hand->views[hearts_cards_lowest(waiting)];
    HeartsAction action = hearts_action_for(view, hearts_player_choose(player, view));
    bench->n_choices += action.cards != hearts_view_legal(view);
    bench->fingerprint = hearts_random_mix(bench->fingerprint, action.cards);
    if (!hearts_hand_act(hand, &action, NULL))
      g_error("The player broke the rules");
  }
}

HeartsBench hearts_bench_choices(const HeartsPlayer *player) {
  HeartsBench bench = {0};
  double start = processor_seconds();
  for (int number = 0; number < N_HANDS; number++) {
    HeartsStakes stakes = stakes_for(number);
    HeartsCards dealt[HEARTS_MAX_SEATS];
    HeartsHand hand;
    deal(number, dealt);
    hearts_hand_begin(&hand, &stakes, dealt);
    play_hand(&bench, player, &hand);
  }
  bench.seconds = processor_seconds() - start;
  return bench;
}

double hearts_bench_playouts(void) {
  HeartsRules rules = hearts_rules_for_preset(HEARTS_PRESET_HARBOR);
  g_autofree HeartsCards(*deals)[HEARTS_MAX_SEATS] = g_malloc_n(N_PLAYOUT_DEALS, sizeof *deals);
  for (int number = 0; number < N_PLAYOUT_DEALS; number++)
    deal(number, deals[number]);

  /* The deals take turns, so that the branch predictor cannot learn one by heart. */
  int count = N_PLAYOUT_DEALS * N_PLAYOUT_ROUNDS;
  double start = processor_seconds();
  for (int i = 0; i < count; i++) {
    HeartsPlayout playout = hearts_playout_begin(&rules, deals[i % N_PLAYOUT_DEALS]);
    hearts_playout_finish(&playout, HEARTS_SOUTH, i);
  }
  return count / (processor_seconds() - start);
}
