/* Whole matches at random, under every option. */
#include "rules/score.h"
#include "support/random-play.h"

/* No seat ever concludes something false about another's cards. */
static void check_knowledge(const HeartsHand *hand) {
  HEARTS_FOR_EACH_SEAT (seat, hearts_hand_shape(hand)) {
    const HeartsView *view = &hand->views[seat];
    g_assert_cmphex(view->possible[seat], ==, view->held);
    g_assert_cmpint(hearts_cards_count(view->held), ==,
                    hearts_tricks_cards_left(&view->tricks, seat));
    HEARTS_FOR_EACH_SEAT (other, hearts_hand_shape(hand))
      g_assert_cmphex(hand->views[other].held & ~view->possible[other], ==, 0);
  }
}

/* The sides' scores add up to the points in the deck, a moon and the bonuses. */
static void check_result(const HeartsView *view, int totals[HEARTS_MAX_SEATS]) {
  const HeartsRules *rules = &view->stakes.rules;
  const HeartsShape *shape = hearts_view_shape(view);
  HeartsResult result = hearts_result_of(view);
  int moon = hearts_score_moon_points(rules, result.taken);
  int expected = hearts_score_moon_subtracts(&view->stakes, result.taken) ? -moon
                 : moon ? moon * (shape->n_sides - 1)
                        : shape->moon_points;
  HeartsCards taken = 0;
  HEARTS_FOR_EACH_SEAT (seat, shape) {
    if (seat < shape->n_sides)
      expected -= result.scores[seat] + 5 * (rules->no_trick_bonus && !moon &&
                                             !hearts_shape_pool(shape, result.taken, seat));
    taken ^= result.taken[seat];
    totals[seat] += result.scores[seat];
    totals[seat] /= rules->exact_target && totals[seat] == rules->target ? 2 : 1;
    g_assert_cmpint(result.totals[seat], ==, totals[seat]);
    g_assert_cmpint(result.totals[seat], ==, result.totals[seat % shape->n_sides]);
  }
  g_assert_cmpint(expected, ==, 10 * rules->omnibus);
  g_assert_cmphex(taken, ==, shape->deck);
}

static void test_random_matches(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int number = 0; number < 2 * TEST_N_RULE_SETS; number++) {
    HeartsSetup setup = {test_random_rules(rand)};
    if (number < TEST_N_RULE_SETS) {
      setup.rules = test_rules(number);
      setup.rules.passing = number % (HEARTS_PASS_CYCLE + 1);
    }
    setup.rules.target = g_rand_int_range(rand, HEARTS_MIN_TARGET, 101);
    g_autofree char *seed = g_strdup_printf("match %d", number);
    g_autoptr(HeartsRecord) record = hearts_record_new(&setup, "id", seed);
    int totals[HEARTS_MAX_SEATS] = {0};
    while (test_random_step(rand, record)) {
      const HeartsHand *hand = hearts_record_get_current(record);
      if (hearts_hand_phase(hand) == HEARTS_PHASE_PLAYING)
        check_knowledge(hand);
      if (hearts_hand_phase(hand) == HEARTS_PHASE_OVER)
        check_result(&hand->views[0], totals);
    }
    g_assert_cmpuint(hearts_record_get_winners(record), !=, 0);
    g_assert_cmpuint(hearts_record_get_winners(record), ==,
                     hearts_score_winners(&setup.rules, totals));
  }
}

static void test_from_a_position(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(5);
  HeartsRules rules = test_rules(0);
  HeartsHand position = test_random_hand(rand, &rules);
  while (hearts_hand_tricks(&position)->count < 9) {
    HeartsAction action = test_random_action(rand, &position);
    hearts_hand_act(&position, &action, NULL);
  }
  g_autoptr(HeartsRecord) record = hearts_record_new_at(&position, HEARTS_LEVEL_EASY, "id", "seed");
  g_assert_true(hearts_record_began_at_position(record));
  while (test_random_step(rand, record))
    g_assert_cmpint(hearts_record_get_n_hands(record), ==, 1);
  g_assert_cmpuint(hearts_record_get_winners(record), !=, 0);
  hearts_record_rewind(record, 0);
  g_assert_cmphex(hearts_hand_tricks(hearts_record_get_current(record))->played, ==,
                  hearts_hand_tricks(&position)->played);
}

static HeartsDirection direction_of(const HeartsRecord *record, int hand) {
  return hearts_record_get_hand(record, hand)->hand.views[0].stakes.direction;
}

static void test_passing_cycle(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  HeartsSetup setup = {test_rules(0)};
  setup.rules.target = HEARTS_MAX_TARGET;
  g_autoptr(HeartsRecord) record = hearts_record_new(&setup, "first", "cycle");
  while (hearts_record_get_n_hands(record) < 5)
    test_random_step(rand, record);
  const char *const cycle[] = {"left", "right", "across", "none", "left"};
  for (int hand = 0; hand < 5; hand++)
    g_assert_cmpstr(hearts_direction_code(direction_of(record, hand)), ==, cycle[hand]);

  g_autoptr(HeartsRecord) next = hearts_record_new(&setup, "second", "cycle");
  hearts_record_deal(next, NULL, NULL);
  g_assert_cmpint(direction_of(next, 0), ==, HEARTS_PASS_LEFT);
  g_assert_false(hearts_record_deal(next, NULL, NULL));
}

static void test_practice(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  HeartsSetup setup = {test_rules(0), .practice = TRUE};
  setup.rules.passing = HEARTS_PASS_ACROSS;
  g_autoptr(HeartsRecord) record = hearts_record_new(&setup, "id", "practice");
  while (test_random_step(rand, record))
    g_assert_cmpint(hearts_record_get_n_hands(record), ==, 1);
  int totals[HEARTS_MAX_SEATS];
  hearts_record_get_totals(record, totals);
  g_assert_cmpint(direction_of(record, 0), ==, HEARTS_PASS_ACROSS);
  g_assert_cmpuint(hearts_record_get_winners(record), ==,
                   hearts_score_lowest(HEARTS_STANDARD_SHAPE, totals));
}

static void test_copy(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);
  HeartsSetup setup = {test_rules(0)};
  HeartsRecord *record = hearts_record_new(&setup, "id", "copy");
  while (hearts_record_get_n_hands(record) < 2)
    test_random_step(rand, record);
  g_autoptr(HeartsRecord) copy = hearts_record_copy(record);
  while (hearts_record_get_n_hands(record) < 4)
    test_random_step(rand, record);
  hearts_record_free(record);
  g_assert_cmpint(hearts_record_get_n_hands(copy), ==, 2);
  g_assert_cmpint(hearts_hand_phase(&hearts_record_get_hand(copy, 0)->hand), ==, HEARTS_PHASE_OVER);
  g_assert_cmpuint(hearts_hand_waiting(hearts_record_get_current(copy)), ==,
                   hearts_shape_seats(HEARTS_STANDARD_SHAPE));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/record/random-matches", test_random_matches);
  g_test_add_func("/record/passing-cycle", test_passing_cycle);
  g_test_add_func("/record/practice", test_practice);
  g_test_add_func("/record/copy", test_copy);
  g_test_add_func("/record/from-a-position", test_from_a_position);
  return g_test_run();
}
