#include "ai/expert/hands.h"

static HeartsHand deal(GRand *rand, const char *table) {
  HeartsStakes stakes = {test_rules(g_rand_int_range(rand, 0, TEST_N_RULE_SETS))};
  g_assert_true(!*table || hearts_rules_parse(&stakes.rules, table, NULL));
  const HeartsShape *shape = hearts_rules_shape(&stakes.rules);
  stakes.direction =
      hearts_rules_direction(&stakes.rules, g_rand_int_range(rand, 0, HEARTS_N_DIRECTIONS));
  stakes.in_match = g_rand_boolean(rand);
  HeartsCards dealt[HEARTS_MAX_SEATS] = {0}, rest = shape->deck;
  HEARTS_FOR_EACH_SEAT (seat, shape) {
    if (stakes.in_match)
      stakes.totals[seat] = seat < shape->n_sides ? g_rand_int_range(rand, -20, 100)
                                                  : stakes.totals[seat - shape->n_sides];
    dealt[seat] = test_random_cards(rand, rest, shape->hand_size);
    rest &= ~dealt[seat];
  }
  HeartsHand hand;
  hearts_hand_begin(&hand, &stakes, dealt);
  return hand;
}

HeartsHand test_expert_hand(GRand *rand, const char *table, int n_actions) {
  const HeartsPlayer player = {.level = HEARTS_LEVEL_EXPERT, .no_search = TRUE};
  HeartsHand hand = deal(rand, table);
  for (int i = 0; i < n_actions; i++) {
    const HeartsView *view = test_view_to_act(&hand);
    HeartsAction action = hearts_action_for(view, hearts_player_choose(&player, view));
    g_assert_true(hearts_hand_act(&hand, &action, NULL));
  }
  return hand;
}

void test_expert_add_for_tables(const char *path, GTestDataFunc test) {
  static const char *const tables[] = {"",
                                       "players=3,points=spot",
                                       "players=5,sun=yes",
                                       "players=6,moon=safe",
                                       "partners=yes,sun=yes",
                                       "points=black-maria,exact-target=yes"};
  for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
    g_autofree char *name = g_strconcat(path, "/", *tables[i] ? tables[i] : "standard", NULL);
    g_test_add_data_func(name, tables[i], test);
  }
}
