/* What holds for every level, over many seeded hands. */
#include "ai/playout.h"
#include "ai/positions.h"
#include "rules/score.h"

static void act_as(HeartsHand *hand, const HeartsPlayer *player) {
  const HeartsView *view = test_view_to_act(hand);
  HeartsAction action = hearts_action_for(view, hearts_player_choose(player, view));
  g_autoptr(GError) error = NULL;
  hearts_hand_act(hand, &action, &error);
  g_assert_no_error(error);
}

/* Plays a hand with one level at South and North and another at West and East. */
static void play_out(HeartsHand *hand, HeartsLevel even, HeartsLevel odd) {
  while (hearts_hand_waiting(hand))
    act_as(hand, &(HeartsPlayer){test_view_to_act(hand)->seat % 2 ? odd : even});
}

/* Hands of nearly one suit each, where the rare rules apply. */
static HeartsHand lopsided_hand(GRand *rand, const HeartsRules *rules) {
  HeartsCards dealt[HEARTS_MAX_SEATS];
  HEARTS_FOR_EACH_SEAT (seat, HEARTS_STANDARD_SHAPE)
    dealt[seat] = HEARTS_SUIT(seat);
  for (int swaps = g_rand_int_range(rand, 0, 6); swaps > 0; swaps--) {
    HeartsSeat a = g_rand_int_range(rand, 0, HEARTS_N_SUITS);
    HeartsSeat b =
        hearts_seat_after(HEARTS_STANDARD_SHAPE, a, g_rand_int_range(rand, 1, HEARTS_N_SUITS));
    HeartsCards pair = test_random_cards(rand, dealt[a], 1);
    pair |= test_random_cards(rand, dealt[b], 1);
    dealt[a] ^= pair;
    dealt[b] ^= pair;
  }
  HeartsHand hand;
  hearts_hand_begin(&hand, &(HeartsStakes){*rules, g_rand_int_range(rand, 0, HEARTS_N_DIRECTIONS)},
                    dealt);
  return hand;
}

static void test_legal_at_every_table(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int i = 0; i < 8 * TEST_N_RULE_SETS; i++) {
    HeartsRules rules = test_rules(i / 8);
    HeartsHand hand = i % 2 ? lopsided_hand(rand, &rules) : test_random_hand(rand, &rules);
    play_out(&hand, i % 67 == 0 ? HEARTS_LEVEL_HARD : HEARTS_LEVEL_NORMAL, HEARTS_LEVEL_EASY);
    g_assert_cmpint(hearts_hand_phase(&hand), ==, HEARTS_PHASE_OVER);
  }
}

static void test_legal_at_other_tables(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(6);
  for (int i = 0; i < 1000; i++) {
    HeartsRules rules = test_random_rules(rand);
    HeartsHand hand = test_random_hand(rand, &rules);
    play_out(&hand, i % 50 == 0 ? HEARTS_LEVEL_HARD : HEARTS_LEVEL_NORMAL, HEARTS_LEVEL_EASY);
    g_assert_cmpint(hearts_hand_phase(&hand), ==, HEARTS_PHASE_OVER);
  }
}

/* South is out of diamonds and last to play. North, its partner, or West has the trick. */
static void test_partners_spare_each_other(void) {
  const char *dealt = "3C,4C,9C,KC,2S,3S,4S,5S,QS,2H,3H,4H,5H";
  HeartsView partners =
      test_view_playing("partners=yes", dealt, HEARTS_EAST, "2C,3C,AC,5C,2D,AD,3D");
  HeartsView opponents =
      test_view_playing("partners=yes", dealt, HEARTS_EAST, "2C,3C,AC,5C,AD,2D,3D");
  for (HeartsLevel level = HEARTS_LEVEL_EASY; level <= HEARTS_LEVEL_HARD; level++) {
    HeartsPlayer player = {level};
    g_assert_cmphex(hearts_player_choose(&player, &partners), !=, test_cards("QS"));
    g_assert_cmphex(hearts_player_choose(&player, &opponents), ==, test_cards("QS"));
  }
}

static void test_black_maria_spades_go(void) {
  HeartsView view =
      test_view_playing("points=black-maria", "3C,4C,9C,KC,2S,3S,4S,5S,KS,2H,3H,4H,5H", HEARTS_EAST,
                        "2C,3C,AC,5C,AD,2D,3D");
  for (HeartsLevel level = HEARTS_LEVEL_EASY; level <= HEARTS_LEVEL_HARD; level++)
    g_assert_cmphex(hearts_player_choose(&(HeartsPlayer){level}, &view), ==, test_cards("KS"));
}

static void test_expert_is_legal_at_every_table(void) {
  const HeartsPlayer player = {HEARTS_LEVEL_EXPERT, .no_search = TRUE};
  g_autoptr(GRand) rand = g_rand_new_with_seed(5);
  for (int i = 0; i < TEST_N_RULE_SETS; i++) {
    HeartsRules rules = test_rules(i);
    HeartsHand hand = lopsided_hand(rand, &rules);
    while (hearts_hand_waiting(&hand))
      act_as(&hand, &player);
  }
}

static void test_hidden_cards_change_nothing(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  int moved = 0;
  for (int i = 0; i < 96; i++) {
    HeartsRules rules = i % 2 ? test_random_rules(rand) : test_rules(i);
    HeartsHand hand = test_random_hand(rand, &rules);
    while (hearts_hand_tricks(&hand)->count < 1 + i % 44)
      test_step_plausibly(rand, &hand);
    const HeartsView *view = test_view_to_act(&hand);
    HeartsHand other = test_reshuffle(rand, view);
    HeartsSeat next = hearts_seat_after(hearts_view_shape(view), view->seat, 1);
    moved += other.views[next].held != hand.views[next].held;
    for (int level = HEARTS_LEVEL_EASY; level <= HEARTS_LEVEL_HARD; level++) {
      HeartsPlayer player = {level, i};
      g_assert_cmphex(hearts_player_choose(&player, view), ==,
                      hearts_player_choose(&player, test_view_to_act(&other)));
    }
  }
  g_assert_cmpint(moved, >, 85);
}

