/* Each level beats the one below it. Two of one level play two of the other, and then change seats
 * and play the same deal again, which takes out most of the luck of the cards. Expert plays
 * without its search, which keeps the test short and only makes it harder to pass. */
#include "ai/positions.h"

#include <math.h>

enum {
  /* Equal players would show a lead of this many standard errors once in 700 tries. */
  STANDARD_ERRORS = 3,
};

typedef struct {
  HeartsLevel level;
  int deals;
} Contest;

/* How many points fewer a seat of `level` takes, when it has the even or the odd seats. */
static double lead_in(HeartsHand hand, HeartsLevel level, int parity) {
  while (hearts_hand_waiting(&hand)) {
    const HeartsView *view = test_view_to_act(&hand);
    HeartsPlayer player = {view->seat % 2 == parity ? level : level - 1, .no_search = TRUE};
    HeartsAction action = hearts_action_for(view, hearts_player_choose(&player, view));
    g_assert_true(hearts_hand_act(&hand, &action, NULL));
  }
  HeartsResult result = hearts_result_of(hand.views);
  int lead = 0;
  HEARTS_FOR_EACH_SEAT (seat, hearts_hand_shape(&hand))
    lead += seat % 2 == parity ? -result.scores[seat] : result.scores[seat];
  return 2.0 * lead / hearts_hand_shape(&hand)->n_seats;
}

static void assert_leads(const Contest *contest, const char *options) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  HeartsRules rules = test_rules_with(options);
  double sum = 0, squares = 0;
  for (int i = 0; i < contest->deals; i++) {
    HeartsHand hand = test_random_hand(rand, &rules);
    double lead = (lead_in(hand, contest->level, 0) + lead_in(hand, contest->level, 1)) / 2;
    sum += lead;
    squares += lead * lead;
  }
  double mean = sum / contest->deals;
  double error = sqrt((squares / contest->deals - mean * mean) / (contest->deals - 1));
  g_test_message("A lead of %.2f points a hand, with a standard error of %.2f", mean, error);
  g_assert_cmpfloat(mean, >, STANDARD_ERRORS * error);
}

static void test_beats_level_below(gconstpointer contest) {
  assert_leads(contest, "");
}

static void test_normal_at_other_tables(void) {
  static const char *const tables[] = {"players=3",    "players=5",   "players=6",
                                       "partners=yes", "points=spot", "points=black-maria"};
  for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
    assert_leads(&(Contest){HEARTS_LEVEL_NORMAL, 400}, tables[i]);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  static const Contest normal = {HEARTS_LEVEL_NORMAL, 400}, hard = {HEARTS_LEVEL_HARD, 200},
                       expert = {HEARTS_LEVEL_EXPERT, 200};
  g_test_add_data_func("/strength/normal-beats-easy", &normal, test_beats_level_below);
  g_test_add_data_func("/strength/hard-beats-normal", &hard, test_beats_level_below);
  g_test_add_data_func("/strength/expert-beats-hard", &expert, test_beats_level_below);
  g_test_add_func("/strength/normal-at-other-tables", test_normal_at_other_tables);
  return g_test_run();
}
