/* The coach's figures and words where the table is not the standard one. */
#include "coach/example.h"
#include "coach/review.h"
#include "coach/rule-of-thumb.h"
#include "coach/support.h"

static const char *const names[HEARTS_MAX_SEATS] = {"Sue", "Walt", "Nora", "Emil", "Fay", "Gus"};

static const HeartsShape *shape_of(HeartsPreset preset) {
  HeartsRules rules = hearts_rules_for_preset(preset);
  return hearts_rules_shape(&rules);
}

static void test_grades_scale(void) {
  static const struct {
    HeartsPreset preset;
    int least[4]; /* of Fine, Slip, Mistake and Blunder */
  } tables[] = {{HEARTS_PRESET_PARTNERS, {1, 7, 20, 50}},
                {HEARTS_PRESET_BLACK_MARIA, {1, 12, 34, 83}},
                {HEARTS_PRESET_SPOT, {1, 35, 100, 249}}};
  for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
    const HeartsShape *shape = shape_of(tables[i].preset);
    for (int step = 0; step < 4; step++) {
      int cost = tables[i].least[step];
      g_assert_cmpint(hearts_grade_at_table(shape, cost, HEARTS_UNIT_POINTS), ==,
                      HEARTS_GRADE_FINE + step);
      g_assert_cmpint(hearts_grade_at_table(shape, cost - 1, HEARTS_UNIT_POINTS), ==,
                      HEARTS_GRADE_BEST + step);
    }
    g_assert_cmpint(hearts_grade_at_table(shape, 10, HEARTS_UNIT_PERCENT), ==,
                    HEARTS_GRADE_BLUNDER);
  }
  g_assert_cmpint(hearts_luck_of(shape_of(HEARTS_PRESET_SPOT), 74), ==, HEARTS_LUCK_AVERAGE);
  g_assert_cmpint(hearts_luck_of(shape_of(HEARTS_PRESET_SPOT), 75), ==, HEARTS_LUCK_POOR);
}

static void assert_says(const HeartsView *view, const char *card, const char *words) {
  HeartsAnalysis analysis = hearts_analysis_find(TEST_QUICK_SEARCH, view, 0);
  HeartsVerdict verdict = hearts_verdict_of(&analysis, test_cards(card));
  g_autofree char *text = hearts_explain_verdict(&verdict, names);
  if (!strstr(text, words))
    g_test_fail_printf("“%s” is missing from: %s", words, text);
}

static void test_spot_words(void) {
  HeartsView view = test_view_playing("points=spot", "3C,9C,KC,4D,9D,QD,3S,KS,2H,4H,8H,JH,AH",
                                      HEARTS_WEST, "2C,4C,5C,3C,2D,4D,AD,3D,TD,5D,QS");
  assert_says(&view, "QD", "This trick holds 25 points");
  view = test_view_passing("points=spot", "3C,9C,KC,4D,2S,3S,4S,5S,QS,2H,4H,8H,JH");
  HeartsRuleOfThumb thumb = hearts_rule_of_thumb_find(&view, test_cards("QS,KC,JH"));
  g_autofree char *text = hearts_rule_of_thumb_text(&thumb, names);
  g_assert_cmpstr(text, ==, "Gives away Q♠, the one card that costs 25 points");
}

static void test_black_maria_words(void) {
  HeartsView view =
      test_view_playing("points=black-maria", "3C,9C,KC,4D,9D,QD,3S,4S,5S,KS,2H,4H,8H", HEARTS_WEST,
                        "2C,4C,5C,3C,2D,4D,AD,3D,7S,9S,2S");
  assert_says(&view, "KS", "After K♠ you take K♠ or A♠ ");
  assert_says(&view, "KS", "K♠ costs 10 points itself");
}

/* South is last, and free to throw Q♠ on a trick that North is winning. */
static void test_partner_words(void) {
  HeartsView view = test_view_playing("partners=yes", "3C,4C,8C,2S,3S,5S,7S,9S,QS,2H,4H,6H,9H",
                                      HEARTS_NORTH, "2C,5C,3C,AC,4D,AD,7D");
  assert_says(&view, "QS", "After Q♠ your side takes Q♠ ");
  assert_says(&view, "QS", "Your partner Nora may well win this trick");
}

static void check_example(const HeartsAnalysis *analysis) {
  HeartsExample example =
      hearts_example_find(TEST_QUICK_SEARCH, analysis, analysis->options[1].cards);
  for (const HeartsLine *line = example.lines; line < example.lines + 2; line++) {
    HeartsTricks tricks = line->start;
    while (tricks.count < line->n_plays) {
      HeartsCard card = (guint8)line->plays[tricks.count].card;
      HeartsCards held = line->hands[tricks.turn] & ~tricks.played;
      g_assert_true(hearts_tricks_check(&tricks, &example.view.stakes.rules, held, card, NULL));
      hearts_tricks_play(&tricks, card);
    }
    g_assert_cmpint(hearts_tricks_position(&tricks), ==, 0);
  }
}

static void check_moment(HeartsReview *review, int moment) {
  const HeartsVerdict *verdict = hearts_review_get_verdict(review, moment);
  const HeartsAnalysis *analysis = &verdict->analysis;
  g_autofree char *text = hearts_explain_verdict(verdict, names);
  g_assert_true(g_str_has_suffix(text, ".") && !strchr(text, '{'));
  if (analysis->n_options < 2)
    return;
  check_example(analysis);
  if (analysis->view.phase != HEARTS_PHASE_PLAYING ||
      hearts_cards_has(analysis->view.tricks.played, HEARTS_QUEEN_OF_SPADES))
    return;
  int percent = 0;
  HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(&analysis->view))
    percent += analysis->beliefs.queen[seat];
  g_assert_cmpint(ABS(percent - 100), <=, 3);
}

/* The last seat's hand is reviewed in full, with legal examples. */
static void test_reviews(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int table = 0; table < TEST_N_OTHER_TABLES; table++) {
    HeartsRules rules = test_other_table(table);
    HeartsRecordedHand hand = {.hand = test_random_hand(rand, &rules)};
    while (hearts_hand_waiting(&hand.hand))
      test_step_plausibly(rand, &hand.hand);
    HeartsSeat own = hearts_rules_shape(&rules)->n_seats - 1;
    g_autoptr(HeartsReview) review =
        hearts_review_new(&hand, own, hearts_lineup_of(HEARTS_LEVEL_NORMAL), TEST_QUICK_SEARCH);
    while (hearts_review_get_report(review, own).progress < 1)
      g_main_context_iteration(NULL, TRUE);
    for (int moment = 0; moment < hearts_review_get_n_moments(review); moment++)
      if (hearts_review_get_action(review, moment)->seat == own)
        check_moment(review, moment);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/other-tables/grades-scale", test_grades_scale);
  g_test_add_func("/other-tables/spot-words", test_spot_words);
  g_test_add_func("/other-tables/black-maria-words", test_black_maria_words);
  g_test_add_func("/other-tables/partner-words", test_partner_words);
  g_test_add_func("/other-tables/reviews", test_reviews);
  return g_test_run();
}
