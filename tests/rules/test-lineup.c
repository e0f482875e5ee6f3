/* The levels of a table's seats: their text, their name, and the format that they need. */
#include "rules/names.h"
#include "support/random-play.h"

static void test_text(void) {
  static const struct {
    const char *rules, *given, *written, *name;
    int format;
  } cases[] = {
      {"players=4", "easy", "easy", "Easy", 1},
      {"players=4", "9", "expert", "Expert", 1},
      {"players=4", "4,NORMAL,normal", "normal", "Normal", 1},
      {"players=6", "hard", "hard", "Hard", 2},
      {"players=4", "5", "5", "Level 5", 3},
      {"players=3", "8,8", "8", "Level 8", 3},
      {"players=4", "7, 4 ,3", "7,normal,3", "Levels 3–7", 3},
      {"players=3", "easy,hard", "easy,hard", "Levels 1–6", 3},
      {"players=6", "6,6,6,6,9", "hard,hard,hard,hard,expert", "Levels 6–9", 3},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    HeartsSetup setup = {test_rules_with(cases[i].rules)};
    const HeartsShape *shape = hearts_rules_shape(&setup.rules);
    g_assert_true(hearts_lineup_parse(cases[i].given, shape, &setup.lineup, NULL));
    g_autofree char *written = hearts_lineup_format(setup.lineup, shape);
    g_autofree char *name = hearts_lineup_name(setup.lineup);
    g_assert_cmpstr(written, ==, cases[i].written);
    g_assert_cmpstr(name, ==, cases[i].name);
    g_assert_cmpint(hearts_setup_oldest_format(&setup), ==, cases[i].format);
  }
}

static void test_refusals(void) {
  static const char *const texts[] = {"",       ",",    ",,",  "0",       "10",      "1,2",
                                      "1,2,3,", "1,,3", "1 2", "1,2,3,4", "1,2,\xff"};
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(GError) error = NULL;
    HeartsLineup lineup = hearts_lineup_of(HEARTS_LEVEL_8);
    g_assert_false(hearts_lineup_parse(texts[i], HEARTS_STANDARD_SHAPE, &lineup, &error));
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
    g_assert_true(hearts_lineup_equal(lineup, hearts_lineup_of(HEARTS_LEVEL_8)));
  }
}

static void test_seats(void) {
  HeartsLineup lineup;
  g_assert_true(hearts_lineup_parse("2,2,7", NULL, &lineup, NULL));
  g_assert_cmpint(lineup.seats[HEARTS_NORTH], ==, HEARTS_LEVEL_2);
  g_assert_cmpint(lineup.seats[HEARTS_EAST], ==, HEARTS_LEVEL_7);
  g_assert_false(hearts_lineup_is_one(lineup, NULL));

  HeartsRules three = test_rules_with("players=3");
  HeartsLevel level = HEARTS_LEVEL_EASY;
  g_assert_true(
      hearts_lineup_is_one(hearts_lineup_fit(lineup, hearts_rules_shape(&three)), &level));
  g_assert_cmpint(level, ==, HEARTS_LEVEL_2);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/lineup/text", test_text);
  g_test_add_func("/lineup/refusals", test_refusals);
  g_test_add_func("/lineup/seats", test_seats);
  return g_test_run();
}
