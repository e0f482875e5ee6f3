#include "ai/expert/belief-sampler.h"
#include "ai/expert/hands.h"

typedef struct {
  HeartsSearchContext context;
  HeartsBeliefSampler belief;
} Dreamer;

static Dreamer *dreamer_new(const HeartsView *view) {
  Dreamer *dreamer = g_new(Dreamer, 1);
  HeartsNetwork network = hearts_network_shipped(&view->stakes.rules);
  hearts_search_context_init(&dreamer->context, &network, view);
  hearts_belief_sampler_init(&dreamer->belief, &dreamer->context);
  return dreamer;
}

static void dreamer_free(Dreamer *dreamer) {
  hearts_belief_sampler_clear(&dreamer->belief);
  g_free(dreamer);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Dreamer, dreamer_free)

static void check_world(const HeartsView *view, const HeartsWorld *world) {
  HeartsCards all = view->tricks.played;
  int n_passed = view->stakes.direction == HEARTS_PASS_NONE ? 0 : HEARTS_PASS_SIZE;
  HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(view)) {
    const HeartsHolding *holding = &world->seats[seat];
    g_assert_cmphex(holding->held & ~view->possible[seat], ==, 0);
    g_assert_cmpint(hearts_cards_count(holding->held), ==,
                    hearts_tricks_cards_left(&view->tricks, seat));
    g_assert_cmpint(hearts_cards_count(holding->gave), ==, n_passed);
    g_assert_cmphex(holding->got & ~holding->held & ~view->tricks.played, ==, 0);
    all |= holding->held;
  }
  g_assert_cmphex(all, ==, hearts_view_shape(view)->deck);
  g_assert_false(world->by_habit & HEARTS_SEAT(view->seat));
  g_assert_cmphex(world->seats[view->seat].gave, ==, view->gave);
  g_assert_cmphex(world->seats[view->seat].got, ==, view->got);
}

/* After random play, which the belief has never seen the like of. */
static void test_worlds_fit_the_view(gconstpointer table) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  HeartsRandom random = {1};
  for (int i = 0; i < 100; i++) {
    HeartsHand hand = test_expert_hand(rand, table, 0);
    for (int n = g_rand_int_range(rand, 6, 48); n > 0; n--) {
      HeartsAction action = test_random_action(rand, &hand);
      g_assert_true(hearts_hand_act(&hand, &action, NULL));
    }
    g_autoptr(Dreamer) dreamer = dreamer_new(test_view_to_act(&hand));
    for (int j = 0; j < 10; j++) {
      HeartsWorld world;
      hearts_belief_sampler_draw(&dreamer->belief, &random, &world);
      check_world(dreamer->context.view, &world);
    }
  }
}

static void test_belief_finds_cards(gconstpointer table) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  HeartsRandom random = {2};
  int believed = 0, even = 0;
  for (int i = 0; i < 200; i++) {
    HeartsHand hand = test_expert_hand(rand, table, g_rand_int_range(rand, 8, 40));
    const HeartsView *view = test_view_to_act(&hand);
    g_autoptr(Dreamer) dreamer = dreamer_new(view);
    for (int j = 0; j < 10; j++) {
      HeartsWorld world;
      HeartsCards hands[HEARTS_MAX_SEATS];
      hearts_belief_sampler_draw(&dreamer->belief, &random, &world);
      hearts_sampler_draw(&dreamer->belief.sampler, &random, hands);
      HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(view)) {
        HeartsCards hidden = hand.views[seat].held & ~view->held & ~view->gave;
        believed += hearts_cards_count(world.seats[seat].held & hidden);
        even += hearts_cards_count(hands[seat] & hidden);
      }
    }
  }
  g_test_message("cards placed rightly: %d by the belief, %d by chance", believed, even);
  g_assert_cmpint(believed, >, even * 1.08);
}

/* In how many of `count` worlds each seat plays by habit, by steps from the seat on turn. */
static void count_habits(const HeartsView *view, HeartsRandom *random, int count, int *by_step) {
  g_autoptr(Dreamer) dreamer = dreamer_new(view);
  for (int i = 0; i < count; i++) {
    HeartsWorld world;
    hearts_belief_sampler_draw(&dreamer->belief, random, &world);
    HEARTS_FOR_EACH_SEAT (step, hearts_view_shape(view))
      by_step[step] +=
          world.by_habit >> hearts_seat_after(hearts_view_shape(view), view->seat, step) & 1;
  }
}

static void test_a_third_pass_by_habit(gconstpointer table) {
  HeartsHand hand;
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  do
    hand = test_expert_hand(rand, table, 0);
  while (hearts_hand_phase(&hand) != HEARTS_PHASE_PASSING);
  int by_step[HEARTS_MAX_SEATS] = {0};
  count_habits(test_view_to_act(&hand), &(HeartsRandom){3}, 3000, by_step);
  HEARTS_FOR_EACH_SEAT (step, hearts_hand_shape(&hand))
    g_assert_cmpfloat_with_epsilon(by_step[step], step ? 1000 : 0, 80);
}

/* One seat is Normal, and the others are the network. From five seats up, the belief needs its last
 * reading to see it. */
static void test_belief_finds_habits(gconstpointer table) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);
  HeartsRandom random = {4};
  HeartsSeat normal = HEARTS_NO_SEAT;
  int by_step[HEARTS_MAX_SEATS] = {0};
  for (int i = 0; i < 200; i++) {
    HeartsHand hand = test_expert_hand(rand, table, 0);
    const HeartsView *view = test_view_to_act(&hand);
    normal = hearts_view_shape(view)->n_seats > 4 ? hearts_view_shape(view)->n_seats - 2 : 1;
    for (; view->seat != HEARTS_SOUTH || view->tricks.count < 28; view = test_view_to_act(&hand)) {
      HeartsPlayer player = {view->seat == normal ? HEARTS_LEVEL_NORMAL : HEARTS_LEVEL_EXPERT,
                             .no_search = TRUE};
      HeartsAction action = hearts_action_for(view, hearts_player_choose(&player, view));
      g_assert_true(hearts_hand_act(&hand, &action, NULL));
    }
    count_habits(view, &random, 10, by_step);
  }
  /* Among more players it need only be the likeliest, as each has shown fewer cards. */
  double margin = *(const char *)table ? 1 : 1.3;
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++) {
    g_test_message("seat %d was taken to play by habit %d times", seat, by_step[seat]);
    if (seat != normal)
      g_assert_cmpint(by_step[normal], >, margin * by_step[seat]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_expert_add_for_tables("/expert/belief-sampler/worlds-fit-the-view",
                             test_worlds_fit_the_view);
  g_test_add_data_func("/expert/belief-sampler/belief-finds-cards", "", test_belief_finds_cards);
  g_test_add_data_func("/expert/belief-sampler/belief-finds-cards-among-five", "players=5,sun=yes",
                       test_belief_finds_cards);
  test_expert_add_for_tables("/expert/belief-sampler/a-third-pass-by-habit",
                             test_a_third_pass_by_habit);
  g_test_add_data_func("/expert/belief-sampler/belief-finds-habits", "", test_belief_finds_habits);
  g_test_add_data_func("/expert/belief-sampler/belief-finds-habits-among-five", "players=5,sun=yes",
                       test_belief_finds_habits);
  return g_test_run();
}
