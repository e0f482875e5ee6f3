/* Scores and winners. */
#include "rules/score.h"
#include "rules/setup.h"
#include "support/random-play.h"

#define MOON "QS,2H,3H,4H,5H,6H,7H,8H,9H,TH,JH,QH,KH,AH"

static const struct {
  HeartsRules rules;
  const char *taken[HEARTS_MAX_SEATS];
  int scores[HEARTS_MAX_SEATS];
} hands[] = {
    {{0}, {"JD", "2H,3H,4H,5H,6H,7H,8H,9H,TH", "QS,JH,QH,KH", "AH"}, {0, 9, 16, 1}},
    {{0}, {MOON, "JD", "-", "-"}, {0, 26, 26, 26}},
    {{.omnibus = TRUE}, {MOON, "JD", "-", "-"}, {0, 16, 26, 26}},
    {{.omnibus = TRUE, .moon = HEARTS_MOON_SUBTRACT}, {MOON ",JD", "-", "-", "-"}, {-36, 0, 0, 0}},
    {{.no_trick_bonus = TRUE}, {MOON, "-", "2C", "JD"}, {0, 26, 26, 26}},
    {{.no_trick_bonus = TRUE, .omnibus = TRUE},
     {"QS,JD", "-", "2C", "2H,3H,4H,5H,6H,7H,8H,9H,TH,JH,QH,KH,AH"},
     {3, -5, 0, 13}},
};

static void test_hands(void) {
  for (size_t i = 0; i < G_N_ELEMENTS(hands); i++) {
    HeartsCards taken[HEARTS_MAX_SEATS] = {0};
    int scores[HEARTS_MAX_SEATS];
    HEARTS_FOR_EACH_SEAT (seat, HEARTS_STANDARD_SHAPE)
      taken[seat] = test_cards(hands[i].taken[seat]);
    hearts_score_hand(&(HeartsStakes){hands[i].rules}, taken, scores);
    g_assert_cmpmem(scores, sizeof scores, hands[i].scores, sizeof scores);
  }
}

static void test_subtracted_moon(void) {
  HeartsView view = {.stakes = {test_rules(0), .in_match = TRUE, .totals = {40, 10, 20, 30}}};
  view.stakes.rules.moon = HEARTS_MOON_SUBTRACT;
  view.tricks.taken[HEARTS_SOUTH] = HEARTS_DECK;
  HeartsResult result = hearts_result_of(&view);
  const int totals[HEARTS_MAX_SEATS] = {14, 10, 20, 30};
  g_assert_cmpmem(result.totals, sizeof totals, totals, sizeof totals);
  g_assert_cmpuint(result.winners, ==, 0);
}

static void test_winners(void) {
  HeartsRules harbor = hearts_rules_for_preset(HEARTS_PRESET_HARBOR);
  HeartsRules classic = hearts_rules_for_preset(HEARTS_PRESET_CLASSIC);
  HEARTS_FOR_EACH_SEAT (low, HEARTS_STANDARD_SHAPE) {
    for (int step = 1; step < 4; step++) {
      int totals[HEARTS_MAX_SEATS] = {45, 45, 45, 45};
      totals[low] = 20;
      totals[hearts_seat_after(HEARTS_STANDARD_SHAPE, low, step)] = 106;
      g_assert_cmpuint(hearts_score_winners(&harbor, totals), ==, HEARTS_SEAT(low));
      g_assert_cmpuint(hearts_score_winners(&classic, totals), ==, HEARTS_SEAT(low));
    }
  }
  const int tied[HEARTS_MAX_SEATS] = {104, 52, 52, 78};
  g_assert_cmpuint(hearts_score_winners(&harbor, tied), ==, HEARTS_SEAT(1) | HEARTS_SEAT(2));
  g_assert_cmpuint(hearts_score_winners(&classic, tied), ==, 0);
  g_assert_cmpuint(hearts_score_winners(&harbor, (int[HEARTS_MAX_SEATS]){99, 0, 1, 2}), ==, 0);
  g_assert_cmpuint(hearts_score_winners(&harbor, (int[HEARTS_MAX_SEATS]){100, 0, -1, 2}), ==,
                   HEARTS_SEAT(2));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/score/hands", test_hands);
  g_test_add_func("/score/subtracted-moon", test_subtracted_moon);
  g_test_add_func("/score/winners", test_winners);
  return g_test_run();
}
