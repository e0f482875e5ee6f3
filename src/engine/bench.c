#include "engine/bench.h"

#include "ai/playout.h"
#include "ai/random.h"
#include "rules/deal.h"
#include "rules/hand.h"
#include "rules/options.h"

#include <time.h>

enum {
  N_HANDS = 12,
  N_PLAYOUT_DEALS = 2000,
  N_PLAYOUT_ROUNDS = 100,
};

static double processor_seconds(void) {
  return (double)clock() / CLOCKS_PER_SEC;
}

static void deal(const HeartsRules *rules, int number, HeartsCards dealt[HEARTS_MAX_SEATS]) {
  HeartsKey key = hearts_key_for_hand("bench", number);
  hearts_deal(hearts_rules_shape(rules), &key, dealt);
}

/* Each pass direction at Harbor, at Classic near the end of a match, and with the bonuses on. */
static HeartsStakes standard_stakes(int number) {
  int table = number / HEARTS_N_DIRECTIONS;
  HeartsStakes stakes = {hearts_rules_for_preset(HEARTS_PRESET_HARBOR),
                         number % HEARTS_N_DIRECTIONS};
  if (table == 1)
    return (HeartsStakes){
        hearts_rules_for_preset(HEARTS_PRESET_CLASSIC), stakes.direction, TRUE, {62, 70, 91, 63}};
  if (table == 2)
    hearts_rules_parse(&stakes.rules, "omnibus=yes,moon=subtract,no-trick-bonus=yes", NULL);
  return stakes;
}

static const char *const other_tables[] = {"players=3",
                                           "players=5",
                                           "players=6,omnibus=yes",
                                           "partners=yes,sun=yes",
                                           "points=spot",
                                           "players=3,points=black-maria",
                                           "moon=safe,exact-target=yes"};

/* Every other hand is late in a match. */
static HeartsStakes other_stakes(int number) {
  HeartsStakes stakes = {hearts_rules_for_preset(HEARTS_PRESET_HARBOR),
                         .in_match = number % 2 == 0};
  hearts_rules_parse(&stakes.rules, other_tables[number], NULL);
  stakes.direction = hearts_rules_direction(&stakes.rules, number);
  HEARTS_FOR_EACH_SEAT (seat, hearts_rules_shape(&stakes.rules))
    stakes.totals[seat] = stakes.in_match ? 87 - 9 * seat : 0;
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

static HeartsBench play_hands(const HeartsPlayer *player, HeartsStakes (*stakes_for)(int),
                              int count) {
  HeartsBench bench = {0};
  double start = processor_seconds();
  for (int number = 0; number < count; number++) {
    HeartsStakes stakes = stakes_for(number);
    HeartsCards dealt[HEARTS_MAX_SEATS];
    HeartsHand hand;
    deal(&stakes.rules, number, dealt);
    hearts_hand_begin(&hand, &stakes, dealt);
    play_hand(&bench, player, &hand);
  }
  bench.seconds = processor_seconds() - start;
  return bench;
}

HeartsBench hearts_bench_choices(const HeartsPlayer *player) {
  return play_hands(player, standard_stakes, N_HANDS);
}

HeartsBench hearts_bench_other_tables(const HeartsPlayer *player) {
  return play_hands(player, other_stakes, G_N_ELEMENTS(other_tables));
}

double hearts_bench_playouts(void) {
  HeartsRules rules = hearts_rules_for_preset(HEARTS_PRESET_HARBOR);
  g_autofree HeartsCards(*deals)[HEARTS_MAX_SEATS] = g_malloc_n(N_PLAYOUT_DEALS, sizeof *deals);
  for (int number = 0; number < N_PLAYOUT_DEALS; number++)
    deal(&rules, number, deals[number]);

  /* The deals take turns, so that the branch predictor cannot learn one by heart. */
  int count = N_PLAYOUT_DEALS * N_PLAYOUT_ROUNDS;
  double start = processor_seconds();
  for (int i = 0; i < count; i++) {
    HeartsPlayout playout = hearts_playout_begin(&rules, deals[i % N_PLAYOUT_DEALS]);
    hearts_playout_finish(&playout, HEARTS_SOUTH, i);
  }
  return count / (processor_seconds() - start);
}
