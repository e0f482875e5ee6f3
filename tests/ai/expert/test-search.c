#include "ai/expert/hands.h"
#include "ai/expert/search.h"
#include "ai/random.h"

#include <math.h>

static HeartsAnalysis analyse(const HeartsView *view, HeartsSearch search) {
  HeartsAnalysis analysis;
  hearts_search(&search, view, &analysis);
  return analysis;
}

static guint64 hash_of(const HeartsAnalysis *analysis) {
  guint64 hash = analysis->work;
  for (int i = 0; i < analysis->n_options; i++) {
    const HeartsOption *option = &analysis->options[i];
    const double figures[] = {option->worlds, option->points, option->win_chance, option->utility,
                              option->error};
    hash = hearts_random_mix(hash, option->cards);
    for (size_t j = 0; j < G_N_ELEMENTS(figures); j++)
      hash = hearts_random_mix(hash, (gint64)(figures[j] * 1024));
  }
  return hash;
}

/* New weights, or any change to what the search decides, change this number. Nothing else may. */
static void test_fingerprint(void) {
  static const int threads[] = {1, 3};
  for (size_t t = 0; t < G_N_ELEMENTS(threads); t++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    guint64 hash = 0;
    for (int i = 0; i < 12; i++) {
      HeartsHand hand = test_expert_hand(rand, i * i / 3);
      HeartsAnalysis analysis =
          analyse(test_view_to_act(&hand), (HeartsSearch){7, threads[t], 4000, i % 2});
      hash = hearts_random_mix(hash, hash_of(&analysis));
    }
    g_assert_cmphex(hash, ==, 0xc5fafb182bfdb6b2);
  }
}

static void test_blind(void) {
  const HeartsSearch search = {.threads = 1, .work = 1, .thorough = TRUE};
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  for (int n_actions = 5; n_actions < 36; n_actions += 5) {
    HeartsHand hand = test_expert_hand(rand, n_actions);
    const HeartsView *view = test_view_to_act(&hand);
    HeartsHand other = test_reshuffle(rand, view);
    HeartsSeat left = hearts_seat_after(view->seat, 1);
    g_assert_cmphex(other.views[left].held, !=, hand.views[left].held);
    HeartsAnalysis first = analyse(view, search), again = analyse(test_view_to_act(&other), search);
    g_assert_cmphex(hash_of(&first), ==, hash_of(&again));
  }
}

static void check_option(const HeartsView *view, const HeartsAnalysis *analysis, int index) {
  const HeartsOption *option = &analysis->options[index];
  g_assert_cmphex(option->cards & ~option->equals, ==, 0);
  g_assert_cmpint(option->worlds, ==, analysis->options[0].worlds);
  g_assert_cmpint(option->worlds, >=, 32);
  g_assert_cmpfloat(fabs(option->points), <=, 36);
  g_assert_cmpfloat(option->win_chance, <=, view->stakes.in_match);
  g_assert_cmpfloat(option->error, >=, 0);
  g_assert_true(index > 0 || option->error == 0);
  g_assert_true(index < 2 || option->utility <= option[-1].utility);
}

static void test_every_play_is_weighed(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  for (int n_actions = 4; n_actions < 48; n_actions += 3) {
    HeartsHand hand = test_expert_hand(rand, n_actions);
    const HeartsView *view = test_view_to_act(&hand);
    HeartsAnalysis analysis = analyse(view, (HeartsSearch){.work = 1, .thorough = TRUE});
    HeartsCards covered = 0;
    for (int i = 0; i < analysis.n_options; i++) {
      check_option(view, &analysis, i);
      g_assert_cmphex(covered & analysis.options[i].equals, ==, 0);
      covered |= analysis.options[i].equals;
    }
    g_assert_cmphex(covered, ==, hearts_view_legal(view));
  }
}

static void test_own_pass(void) {
  HeartsView view = test_view_passing("", "2C,4C,9C,KC,3D,6D,TD,3S,QS,AS,4H,9H,QH");
  HeartsCards foolish = test_cards("3D,3S,4H");
  HeartsAnalysis analysis =
      analyse(&view, (HeartsSearch){.work = 30000, .thorough = TRUE, .own_pass = foolish});
  g_assert_cmpint(analysis.n_options, ==, HEARTS_MAX_OPTIONS);
  g_assert_true(hearts_cards_has(analysis.options[0].cards, HEARTS_QUEEN_OF_SPADES));
  int found = 0;
  for (int i = 0; i < analysis.n_options; i++) {
    const HeartsOption *option = &analysis.options[i];
    check_option(&view, &analysis, i);
    g_assert_cmpint(hearts_cards_count(option->cards & view.held), ==, HEARTS_PASS_SIZE);
    if (option->cards == foolish && ++found)
      g_assert_cmpfloat(analysis.options[0].utility - option->utility, >, 2 * option->error);
  }
  g_assert_cmpint(found, ==, 1);
}

/* South is last to a trick that West is winning, and is free to throw the queen on it. */
static HeartsView queen_view(int south, int west, int north, int east) {
  HeartsView view = test_view_playing("", "3C,4C,8C,2S,3S,5S,7S,9S,QS,2H,4H,6H,9H", HEARTS_NORTH,
                                      "2C,5C,3C,AC,AD,4D,7D");
  view.stakes =
      (HeartsStakes){view.stakes.rules, HEARTS_PASS_NONE, TRUE, {south, west, north, east}};
  return view;
}

static gboolean throws_queen(HeartsView view) {
  HeartsPlayer expert = {HEARTS_LEVEL_EXPERT};
  return hearts_player_choose(&expert, &view) == HEARTS_CARD(HEARTS_QUEEN_OF_SPADES);
}

static void test_does_not_end_a_lost_match(void) {
  g_assert_false(throws_queen(queen_view(60, 88, 45, 70)));
  g_assert_false(throws_queen(queen_view(75, 88, 20, 70)));
}

static void test_ends_a_won_match(void) {
  g_assert_true(throws_queen(queen_view(40, 88, 60, 70)));
}

static void test_hits_the_leader(void) {
  g_assert_true(throws_queen(queen_view(50, 40, 70, 70)));
}

static void test_stops_when_clear(void) {
  HeartsView view = queen_view(40, 88, 60, 70);
  HeartsAnalysis quick = analyse(&view, (HeartsSearch){.work = 1000000});
  g_assert_cmpint(quick.work, <, 50000);
  /* A round has at least 16 worlds, so the budget has to be large beside what those cost. */
  HeartsAnalysis full = analyse(&view, (HeartsSearch){.work = 100000, .thorough = TRUE});
  g_assert_cmpfloat_with_epsilon(full.work, 95000, 10000);
  g_assert_cmpfloat(full.options[0].win_chance, >, 0.9);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/expert/search/blind", test_blind);
  g_test_add_func("/expert/search/every-play-is-weighed", test_every_play_is_weighed);
  g_test_add_func("/expert/search/own-pass", test_own_pass);
  g_test_add_func("/expert/search/does-not-end-a-lost-match", test_does_not_end_a_lost_match);
  g_test_add_func("/expert/search/ends-a-won-match", test_ends_a_won_match);
  g_test_add_func("/expert/search/hits-the-leader", test_hits_the_leader);
  g_test_add_func("/expert/search/stops-when-clear", test_stops_when_clear);
  g_test_add_func("/expert/search/fingerprint", test_fingerprint);
  return g_test_run();
}
