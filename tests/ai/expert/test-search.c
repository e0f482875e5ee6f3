#include "ai/expert/hands.h"
#include "ai/expert/search.h"
#include "ai/random.h"

/* New weights, or any change to what the search decides, change this number. Nothing else may. */
static void test_fingerprint(void) {
  static const int threads[] = {1, 3};
  for (size_t t = 0; t < G_N_ELEMENTS(threads); t++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    guint64 hash = 0;
    for (int i = 0; i < 96; i++) {
      HeartsHand hand = test_expert_hand(rand, "", i / 2);
      hash = hearts_random_mix(
          hash, hearts_search(&(HeartsSearch){7, threads[t], 4000}, test_view_to_act(&hand)));
    }
    g_assert_cmphex(hash, ==, 0x18ceb1be8c39325d);
  }
}

/* The utilities of every candidate in its first worlds, as one number. */
static guint64 hash_of_search(const HeartsView *view, HeartsSearch search, HeartsRace *race) {
  HeartsNetwork network = hearts_network_shipped(&view->stakes.rules);
  HeartsSearchContext context;
  HeartsCandidate candidates[HEARTS_MAX_CANDIDATES];
  hearts_search_context_init(&context, &network, view);
  g_autoptr(HeartsRollouts) rollouts = hearts_rollouts_new(&context, &search);
  for (int i = 0, count = hearts_candidates_list(&context, candidates); i < count; i++)
    hearts_rollouts_add(rollouts, &candidates[i]);
  *race = hearts_search_race(rollouts);
  guint64 hash = 0;
  for (const HeartsRootMove *move = rollouts->moves; move < rollouts->moves + rollouts->n_moves;
       move++)
    for (int world = 0; world < move->n_worlds; world++)
      hash = hearts_random_mix(hash, move->utilities[world]);
  return hash;
}

static void test_blind(gconstpointer table) {
  const HeartsSearch search = {.threads = 1, .work = 1};
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  for (int n_actions = 6; n_actions < 30; n_actions += 5) {
    HeartsHand hand = test_expert_hand(rand, table, n_actions);
    const HeartsView *view = test_view_to_act(&hand);
    HeartsHand other = test_reshuffle(rand, view);
    HeartsSeat left = hearts_seat_after(hearts_view_shape(view), view->seat, 1);
    HeartsRace race;
    g_assert_cmphex(other.views[left].held, !=, hand.views[left].held);
    g_assert_cmphex(hash_of_search(view, search, &race), ==,
                    hash_of_search(test_view_to_act(&other), search, &race));
  }
}

static HeartsView passing_view(void) {
  return test_view_passing("", "2C,4C,9C,KC,3D,6D,TD,3S,QS,AS,4H,9H,QH");
}

static gpointer search_beside_others(gpointer hash) {
  HeartsView view = passing_view();
  *(guint64 *)hash =
      hash_of_search(&view, (HeartsSearch){.threads = 3, .work = 1}, &(HeartsRace){0});
  return NULL;
}

static void test_searches_share_the_pool(void) {
  HeartsView view = passing_view();
  guint64 alone = hash_of_search(&view, (HeartsSearch){.threads = 1, .work = 1}, &(HeartsRace){0});
  guint64 hashes[4];
  GThread *threads[G_N_ELEMENTS(hashes)];
  for (size_t i = 0; i < G_N_ELEMENTS(hashes); i++)
    threads[i] = g_thread_new(NULL, search_beside_others, &hashes[i]);
  for (size_t i = 0; i < G_N_ELEMENTS(hashes); i++) {
    g_thread_join(threads[i]);
    g_assert_cmphex(hashes[i], ==, alone);
  }
}

