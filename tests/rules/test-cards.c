/* Cards and options as text. */
#include "rules/error.h"
#include "rules/names.h"
#include "support/random-play.h"

static void test_codes(void) {
  for (HeartsCard card = 0; card < HEARTS_N_CARDS; card++)
    g_assert_cmpint(hearts_card_parse(hearts_card_code(card)), ==, card);
  g_assert_cmpint(hearts_card_parse("qs"), ==, HEARTS_QUEEN_OF_SPADES);
  g_assert_cmpint(hearts_card_parse("10h"), ==, hearts_card(HEARTS_HEARTS, HEARTS_TEN));
  g_assert_cmpstr(hearts_card_name(HEARTS_QUEEN_OF_SPADES), ==, "Queen of Spades");
  g_assert_cmpstr(hearts_card_label(hearts_card_parse("TH")), ==, "10♥");
}

static void test_lists(void) {
  g_autofree char *text = hearts_cards_format(test_cards("2h,AS,10d,3C"));
  g_assert_cmpstr(text, ==, "3C,TD,AS,2H");
  g_assert_cmpuint(test_cards("-"), ==, 0);

  const char *bad[] = {"", "Q", "1X", "2C,", ",2C", "2C,2c", "QSS", "11H", "2C 3C", "\xff\xfe"};
  for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
    g_autoptr(GError) error = NULL;
    HeartsCards cards = 0;
    g_assert_false(hearts_cards_parse(bad[i], &cards, &error));
    g_assert_error(error, HEARTS_ERROR, HEARTS_ERROR_SYNTAX);
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
  }
}

static void test_options_round_trip(void) {
  for (int number = 0; number < TEST_N_RULE_SETS; number++) {
    HeartsRules rules = test_rules(number);
    HeartsRules read = {0};
    for (int i = 0; hearts_rules_key(i); i++) {
      g_autofree char *value = hearts_rules_get(&rules, hearts_rules_key(i));
      g_assert_true(hearts_rules_set(&read, hearts_rules_key(i), value, NULL));
    }
    g_assert_cmpmem(&read, sizeof read, &rules, sizeof rules);
  }
}

static void test_bad_options(void) {
  const char *bad[][2] = {{"moon", "blue"},  {"colour", "red"}, {"target", "24"},
                          {"target", "501"}, {"target", "1e2"}, {"passing", ""}};
  HeartsRules rules = hearts_rules_for_preset(HEARTS_PRESET_CLASSIC);
  for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
    g_assert_false(hearts_rules_set(&rules, bad[i][0], bad[i][1], NULL));
  g_assert_cmpint(hearts_rules_preset(&rules), ==, HEARTS_PRESET_CLASSIC);
  g_assert_true(hearts_rules_set(&rules, "TARGET", "50", NULL));
  g_assert_cmpint(hearts_rules_preset(&rules), ==, HEARTS_PRESET_CUSTOM);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/cards/codes", test_codes);
  g_test_add_func("/cards/lists", test_lists);
  g_test_add_func("/options/round-trip", test_options_round_trip);
  g_test_add_func("/options/bad", test_bad_options);
  return g_test_run();
}
