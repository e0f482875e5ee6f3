#include "ai/expert/hands.h"
#include "ai/expert/inference.h"

typedef struct {
  HeartsSearchContext context;
  HeartsInference inference;
} Reader;

static Reader *reader_new(const HeartsView *view) {
  Reader *reader = g_new(Reader, 1);
  HeartsNetwork network = hearts_network_shipped(&view->stakes.rules);
  hearts_search_context_init(&reader->context, &network, view);
  hearts_inference_init(&reader->inference, &reader->context);
  return reader;
}

static void reader_free(Reader *reader) {
  hearts_inference_clear(&reader->inference);
  g_free(reader);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reader, reader_free)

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
    g_autoptr(Reader) reader = reader_new(test_view_to_act(&hand));
    HeartsWorld worlds[HEARTS_WORLDS_AT_ONCE];
    hearts_inference_draw(&reader->inference, &random, worlds);
    for (int j = 0; j < HEARTS_WORLDS_AT_ONCE; j++)
      check_world(reader->context.view, &worlds[j]);
  }
}

/* The coach's standard errors rest on each world knowing how often it was drawn. */
static void test_counts_twins(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  HeartsRandom random = {3};
  int all_twins = 0;
  for (int i = 0; i < 20; i++) {
    HeartsHand hand = test_expert_hand(rand, "", 16);
    g_autoptr(Reader) reader = reader_new(test_view_to_act(&hand));
    HeartsWorld worlds[HEARTS_WORLDS_AT_ONCE];
    hearts_inference_draw(&reader->inference, &random, worlds);
    for (int one = 0; one < HEARTS_WORLDS_AT_ONCE; one++) {
      int same = 0;
      for (int other = 0; other < HEARTS_WORLDS_AT_ONCE; other++)
        same += other != one && worlds[other].policy_turns == worlds[one].policy_turns &&
                !memcmp(worlds[other].seats, worlds[one].seats, sizeof worlds->seats);
      g_assert_cmpint(worlds[one].twins, ==, same);
      all_twins += same;
    }
  }
  g_assert_cmpint(all_twins, >, 0);
}

/* The belief places more cards rightly than chance does, and the replay more than the belief. */
static void test_finds_cards(gconstpointer table) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  HeartsRandom random = {2};
  int replayed = 0, believed = 0, even = 0;
  for (int i = 0; i < 200; i++) {
    HeartsHand hand = test_expert_hand(rand, table, g_rand_int_range(rand, 8, 40));
    const HeartsView *view = test_view_to_act(&hand);
    g_autoptr(Reader) reader = reader_new(view);
    HeartsWorld kept[HEARTS_WORLDS_AT_ONCE], proposed;
    hearts_inference_draw(&reader->inference, &random, kept);
    for (int j = 0; j < HEARTS_WORLDS_AT_ONCE; j++) {
      HeartsCards hands[HEARTS_MAX_SEATS];
      hearts_belief_sampler_draw(&reader->inference.proposer, &random, &proposed, 1);
      hearts_sampler_draw(&reader->inference.proposer.sampler, &random, hands);
      HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(view)) {
        HeartsCards hidden = hand.views[seat].held & ~view->held & ~view->gave;
        replayed += hearts_cards_count(kept[j].seats[seat].held & hidden);
        believed += hearts_cards_count(proposed.seats[seat].held & hidden);
        even += hearts_cards_count(hands[seat] & hidden);
      }
    }
  }
  g_test_message("cards placed rightly: %d after the replay, %d by the belief, %d by chance",
                 replayed, believed, even);
  g_assert_cmpint(believed, >, even * 1.08);
  g_assert_cmpint(replayed, >, believed * 1.02);
}

static HeartsTells tells_of_west(const char *plays) {
  HeartsView view =
      test_view_playing("", "3C,4C,KC,2D,3D,5D,7D,2S,3S,2H,4H,6H,9H", HEARTS_EAST, plays);
  HeartsTells tells[HEARTS_MAX_SEATS];
  hearts_tells_read(&view, tells);
  return tells[HEARTS_WEST];
}

