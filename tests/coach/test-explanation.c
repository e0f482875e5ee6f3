/* The coach's words. */
#include "coach/reason-text.h"
#include "coach/rule-of-thumb.h"
#include "coach/sentence.h"
#include "coach/support.h"
#include "rules/names.h"

static const char *const names[HEARTS_MAX_SEATS] = {"Sue", "Walt", "{card} %s", "Emil"};

static void assert_rule(const HeartsView *view, const char *cards, const char *wanted) {
  HeartsRuleOfThumb thumb = hearts_rule_of_thumb_find(view, test_cards(cards));
  g_autofree char *text = hearts_rule_of_thumb_text(&thumb, names);
  g_assert_cmpstr(text, ==, wanted);
}

static void test_rules_of_thumb(void) {
  const char *dealt = "3C,9C,KC,4D,9D,QD,3S,8S,JS,4H,8H,JH,AH";
  HeartsView view = test_view_passing("", dealt);
  assert_rule(&view, "4D,9D,QD", "Empties your diamonds, so you may get to discard early");
  view = test_view_playing("", dealt, HEARTS_WEST, "2C,4C,5C,KC");
  assert_rule(&view, "JS", "Leading J♠ cannot catch Q♠, and may force her out");
  view = test_view_playing("", dealt, HEARTS_WEST, "2C,4C,5C,3C,2D,4D,AD,3D,KD,5D,QS");
  assert_rule(&view, "QD", "Stays under K♦, so Walt takes the queen");
  view = test_view_playing("", dealt, HEARTS_WEST, "2C,4C,5C,3C,2D,4D,AD,3D,5D,KD,QS");
  assert_rule(&view, "QD", "Stays under K♦, so {card} %s takes the queen");
}

static void test_rules_of_thumb_in_a_match(void) {
  HeartsView view = test_view_playing("", "3C,4C,8C,2S,3S,5S,7S,9S,QS,2H,4H,6H,9H", HEARTS_NORTH,
                                      "2C,5C,3C,AC,AD,4D,7D");
  view.stakes = (HeartsStakes){view.stakes.rules, HEARTS_PASS_NONE, TRUE, {60, 87, 45, 70}};
  assert_rule(&view, "8C", "You are behind, so keep Q♠, which would take Walt to the target");
  view.stakes.totals[HEARTS_SOUTH] = 44;
  assert_rule(&view, "QS", "You are winning the match, and Q♠ takes Walt to the target");
  view.stakes.totals[HEARTS_WEST] = 86;
  assert_rule(&view, "QS", "You cannot follow suit, so Walt takes Q♠");
}

static void assert_taken(char *text, const char *wanted) {
  g_assert_cmpstr(text, ==, wanted);
  g_free(text);
}

static void test_frequencies(void) {
  HeartsDifference queen = {HEARTS_EVENT_QUEEN, HEARTS_NO_SEAT, 0.42, 0.08};
  HeartsDifference moon = {HEARTS_EVENT_OTHER_MOON, HEARTS_NORTH, 0.14, 0.06};
  HeartsDifference hearts = {HEARTS_EVENT_HEARTS, HEARTS_NO_SEAT, 4.26, 1};
  HeartsCards king = test_cards("KH"), jack = test_cards("JC");
  assert_taken(hearts_difference_text(HEARTS_STANDARD_SHAPE, &queen, king, jack, names),
               "After K♥ you take Q♠ about 4 times in 10; after J♣, about 1 time in 10.");
  assert_taken(
      hearts_difference_text(HEARTS_STANDARD_SHAPE, &moon, king, jack, names),
      "After K♥, {card} %s shoots the moon about 14 times in 100; after J♣, about 6 times in 100.");
  assert_taken(hearts_difference_text(HEARTS_STANDARD_SHAPE, &hearts, king, jack, names),
               "After K♥ you take 4.3 hearts on average; after J♣, 1.0.");
  assert_taken(hearts_sentence_frequency(0, FALSE), "never");
  assert_taken(hearts_sentence_frequency(0.04, FALSE), "hardly ever");
  assert_taken(hearts_sentence_frequency(0.96, FALSE), "almost every time");
  assert_taken(hearts_sentence_frequency(1, FALSE), "every time");
  assert_taken(hearts_sentence_spoken("10♥ is under Q♠."),
               "Ten of Hearts is under Queen of Spades.");
}

static void test_every_cause_has_a_sentence(void) {
  static const char *const plain[HEARTS_MAX_SEATS] = {"Sue", "Walt", "Nora", "Emil"};
  for (HeartsCauseKind kind = HEARTS_CAUSE_NONE + 1; kind < HEARTS_N_CAUSES; kind++) {
    for (int count = 0; count < 4; count++) {
      HeartsCause cause = {kind, HEARTS_QUEEN_OF_SPADES, count - 1, count, 2};
      g_autofree char *text = hearts_cause_text(HEARTS_STANDARD_SHAPE, &cause, test_cards("KH"),
                                                test_cards("JC"), HEARTS_SOUTH, plain);
      g_assert_true(g_str_has_suffix(text, "."));
      g_assert_null(strchr(text, '{'));
    }
  }
}