/* The points by which `strong` beats `weak`, over `count` deals played from both sides. */
static int lead_of(HeartsLevel strong, HeartsLevel weak, int count) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  HeartsRules rules = test_rules(0);
  int lead = 0;
  for (int i = 0; i < count; i++) {
    HeartsHand hands[2];
    hands[0] = hands[1] = test_random_hand(rand, &rules);
    play_out(&hands[0], strong, weak);
    play_out(&hands[1], weak, strong);
    HeartsResult first = hearts_result_of(hands[0].views);
    HeartsResult second = hearts_result_of(hands[1].views);
    HEARTS_FOR_EACH_SEAT (seat, HEARTS_STANDARD_SHAPE)
      lead += (first.scores[seat] - second.scores[seat]) * (seat % 2 ? 1 : -1);
  }
  return lead;
}

static void test_levels_are_in_order(void) {
  g_assert_cmpint(lead_of(HEARTS_LEVEL_NORMAL, HEARTS_LEVEL_EASY, 400), >, 2 * 4 * 400);
  g_assert_cmpint(lead_of(HEARTS_LEVEL_HARD, HEARTS_LEVEL_EASY, 12), >, 0);
}

static HeartsTricks finish(const HeartsRules *rules, const HeartsCards hands[HEARTS_MAX_SEATS],
                           guint64 seed) {
  HeartsPlayout playout = hearts_playout_begin(rules, hands);
  hearts_playout_finish(&playout, HEARTS_SOUTH, seed);
  return playout.outlook.tricks;
}

static void test_playouts_settle_the_score(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);
  for (int i = 0; i < 2000; i++) {
    HeartsRules rules = i % 3 ? test_random_rules(rand) : test_rules(i);
    HeartsHand hand = i % 3 ? test_random_hand(rand, &rules) : lopsided_hand(rand, &rules);
    const HeartsShape *shape = hearts_hand_shape(&hand);
    HeartsCards hands[HEARTS_MAX_SEATS] = {0}, taken = 0;
    HEARTS_FOR_EACH_SEAT (seat, shape)
      hands[seat] = hand.views[seat].dealt;
    HeartsTricks end = finish(&rules, hands, i);
    HEARTS_FOR_EACH_SEAT (seat, shape)
      taken ^= end.taken[seat];
    g_assert_cmphex(taken, ==, end.played);
    g_assert_cmphex(hearts_shape_scoring_cards(shape) & ~taken, ==, 0);
    if (rules.no_trick_bonus || rules.sun)
      g_assert_cmphex(taken, ==, shape->deck);
  }
}

static void test_playouts_shoot_for_any_seat(void) {
  static const char *const dealt[] = {
      "QC,KC,AC,KD,AD,QS,KS,AS,TH,JH,QH,KH,AH", "2C,5C,8C,JC,2D,5D,8D,2S,5S,8S,2H,5H,8H",
      "3C,6C,9C,3D,6D,9D,JD,3S,6S,9S,3H,6H,9H", "4C,7C,TC,4D,7D,TD,QD,4S,7S,TS,JS,4H,7H"};
  HeartsRules rules = test_rules(0);
  HEARTS_FOR_EACH_SEAT (shooter, HEARTS_STANDARD_SHAPE) {
    HeartsCards hands[HEARTS_MAX_SEATS];
    HEARTS_FOR_EACH_SEAT (seat, HEARTS_STANDARD_SHAPE)
      hands[hearts_seat_after(HEARTS_STANDARD_SHAPE, shooter, seat)] = test_cards(dealt[seat]);
    g_assert_cmpint(hearts_playout_begin(&rules, hands).shooters, ==, HEARTS_SEAT(shooter));
    HeartsTricks end = finish(&rules, hands, shooter);
    g_assert_cmpint(hearts_score_shooters(end.shape, end.taken), ==, HEARTS_SEAT(shooter));
  }
}

static void test_suit_tables(void) {
  for (HeartsCard card = 0; card < HEARTS_N_CARDS; card++)
    g_assert_cmphex(hearts_suit_of(card), ==, HEARTS_SUIT(hearts_card_suit(card)));
  for (HeartsCards ranks = 0; ranks <= HEARTS_SUIT(0); ranks++)
    for (int suit = 0; suit < HEARTS_N_SUITS; suit++)
      g_assert_cmpint(hearts_suit_count(ranks << (suit * HEARTS_N_RANKS)), ==,
                      hearts_cards_count(ranks));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/players/legal-at-every-table", test_legal_at_every_table);
  g_test_add_func("/players/legal-at-other-tables", test_legal_at_other_tables);
  g_test_add_func("/players/partners-spare-each-other", test_partners_spare_each_other);
  g_test_add_func("/players/black-maria-spades-go", test_black_maria_spades_go);
  g_test_add_func("/players/expert-is-legal-at-every-table", test_expert_is_legal_at_every_table);
  g_test_add_func("/players/hidden-cards-change-nothing", test_hidden_cards_change_nothing);
  g_test_add_func("/players/levels-are-in-order", test_levels_are_in_order);
  g_test_add_func("/players/playouts-settle-the-score", test_playouts_settle_the_score);
  g_test_add_func("/players/playouts-shoot-for-any-seat", test_playouts_shoot_for_any_seat);
  g_test_add_func("/players/suit-tables", test_suit_tables);
  return g_test_run();
}
