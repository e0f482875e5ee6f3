#include "ai/expert/hands.h"

static HeartsHand deal(GRand *rand) {
  HeartsStakes stakes = {test_rules(g_rand_int_range(rand, 0, TEST_N_RULE_SETS))};
  stakes.direction = g_rand_int_range(rand, 0, HEARTS_N_DIRECTIONS);
  stakes.in_match = g_rand_boolean(rand);
  HeartsCards dealt[HEARTS_MAX_SEATS], rest = HEARTS_DECK;
  HEARTS_FOR_EACH_SEAT (seat, HEARTS_ASSUMED_SHAPE) {
    stakes.totals[seat] = stakes.in_match ? g_rand_int_range(rand, -20, 100) : 0;
    dealt[seat] = test_random_cards(rand, rest, HEARTS_HAND_SIZE);
    rest &= ~dealt[seat];
  }
  HeartsHand hand;
  hearts_hand_begin(&hand, &stakes, dealt);
  return hand;
}

HeartsHand test_expert_hand(GRand *rand, int n_actions) {
  const HeartsPlayer player = {.level = HEARTS_LEVEL_EXPERT, .no_search = TRUE};
  HeartsHand hand = deal(rand);
  for (int i = 0; i < n_actions; i++) {
    const HeartsView *view = test_view_to_act(&hand);
    HeartsAction action = hearts_action_for(view, hearts_player_choose(&player, view));
    g_assert_true(hearts_hand_act(&hand, &action, NULL));
  }
  return hand;
}
