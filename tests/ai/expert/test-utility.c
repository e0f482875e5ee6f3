#include "ai/expert/utility.h"
#include "rules/options.h"

#include <math.h>

static HeartsStakes match_at(int own, int second, int third, int fourth) {
  return (HeartsStakes){.rules = hearts_rules_for_preset(HEARTS_PRESET_HARBOR),
                        .in_match = TRUE,
                        .totals = {own, second, third, fourth}};
}

static int own_utility(HeartsStakes stakes, int own, int second, int third, int fourth) {
  int utility[HEARTS_MAX_SEATS];
  hearts_utility(&stakes, (int[HEARTS_MAX_SEATS]){own, second, third, fourth}, utility);
  return utility[0];
}

static int own_chance(HeartsStakes stakes) {
  int chances[HEARTS_MAX_SEATS];
  hearts_match_chances(&stakes.rules, stakes.totals, chances);
  return chances[0];
}

static void test_decay(void) {
  for (int x = 0; x < 20 * HEARTS_POINT; x++)
    g_assert_cmpfloat_with_epsilon(hearts_decay(x), HEARTS_CERTAIN * exp(-x / 256.0), 8);
}

static void test_log(void) {
  for (int chance = 1; chance <= 2 * HEARTS_CERTAIN; chance++)
    g_assert_cmpfloat_with_epsilon(hearts_log(chance), 256 * log(1.0 * chance / HEARTS_CERTAIN), 3);
  for (int x = -4000; x <= 4000; x += 7) {
    g_assert_cmpfloat_with_epsilon(hearts_log_sum(x, 0), 256 * log(exp(x / 256.0) + 1), 3);
    g_assert_cmpfloat_with_epsilon(hearts_chance_at(x), HEARTS_CERTAIN / (1 + exp(-x / 256.0)), 8);
  }
}

static void test_lone_hand(void) {
  HeartsStakes stakes = {hearts_rules_for_preset(HEARTS_PRESET_HARBOR)};
  g_assert_cmpint(own_utility(stakes, 4, 13, 9, 0), ==, 5 * HEARTS_POINT / 2);
  g_assert_cmpint(own_utility(stakes, 0, 26, 26, 26), ==, 39 * HEARTS_POINT / 2);
  g_assert_cmpint(own_utility(stakes, -26, 0, 0, 0), ==, 39 * HEARTS_POINT / 2);
}

static void test_chances(void) {
  g_assert_cmpint(own_chance(match_at(0, 0, 0, 0)), ==, HEARTS_CERTAIN / 4);
  g_assert_cmpint(own_chance(match_at(20, 45, 45, 106)), ==, HEARTS_CERTAIN);
  g_assert_cmpint(own_chance(match_at(21, 20, 45, 106)), ==, 0);
  /* The same lead is safer near the end. */
  g_assert_cmpint(own_chance(match_at(80, 90, 90, 90)), >, own_chance(match_at(0, 10, 10, 10)));
  g_assert_cmpint(own_chance(match_at(-2000000000, 99, 99, 99)), ==, HEARTS_CERTAIN);
}

static void test_ties(void) {
  HeartsStakes stakes = match_at(52, 52, 78, 104);
  g_assert_cmpint(own_chance(stakes), ==, HEARTS_CERTAIN / 2);
  stakes.rules.ties_play_on = TRUE;
  g_assert_cmpint(own_chance(stakes), <, HEARTS_CERTAIN / 2);
  g_assert_cmpint(own_chance(stakes), >, HEARTS_CERTAIN / 3);
}

static void test_aims_at_the_leader(void) {
  HeartsStakes stakes = match_at(40, 30, 60, 60);
  g_assert_cmpint(own_utility(stakes, 0, 26 - 4, 2, 2), >, own_utility(stakes, 0, 2, 26 - 4, 2));
}

static void test_ending(void) {
  /* Losing, however badly, it would rather take the queen than end the match. */
  for (int own = 21; own < 85; own++) {
    HeartsStakes stakes = match_at(own, 10, 90, 50);
    g_assert_cmpint(own_utility(stakes, 13, 4, 4, 5), >, own_utility(stakes, 0, 4, 17, 5));
  }
  HeartsStakes winning = match_at(10, 20, 90, 50);
  g_assert_cmpint(own_utility(winning, 0, 4, 17, 5), >, own_utility(winning, 0, 17, 4, 5));
}

static HeartsStakes at_table(const char *table, HeartsStakes stakes) {
  g_assert_true(hearts_rules_parse(&stakes.rules, table, NULL));
  return stakes;
}

static void test_other_tables(void) {
  const HeartsStakes alone = {hearts_rules_for_preset(HEARTS_PRESET_HARBOR)},
                     start = match_at(0, 0, 0, 0);
  g_assert_cmpint(own_utility(at_table("players=3", alone), 0, 26, 26, 0), ==,
                  52 * HEARTS_POINT / 3);
  g_assert_cmpint(own_utility(at_table("partners=yes", alone), 9, 17, 9, 17), ==, 4 * HEARTS_POINT);
  g_assert_cmpint(own_chance(at_table("players=6", start)), ==, HEARTS_CERTAIN / 6);
  g_assert_cmpint(own_chance(at_table("partners=yes", start)), ==, HEARTS_CERTAIN / 2);
  g_assert_cmpint(own_chance(at_table("partners=yes", match_at(60, 104, 60, 104))), ==,
                  HEARTS_CERTAIN);
  /* A lead counts by its share of a moon. */
  g_assert_cmpfloat_with_epsilon(
      own_chance(at_table("points=spot,target=496", match_at(0, 129, 129, 129))),
      own_chance(match_at(0, 26, 26, 26)), HEARTS_CERTAIN / 100.0);
}

static void test_exact_target(void) {
  HeartsStakes stakes = at_table("exact-target=yes", match_at(87, 60, 60, 60));
  g_assert_cmpint(own_utility(stakes, 13, 13, 0, 0), >, own_utility(stakes, 0, 13, 13, 0));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/expert/utility/decay", test_decay);
  g_test_add_func("/expert/utility/log", test_log);
  g_test_add_func("/expert/utility/lone-hand", test_lone_hand);
  g_test_add_func("/expert/utility/chances", test_chances);
  g_test_add_func("/expert/utility/ties", test_ties);
  g_test_add_func("/expert/utility/aims-at-the-leader", test_aims_at_the_leader);
  g_test_add_func("/expert/utility/ending", test_ending);
  g_test_add_func("/expert/utility/other-tables", test_other_tables);
  g_test_add_func("/expert/utility/exact-target", test_exact_target);
  return g_test_run();
}
