#include "support/random-play.h"

HeartsCards test_cards(const char *codes) {
  g_autoptr(GError) error = NULL;
  HeartsCards cards = 0;
  hearts_cards_parse(codes, &cards, &error);
  g_assert_no_error(error);
  return cards;
}

HeartsRules test_rules(int number) {
  HeartsRules rules = hearts_rules_for_preset(HEARTS_PRESET_HARBOR);
  gboolean *options[] = {&rules.early_heart_with_queen,
                         &rules.ties_play_on,
                         &rules.moon,
                         &rules.omnibus,
                         &rules.queen_breaks,
                         &rules.first_trick_points,
                         &rules.no_trick_bonus};
  for (size_t i = 0; i < G_N_ELEMENTS(options); i++)
    *options[i] = (number >> i) & 1;
  return rules;
}

HeartsRules test_rules_with(const char *options) {
  g_autoptr(GError) error = NULL;
  HeartsRules rules = hearts_rules_default();
  hearts_rules_parse(&rules, options, &error);
  g_assert_no_error(error);
  return rules;
}

HeartsRules test_random_rules(GRand *rand) {
  HeartsRules rules = hearts_rules_default();
  do {
    for (const HeartsRuleOption *option = hearts_rule_options(); option->key; option++)
      if (option->values)
        hearts_option_set(option, &rules,
                          g_rand_int_range(rand, 0, hearts_option_most(option) + 1));
  } while (!hearts_rules_check(&rules, NULL));
  return rules;
}

GArray *test_each_option_value(void) {
  GArray *all = g_array_new(FALSE, FALSE, sizeof(HeartsRules));
  for (const HeartsRuleOption *option = hearts_rule_options(); option->key; option++) {
    for (int value = option->least; value <= hearts_option_most(option); value++) {
      HeartsRules rules = hearts_rules_default();
      hearts_option_set(option, &rules, value);
      g_array_append_val(all, rules);
    }
  }
  return all;
}

HeartsCards test_random_cards(GRand *rand, HeartsCards from, int count) {
  HeartsCards chosen = 0;
  for (int i = 0; i < count; i++) {
    HeartsCards rest = from & ~chosen;
    for (int skip = g_rand_int_range(rand, 0, hearts_cards_count(rest)); skip > 0; skip--)
      rest &= rest - 1;
    chosen |= rest & -rest;
  }
  return chosen;
}

HeartsAction test_random_action(GRand *rand, const HeartsHand *hand) {
  HeartsSeat seat = hearts_cards_lowest(test_random_cards(rand, hearts_hand_waiting(hand), 1));
  const HeartsView *view = &hand->views[seat];
  int count = view->phase == HEARTS_PHASE_PASSING ? HEARTS_PASS_SIZE : 1;
  return hearts_action_for(view, test_random_cards(rand, hearts_view_legal(view), count));
}

HeartsHand test_random_hand(GRand *rand, const HeartsRules *rules) {
  const HeartsShape *shape = hearts_rules_shape(rules);
  HeartsStakes stakes = {*rules};
  do
    stakes.direction = g_rand_int_range(rand, 0, HEARTS_N_DIRECTIONS);
  while (!hearts_direction_check(shape, stakes.direction, NULL));
  HeartsCards dealt[HEARTS_MAX_SEATS] = {0};
  HeartsCards rest = shape->deck;
  HEARTS_FOR_EACH_SEAT (seat, shape) {
    dealt[seat] = test_random_cards(rand, rest, shape->hand_size);
    rest &= ~dealt[seat];
  }
  HeartsHand hand;
  hearts_hand_begin(&hand, &stakes, dealt);
  return hand;
}

gboolean test_random_step(GRand *rand, HeartsRecord *record) {
  const HeartsHand *hand = hearts_record_get_current(record);
  if (!hand || hearts_hand_phase(hand) == HEARTS_PHASE_OVER)
    return hearts_record_deal(record, NULL, NULL);
  HeartsAction action = test_random_action(rand, hand);
  g_assert_true(hearts_record_act(record, &action, NULL));
  return TRUE;
}
