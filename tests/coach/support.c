#include "coach/support.h"

#include "engine/position.h"

HeartsRules test_other_table(int number) {
  static const char *const tables[TEST_N_OTHER_TABLES] = {
      "players=3",
      "players=5,moon=safe",
      "players=6,omnibus=yes",
      "partners=yes",
      "points=spot,target=500,sun=yes",
      "players=3,points=black-maria,target=150",
      "partners=yes,points=black-maria,omnibus=yes,exact-target=yes",
      "players=5,points=spot,no-trick-bonus=yes"};
  HeartsRules rules = hearts_rules_default();
  g_assert_true(hearts_rules_parse(&rules, tables[number % TEST_N_OTHER_TABLES], NULL));
  return rules;
}

/* Without `table`, under random options for four. */
static HeartsHand deal(GRand *rand, const HeartsRules *table) {
  HeartsRules rules =
      table ? *table
            : test_rules(g_rand_boolean(rand) ? 0 : g_rand_int_range(rand, 0, TEST_N_RULE_SETS));
  HeartsHand hand = test_random_hand(rand, &rules);
  HeartsStakes stakes = hand.views[0].stakes;
  HeartsCards dealt[HEARTS_MAX_SEATS] = {0};
  stakes.in_match = g_rand_boolean(rand);
  HEARTS_FOR_EACH_SEAT (seat, hearts_rules_shape(&rules)) {
    dealt[seat] = hand.views[seat].dealt;
    int n_sides = hearts_rules_shape(&rules)->n_sides;
    stakes.totals[seat] =
        seat >= n_sides ? stakes.totals[seat - n_sides]
                        : stakes.in_match * g_rand_int_range(rand, 60, 100) * rules.target / 100;
  }
  hearts_hand_begin(&hand, &stakes, dealt);
  return hand;
}

HeartsHand test_choice_at(GRand *rand, const HeartsRules *rules) {
  for (;;) {
    HeartsHand hand = deal(rand, rules);
    int count = g_rand_int_range(rand, 0, 8) ? g_rand_int_range(rand, 1, 44) : 0;
    while (hearts_hand_tricks(&hand)->count < count)
      test_step_plausibly(rand, &hand);
    if (hearts_cards_count(hearts_view_legal(test_view_to_act(&hand))) > 1)
      return hand;
  }
}

HeartsHand test_choice(GRand *rand) {
  return test_choice_at(rand, NULL);
}

HeartsView test_queen_in_match(int south, int west, int north, int east) {
  HeartsView view = test_view_playing("", "3C,4C,8C,2S,3S,5S,7S,9S,QS,2H,4H,6H,9H", HEARTS_NORTH,
                                      "2C,5C,3C,AC,AD,4D,7D");
  view.stakes =
      (HeartsStakes){view.stakes.rules, HEARTS_PASS_NONE, TRUE, {south, west, north, east}};
  return view;
}

/* Each line after the first is a kind, the sound cards, the rules and a position, as the engine is
 * told them. */
gboolean test_tactic(int number, TestTactic *tactic) {
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "tactics.tsv", NULL);
  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
  g_assert_cmpuint(g_strv_length(lines), >, 30);
  if (!lines[number + 1])
    return FALSE;
  g_auto(GStrv) fields = g_strsplit(lines[number + 1], "\t", -1);
  g_auto(GStrv) words = g_strsplit(fields[3], " ", -1);
  HeartsRules rules = test_rules(0);
  rules.omnibus = strstr(fields[2], "omnibus=yes") != NULL;
  g_strlcpy(tactic->kind, fields[0], sizeof tactic->kind);
  tactic->sound = test_cards(fields[1]);
  g_assert_true(hearts_engine_parse_position(words + 1, &rules, &tactic->view, NULL));
  return TRUE;
}
