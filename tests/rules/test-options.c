/* The table of options, and the word that carries them online. */
#include "support/random-play.h"

static void test_rows(void) {
  HeartsRules rules = hearts_rules_default();
  g_assert_cmpint(hearts_rules_preset(&rules), ==, HEARTS_PRESET_HARBOR);
  for (const HeartsRuleOption *option = hearts_rule_options(); option->key; option++) {
    g_assert_true(hearts_option_find(option->key, NULL) == option);
    g_assert_true(option->title && option->explanation && option->since >= 1);
    g_assert_cmpint(option->default_value, >=, option->least);
    g_assert_cmpint(option->default_value, <=, hearts_option_most(option));
    if (option->values)
      g_assert_cmpint(g_strv_length((char **)option->values), ==,
                      option->labels ? g_strv_length((char **)option->labels) : 2);
  }
}

static void test_every_value_survives(void) {
  g_autoptr(GArray) all = test_each_option_value();
  const HeartsRules base = hearts_rules_default();
  for (guint i = 0; i < all->len; i++) {
    const HeartsRules *rules = &g_array_index(all, HeartsRules, i);
    g_autofree char *whole = hearts_rules_format(rules);
    g_autofree char *difference = hearts_rules_format_difference(rules, &base);
    HeartsRules from_whole = base, from_difference = base;
    g_assert_true(hearts_rules_parse(&from_whole, whole, NULL));
    g_assert_true(hearts_rules_parse(&from_difference, difference, NULL));
    g_assert_cmpmem(&from_whole, sizeof base, rules, sizeof base);
    g_assert_cmpmem(&from_difference, sizeof base, rules, sizeof base);
    g_assert_null(strchr(difference, ','));
  }
}

static void test_released_word(void) {
  HeartsRules rules = hearts_rules_for_preset(HEARTS_PRESET_CLASSIC);
  g_autofree char *text = hearts_rules_format(&rules);
  g_assert_cmpstr(text, ==,
                  "early-heart=only-points,ties=play-on,target=100,passing=cycle,moon=add,"
                  "omnibus=no,queen-breaks=no,first-trick-points=no,no-trick-bonus=no");
}

static void test_bad_words(void) {
  const char *bad[] = {"omnibus=yes,", ",", "moon", "moon=", "=add", "omnibus=yes,colour=red"};
  for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
    HeartsRules rules = hearts_rules_default();
    g_assert_false(hearts_rules_parse(&rules, bad[i], NULL));
    g_assert_cmpint(hearts_rules_preset(&rules), ==, HEARTS_PRESET_HARBOR);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/options/rows", test_rows);
  g_test_add_func("/options/every-value-survives", test_every_value_survives);
  g_test_add_func("/options/released-word", test_released_word);
  g_test_add_func("/options/bad-words", test_bad_words);
  return g_test_run();
}