static void test_cancelled(void) {
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_cancellable_cancel(cancellable);
  HeartsView view = passing_view();
  HeartsSearch endless = {.work = G_MAXINT, .cancellable = cancellable};
  HeartsRace race;
  hash_of_search(&view, endless, &race);
  g_assert_cmpint(race.work, ==, 0);
  g_assert_true(hearts_view_pass(&view, hearts_search(&endless, &view), NULL));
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

static void test_spares_its_partner(void) {
  const char *dealt = "3C,4C,8C,2S,3S,5S,7S,9S,QS,2H,4H,6H,AH";
  /* West leads a diamond to the second trick, which North or else East is winning. With A♥ in
   * hand, South need not keep Q♠ against a moon. */
  g_assert_false(
      throws_queen(test_view_playing("partners=yes", dealt, HEARTS_NORTH, "2C,5C,3C,AC,4D,AD,7D")));
  g_assert_true(
      throws_queen(test_view_playing("partners=yes", dealt, HEARTS_NORTH, "2C,5C,3C,AC,4D,7D,AD")));
}

/* At Spot no two hearts are equal, so each of 17 cards can be a candidate. */
static void test_weighs_seventeen_cards(void) {
  HeartsView view =
      test_view_playing("players=3 points=spot first-trick-points=yes",
                        "4D,6D,2S,QS,2H,3H,4H,5H,6H,7H,8H,9H,TH,JH,QH,KH,AH", HEARTS_WEST, "2C,3C");
  HeartsNetwork network = hearts_network_shipped(&view.stakes.rules);
  HeartsSearchContext context;
  HeartsCandidate candidates[HEARTS_MAX_CANDIDATES];
  hearts_search_context_init(&context, &network, &view);
  g_assert_cmpint(hearts_candidates_list(&context, candidates), ==, 17);

  /* A play-out makes the policy's favourite choice, whichever of the 17 that is. */
  g_autoptr(HeartsRollouts) rollouts = hearts_rollouts_new(&context, &(HeartsSearch){0});
  HeartsWorld worlds[HEARTS_WORLDS_AT_ONCE];
  hearts_rollouts_draw(rollouts, 0, worlds);
  hearts_search_context_play_out(&context, worlds, 1, FALSE);
  g_assert_cmphex(HEARTS_CARD(worlds[0].plays[2].card), ==, candidates[0].cards);
}

/* The coach asks for any number of worlds, and shows one of them again as its example. */
static void test_a_world_depends_on_its_number(void) {
  HeartsView view = queen_view(40, 50, 60, 70);
  HeartsNetwork network = hearts_network_shipped(&view.stakes.rules);
  HeartsSearchContext context;
  HeartsCandidate candidates[HEARTS_MAX_CANDIDATES];
  hearts_search_context_init(&context, &network, &view);
  hearts_candidates_list(&context, candidates);
  g_autoptr(HeartsRollouts) rollouts = hearts_rollouts_new(&context, &(HeartsSearch){0});
  hearts_rollouts_add(rollouts, &candidates[0]);
  hearts_rollouts_add(rollouts, &candidates[0]);
  hearts_rollouts_run(rollouts, 1, 50);
  hearts_rollouts_run(rollouts, 2, 21);
  hearts_rollouts_run(rollouts, 2, 50);
  g_assert_cmpmem(rollouts->moves[0].utilities, 50 * sizeof(int), rollouts->moves[1].utilities,
                  50 * sizeof(int));
}

static void keep_end(int move, int world, const HeartsWorld *end, gpointer data) {
  HeartsTricks *ends = data;
  g_assert_cmpint(ends[world].count, ==, 0);
  ends[world] = end->state.tricks;
}

/* Twins are played out once. Rounds of one world each stop in the middle of every run of them. */
static void test_twins_get_their_own_result(void) {
  enum {
    N_WORLDS = 2 * HEARTS_WORLDS_AT_ONCE
  };
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  HeartsHand hand = test_expert_hand(rand, "", 24);
  const HeartsView *view = test_view_to_act(&hand);
  HeartsNetwork network = hearts_network_shipped(&view->stakes.rules);
  HeartsSearchContext context;
  HeartsCandidate candidates[HEARTS_MAX_CANDIDATES];
  hearts_search_context_init(&context, &network, view);
  hearts_candidates_list(&context, candidates);
  for (int step = 1; step <= N_WORLDS; step *= N_WORLDS) {
    HeartsTricks ends[N_WORLDS] = {0};
    g_autoptr(HeartsRollouts) rollouts = hearts_rollouts_new(&context, &(HeartsSearch){0});
    rollouts->observe = keep_end;
    rollouts->data = ends;
    hearts_rollouts_add(rollouts, &candidates[0]);
    int twins = 0;
    for (int world = 0; world < N_WORLDS; world++) {
      if (world % step == 0)
        hearts_rollouts_run(rollouts, 1, world + step);
      HeartsWorld end = hearts_rollouts_play_one(rollouts, world, candidates[0].cards);
      g_assert_cmpmem(ends[world].taken, sizeof ends->taken, end.state.tricks.taken,
                      sizeof ends->taken);
      twins += end.twins;
    }
    g_assert_cmpint(twins, >, 0);
  }
}

static void test_stops_when_clear(void) {
  HeartsView view = queen_view(40, 88, 60, 70);
  HeartsRace race;
  hash_of_search(&view, (HeartsSearch){.work = 1000000}, &race);
  g_assert_cmpint(race.work, <, 50000);
}

/* Some of these choices are close, and there the search goes on until its work is spent. A round
 * has at least 16 worlds, so the budget has to be large beside what those cost. */
static void test_keeps_to_its_budget(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  int most = 0;
  for (int n_actions = 8; n_actions < 24; n_actions++) {
    HeartsHand hand = test_expert_hand(rand, "", n_actions);
    HeartsRace race;
    hash_of_search(test_view_to_act(&hand), (HeartsSearch){.work = 100000}, &race);
    most = MAX(most, race.work);
  }
  g_assert_cmpfloat_with_epsilon(most, 95000, 10000);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_expert_add_for_tables("/expert/search/blind", test_blind);
  g_test_add_func("/expert/search/cancelled", test_cancelled);
  g_test_add_func("/expert/search/searches-share-the-pool", test_searches_share_the_pool);
  g_test_add_func("/expert/search/keeps-to-its-budget", test_keeps_to_its_budget);
  g_test_add_func("/expert/search/does-not-end-a-lost-match", test_does_not_end_a_lost_match);
  g_test_add_func("/expert/search/ends-a-won-match", test_ends_a_won_match);
  g_test_add_func("/expert/search/hits-the-leader", test_hits_the_leader);
  g_test_add_func("/expert/search/spares-its-partner", test_spares_its_partner);
  g_test_add_func("/expert/search/weighs-seventeen-cards", test_weighs_seventeen_cards);
  g_test_add_func("/expert/search/a-world-depends-on-its-number",
                  test_a_world_depends_on_its_number);
  g_test_add_func("/expert/search/twins-get-their-own-result", test_twins_get_their_own_result);
  g_test_add_func("/expert/search/stops-when-clear", test_stops_when_clear);
  g_test_add_func("/expert/search/fingerprint", test_fingerprint);
  return g_test_run();
}