static void test_tells(void) {
  /* 7♣ ducks, so West lacks 8♣. Then 9♦ overtakes, between 8♦ and 10♦. */
  HeartsTells tells = tells_of_west("2C,KC,7C,5C,2D,9D,AD,4D,6C,TC");
  g_assert_cmphex(tells.above_losers, ==, test_cards("8C"));
  g_assert_cmphex(tells.above_winners, ==, test_cards("TD"));
  g_assert_cmphex(tells.below_winners, ==, test_cards("8D"));
  /* A♣ would have won, so Q♣ says nothing of it. */
  g_assert_cmphex(tells_of_west("2C,KC,QC,5C").above_losers, ==, 0);
  /* Q♠ is no equal of J♠. */
  g_assert_cmphex(tells_of_west("2C,KC,JS,5C").above_losers, ==, 0);
  /* West turns out to have had 8♣ after all, and is not read that way again. */
  g_assert_cmphex(tells_of_west("2C,KC,7C,5C,3C,8C,TC,6C,AD,4D").above_losers, ==, 0);
}

/* In how many of the worlds of `draws` each seat plays by habit, by steps from the seat on turn. */
static void count_habits(const HeartsView *view, HeartsRandom *random, int draws, int *by_step) {
  g_autoptr(Reader) reader = reader_new(view);
  for (int draw = 0; draw < draws; draw++) {
    HeartsWorld worlds[HEARTS_WORLDS_AT_ONCE];
    hearts_inference_draw(&reader->inference, random, worlds);
    for (int i = 0; i < HEARTS_WORLDS_AT_ONCE; i++)
      HEARTS_FOR_EACH_SEAT (step, hearts_view_shape(view))
        by_step[step] +=
            worlds[i].by_habit >> hearts_seat_after(hearts_view_shape(view), view->seat, step) & 1;
  }
}

static void test_a_third_pass_by_habit(gconstpointer table) {
  HeartsHand hand;
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  do
    hand = test_expert_hand(rand, table, 0);
  while (hearts_hand_phase(&hand) != HEARTS_PHASE_PASSING);
  int by_step[HEARTS_MAX_SEATS] = {0};
  count_habits(test_view_to_act(&hand), &(HeartsRandom){3}, 3000 / HEARTS_WORLDS_AT_ONCE, by_step);
  HEARTS_FOR_EACH_SEAT (step, hearts_hand_shape(&hand))
    g_assert_cmpfloat_with_epsilon(by_step[step], step ? 1000 : 0, 80);
}

/* One seat is Normal, and the others are the network. From five seats up, the belief needs its last
 * reading to see it. */
static void test_finds_habits(gconstpointer table) {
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
    count_habits(view, &random, 1, by_step);
  }
  /* Among more players the margin is smaller, as each has shown fewer cards. */
  double margin = *(const char *)table ? 1.3 : 2;
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++) {
    g_test_message("seat %d was taken to play by habit %d times", seat, by_step[seat]);
    if (seat != normal)
      g_assert_cmpint(by_step[normal], >, margin * by_step[seat]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_expert_add_for_tables("/expert/inference/worlds-fit-the-view", test_worlds_fit_the_view);
  g_test_add_data_func("/expert/inference/finds-cards", "", test_finds_cards);
  g_test_add_data_func("/expert/inference/finds-cards-among-five", "players=5,sun=yes",
                       test_finds_cards);
  test_expert_add_for_tables("/expert/inference/a-third-pass-by-habit", test_a_third_pass_by_habit);
  g_test_add_data_func("/expert/inference/finds-habits", "", test_finds_habits);
  g_test_add_data_func("/expert/inference/finds-habits-among-five", "players=5,sun=yes",
                       test_finds_habits);
  g_test_add_func("/expert/inference/counts-twins", test_counts_twins);
  g_test_add_func("/expert/inference/tells", test_tells);
  return g_test_run();
}