static char *explain(const HeartsView *view, HeartsCards cards) {
  HeartsAnalysis analysis = hearts_analysis_find(&HEARTS_COACH_SEARCH, view, 0);
  HeartsVerdict verdict = hearts_verdict_of(&analysis, cards ? cards : analysis.options[0].cards);
  return hearts_explain_verdict(&verdict, names);
}

/* An explanation of `cards`, or of the hint if those are "-", has `words` in it. */
static void assert_says(const HeartsView *view, const char *cards, const char *words) {
  g_autofree char *text = explain(view, test_cards(cards));
  if (!strstr(text, words))
    g_test_fail_printf("“%s” is missing from: %s", words, text);
}

static void test_names_the_cause(void) {
  const char *dealt = "3C,9C,KC,4D,9D,QD,3S,KS,2H,4H,8H,JH,AH";
  HeartsView last = test_view_playing("", "3C,9C,KC,4D,9D,3S,4S,5S,6S,KS,2H,4H,8H", HEARTS_WEST,
                                      "2C,4C,AC,KC,7S");
  assert_says(&last, "KS", "K♠ is above Q♠, and a player after you may drop her under it.");
  last = test_view_playing("", dealt, HEARTS_WEST, "2C,4C,5C,3C,2D,4D,AD,3D,7S,9S,2S");
  assert_says(&last, "3S", "If you keep K♠ it can catch Q♠, and it has no guard.");
  last = test_view_playing("", dealt, HEARTS_WEST, "2C,4C,5C,3C,2D,4D,AD,3D,TD,5D,QS");
  assert_says(&last, "QD",
              "This trick holds 13 points, and Q♦ goes above 10♦ while 9♦ stays under.");
}

static void test_names_the_match(void) {
  HeartsView behind = test_queen_in_match(60, 88, 45, 70);
  assert_says(&behind, "-", "The match score decides this choice.");
  assert_says(&behind, "QS", "After Q♠ you lose the match in this hand ");
  assert_says(&behind, "QS", "Walt began this hand on 88, and the match ends at 100.");
}

static void test_names_a_moon(void) {
  HeartsView certain =
      test_view_playing("", "QC,KC,AC,KD,AD,QS,KS,AS,TH,JH,QH,KH,AH", HEARTS_EAST, "2C");
  assert_says(&certain, "-", "Go for the moon");
  TestTactic tactic;
  int count = 0;
  for (int i = 0; test_tactic(i, &tactic); i++) {
    HeartsCards unsound = hearts_view_legal(&tactic.view) & ~tactic.sound;
    if (g_str_equal(tactic.kind, "stop-the-moon") && ++count)
      assert_says(&tactic.view, hearts_card_code(hearts_cards_lowest(unsound)), "shoots the moon");
  }
  g_assert_cmpint(count, ==, 5);
}

/* Every choice but the first is set against the first by name, and a close one is called close. */
static void test_names_both_cards(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int i = 0; i < 60; i++) {
    HeartsHand hand = test_choice(rand);
    HeartsAnalysis analysis = hearts_analysis_find(TEST_QUICK_SEARCH, test_view_to_act(&hand), 0);
    g_autofree char *best = hearts_cards_label(analysis.options[0].cards);
    for (int option = 1; option < analysis.n_options && !analysis.all_alike; option++) {
      HeartsVerdict verdict = hearts_verdict_of(&analysis, analysis.options[option].cards);
      g_autofree char *own = hearts_cards_label(verdict.cards);
      g_autofree char *text = hearts_explain_verdict(&verdict, names);
      g_assert_true(strstr(text, own) && strstr(text, best));
      g_assert_cmpint(strstr(text, "It is close") != NULL, ==, verdict.grade < HEARTS_GRADE_SLIP);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/explanation/every-cause-has-a-sentence", test_every_cause_has_a_sentence);
  g_test_add_func("/explanation/frequencies", test_frequencies);
  g_test_add_func("/explanation/names-a-moon", test_names_a_moon);
  g_test_add_func("/explanation/names-both-cards", test_names_both_cards);
  g_test_add_func("/explanation/names-the-cause", test_names_the_cause);
  g_test_add_func("/explanation/names-the-match", test_names_the_match);
  g_test_add_func("/explanation/rules-of-thumb", test_rules_of_thumb);
  g_test_add_func("/explanation/rules-of-thumb-in-a-match", test_rules_of_thumb_in_a_match);
  return g_test_run();
}
