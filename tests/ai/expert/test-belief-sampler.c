#include "ai/expert/belief-sampler.h"
#include "ai/expert/hands.h"

typedef struct {
  HeartsSearchContext context;
  HeartsBeliefSampler belief;
} Dreamer;

static Dreamer *dreamer_new(const HeartsView *view) {
  Dreamer *dreamer = g_new(Dreamer, 1);
  HeartsNetwork network = hearts_network_shipped();
  hearts_search_context_init(&dreamer->context, &network, view);
  hearts_belief_sampler_init(&dreamer->belief, &dreamer->context);
  return dreamer;
}

static void check_world(const HeartsView *view, const HeartsWorld *world) {
  HeartsCards all = view->tricks.played;
  int n_passed = view->stakes.direction == HEARTS_PASS_NONE ? 0 : HEARTS_PASS_SIZE;
  HEARTS_FOR_EACH_SEAT (seat, HEARTS_ASSUMED_SHAPE) {
    const HeartsHolding *holding = &world->seats[seat];
    g_assert_cmphex(holding->held & ~view->possible[seat], ==, 0);
    g_assert_cmpint(hearts_cards_count(holding->held), ==,
                    hearts_tricks_cards_left(&view->tricks, seat));
    g_assert_cmpint(hearts_cards_count(holding->gave), ==, n_passed);
    g_assert_cmphex(holding->got & ~holding->held & ~view->tricks.played, ==, 0);
    all |= holding->held;
  }
  g_assert_cmphex(all, ==, HEARTS_DECK);
  g_assert_false(world->by_habit & HEARTS_SEAT(view->seat));
  g_assert_cmphex(world->seats[view->seat].gave, ==, view->gave);
  g_assert_cmphex(world->seats[view->seat].got, ==, view->got);
}

/* After random play, which the belief has never seen the like of. */
static void test_worlds_fit_the_view(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  HeartsRandom random = {1};
  for (int i = 0; i < 300; i++) {
    HeartsHand hand = test_expert_hand(rand, 0);
    for (int n = g_rand_int_range(rand, 4, 52); n > 0; n--) {
      HeartsAction action = test_random_action(rand, &hand);
      g_assert_true(hearts_hand_act(&hand, &action, NULL));
    }
    g_autofree Dreamer *dreamer = dreamer_new(test_view_to_act(&hand));
    for (int j = 0; j < 10; j++) {
      HeartsWorld world;
      hearts_belief_sampler_draw(&dreamer->belief, &random, &world);
      check_world(dreamer->context.view, &world);
    }
  }
}

static void test_belief_finds_cards(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  HeartsRandom random = {2};
  int believed = 0, even = 0;
  for (int i = 0; i < 200; i++) {
    HeartsHand hand = test_expert_hand(rand, g_rand_int_range(rand, 8, 40));
    const HeartsView *view = test_view_to_act(&hand);
    g_autofree Dreamer *dreamer = dreamer_new(view);
    for (int j = 0; j < 10; j++) {
      HeartsWorld world;
      HeartsCards hands[HEARTS_MAX_SEATS];
      hearts_belief_sampler_draw(&dreamer->belief, &random, &world);
      hearts_sampler_draw(&dreamer->belief.sampler, &random, hands);
      HEARTS_FOR_EACH_SEAT (seat, HEARTS_ASSUMED_SHAPE) {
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
  g_autofree Dreamer *dreamer = dreamer_new(view);
  for (int i = 0; i < count; i++) {
    HeartsWorld world;
    hearts_belief_sampler_draw(&dreamer->belief, random, &world);
    HEARTS_FOR_EACH_SEAT (step, HEARTS_ASSUMED_SHAPE)
      by_step[step] +=
          world.by_habit >> hearts_seat_after(HEARTS_ASSUMED_SHAPE, view->seat, step) & 1;
  }
}

static void test_a_third_pass_by_habit(void) {
  HeartsHand hand;
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  do
    hand = test_expert_hand(rand, 0);
  while (hearts_hand_phase(&hand) != HEARTS_PHASE_PASSING);
  int by_step[HEARTS_MAX_SEATS] = {0};
  count_habits(test_view_to_act(&hand), &(HeartsRandom){3}, 3000, by_step);
  HEARTS_FOR_EACH_SEAT (step, HEARTS_ASSUMED_SHAPE)
    g_assert_cmpfloat_with_epsilon(by_step[step], step ? 1000 : 0, 80);
}

/* West is Normal, and the others are the network. */
static void test_belief_finds_habits(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);
  HeartsRandom random = {4};
  int by_step[HEARTS_MAX_SEATS] = {0};
  for (int i = 0; i < 200; i++) {
    HeartsHand hand = test_expert_hand(rand, 0);
    const HeartsView *view = test_view_to_act(&hand);
    for (; view->seat != HEARTS_SOUTH || view->tricks.count < 28; view = test_view_to_act(&hand)) {
      HeartsPlayer player = {view->seat == HEARTS_WEST ? HEARTS_LEVEL_NORMAL : HEARTS_LEVEL_EXPERT,
                             .no_search = TRUE};
      HeartsAction action = hearts_action_for(view, hearts_player_choose(&player, view));
      g_assert_true(hearts_hand_act(&hand, &action, NULL));
    }
    count_habits(view, &random, 10, by_step);
  }
  g_test_message("taken to play by habit: West %d times, North %d, East %d", by_step[1], by_step[2],
                 by_step[3]);
  g_assert_cmpint(by_step[1], >, 1.3 * MAX(by_step[2], by_step[3]));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/expert/belief-sampler/worlds-fit-the-view", test_worlds_fit_the_view);
  g_test_add_func("/expert/belief-sampler/belief-finds-cards", test_belief_finds_cards);
  g_test_add_func("/expert/belief-sampler/a-third-pass-by-habit", test_a_third_pass_by_habit);
  g_test_add_func("/expert/belief-sampler/belief-finds-habits", test_belief_finds_habits);
  return g_test_run();
}
