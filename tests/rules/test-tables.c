/* The other tables: three to six seats, partners, other points, and the rarer endings. */
#include "rules/ending.h"
#include "support/random-play.h"

#define HEARTS "2H,3H,4H,5H,6H,7H,8H,9H,TH,JH,QH,KH,AH"
#define NINE_HEARTS "6H,7H,8H,9H,TH,JH,QH,KH,AH"
#define ALL NULL

/* `taken` lists the cards that matter. A hand is part of a match if any total is given. */
static const struct {
  const char *options, *taken[HEARTS_MAX_SEATS];
  int before[HEARTS_MAX_SEATS], scores[HEARTS_MAX_SEATS], totals[HEARTS_MAX_SEATS];
  HeartsSeats winners;
} hands[] = {
    {"partners=yes", {"QS", NINE_HEARTS, "2H,3H,4H,5H", "-"}, {0}, {17, 9, 17, 9}},
    {"partners=yes", {"QS", "-", HEARTS, "2C"}, {0}, {0, 26, 0, 26}},
    {"partners=yes,omnibus=yes,no-trick-bonus=yes", {"QS", "-", "JD", HEARTS}, {0}, {3, 13, 3, 13}},
    {"points=black-maria", {"QS," HEARTS, "AS", "KS", "-"}, {0}, {26, 7, 10, 0}},
    {"players=3,points=black-maria", {"-", "QS,KS,AS," HEARTS, "2C"}, {0}, {43, 0, 43}},
    {"points=spot", {"QS", "2H,AH", "3H,4H,5H,6H,7H,8H,9H,TH", "JH,QH,KH"}, {0}, {25, 16, 52, 36}},
    {"points=spot,sun=yes", {ALL, "-", "-", "-"}, {0}, {0, 258, 258, 258}},
    {"sun=yes", {"QS," HEARTS, "2C", "-", "-"}, {0}, {0, 26, 26, 26}},
    {"players=6,sun=yes,moon=subtract,omnibus=yes",
     {"-", "-", "-", "-", "-", ALL},
     {0},
     {0, 0, 0, 0, 0, -62}},
    {"moon=safe", {ALL, "-", "-", "-"}, {0}, {0, 26, 26, 26}},
    {"moon=safe", {ALL, "-", "-", "-"}, {90, 80, 30, 50}, {-26, 0, 0, 0}, {64, 80, 30, 50}},
    {"moon=safe",
     {ALL, "-", "-", "-"},
     {40, 80, 30, 50},
     {0, 26, 26, 26},
     {40, 106, 56, 76},
     HEARTS_SEAT(0)},
    {"moon=safe,exact-target=yes",
     {ALL, "-", "-", "-"},
     {90, 74, 30, 50},
     {0, 26, 26, 26},
     {90, 50, 56, 76}},
    {"exact-target=yes",
     {"QS", HEARTS, "-", "-"},
     {87, 60, 60, 60},
     {13, 13, 0, 0},
     {50, 73, 60, 60}},
    {"exact-target=yes,target=75",
     {"QS", HEARTS, "-", "-"},
     {62, 0, 0, 0},
     {13, 13, 0, 0},
     {37, 13, 0, 0}},
    {"partners=yes,ties=play-on",
     {"QS", HEARTS, "-", "-"},
     {90, 20, 90, 20},
     {13, 13, 13, 13},
     {103, 33, 103, 33},
     HEARTS_SEAT(1) | HEARTS_SEAT(3)},
    {"partners=yes,ties=play-on",
     {"QS", HEARTS, "-", "-"},
     {90, 90, 90, 90},
     {13, 13, 13, 13},
     {103, 103, 103, 103}},
};

static void test_hands(void) {
  for (size_t i = 0; i < G_N_ELEMENTS(hands); i++) {
    HeartsView view = {{test_rules_with(hands[i].options), .in_match = hands[i].before[0] != 0}};
    const HeartsShape *shape = hearts_view_shape(&view);
    memcpy(view.stakes.totals, hands[i].before, sizeof view.stakes.totals);
    HEARTS_FOR_EACH_SEAT (seat, shape)
      view.tricks.taken[seat] =
          hands[i].taken[seat] ? test_cards(hands[i].taken[seat]) : shape->deck;
    HeartsResult result = hearts_result_of(&view);
    g_test_message("Hand %zu: %s", i, hands[i].options);
    g_assert_cmpmem(result.scores, sizeof result.scores, hands[i].scores, sizeof result.scores);
    if (view.stakes.in_match) {
      g_assert_cmpmem(result.totals, sizeof result.totals, hands[i].totals, sizeof result.totals);
      g_assert_cmpuint(result.winners, ==, hands[i].winners);
    }
  }
}

static void test_black_maria_first_trick(void) {
  HeartsRules rules = test_rules_with("points=black-maria");
  HeartsTricks tricks = hearts_tricks_begin(hearts_rules_shape(&rules), HEARTS_SOUTH);
  hearts_tricks_play(&tricks, hearts_card_parse("2C"));
  g_assert_cmphex(hearts_tricks_legal(&tricks, &rules, test_cards("AS,2H,9H,4D")), ==,
                  test_cards("4D"));
}

/* The deals are hand 0 of the seed "harbor", worked out by a separate program from the definition
 * in docs/rules.md. Never change them. */
static const struct {
  const char *options, *left_out, *opening, *cycle, *dealt[HEARTS_MAX_SEATS];
} seatings[] = {
    {"players=3",
     "2D",
     "2C",
     "left right none left ",
     {"4C,6C,9C,QC,AC,5D,JD,KD,AD,3S,8S,QS,KS,4H,7H,9H,QH",
      "2C,8C,TC,JC,3D,4D,7D,2S,4S,7S,9S,TS,AS,2H,6H,TH,JH",
      "3C,5C,7C,KC,6D,8D,9D,TD,QD,5S,6S,JS,3H,5H,8H,KH,AH"}},
    {"players=5",
     "2C,2D",
     "3C",
     "left right none left ",
     {"7C,TC,KC,3D,7D,2S,KS,3H,7H,JH", "3C,QC,6D,TD,4S,9S,TS,2H,9H,AH",
      "5C,8C,4D,5D,8D,QD,3S,6S,QS,TH", "AC,KD,5S,7S,JS,AS,4H,5H,6H,8H",
      "4C,6C,9C,JC,9D,JD,AD,8S,QH,KH"}},
    {"players=6",
     "2C,3C,2D,3D",
     "4C",
     "left right across none ",
     {"6C,8C,TD,AS,2H,6H,7H,QH", "5C,AC,6D,9D,2S,7S,8S,KH", "7C,QD,TS,JS,3H,5H,8H,TH",
      "4C,TC,7D,8D,5S,KS,4H,9H", "JC,QC,5D,JD,6S,9S,JH,AH", "9C,KC,4D,KD,AD,3S,4S,QS"}},
};

static void test_seatings(void) {
  for (size_t i = 0; i < G_N_ELEMENTS(seatings); i++) {
    HeartsRules rules = test_rules_with(seatings[i].options);
    const HeartsShape *shape = hearts_rules_shape(&rules);
    g_assert_cmphex(HEARTS_DECK & ~shape->deck, ==, test_cards(seatings[i].left_out));
    g_assert_cmpstr(hearts_card_code(shape->opening_card), ==, seatings[i].opening);

    g_autoptr(GString) cycle = g_string_new(NULL);
    for (int hand = 0; hand < 4; hand++)
      g_string_append_printf(cycle, "%s ",
                             hearts_direction_code(hearts_rules_direction(&rules, hand)));
    g_assert_cmpstr(cycle->str, ==, seatings[i].cycle);
    g_assert_cmpint(hearts_direction_receiver(shape, HEARTS_PASS_RIGHT, 0), ==, shape->n_seats - 1);
    g_assert_cmpint(hearts_direction_giver(shape, HEARTS_PASS_RIGHT, shape->n_seats - 1), ==, 0);

    HeartsKey key = hearts_key_for_hand("harbor", 0);
    HeartsCards dealt[HEARTS_MAX_SEATS];
    hearts_deal(shape, &key, dealt);
    HEARTS_FOR_EACH_SEAT (seat, shape)
      g_assert_cmphex(dealt[seat], ==, test_cards(seatings[i].dealt[seat]));
  }
}

static void test_shapes_add_up(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int i = 0; i < 500; i++) {
    HeartsRules rules = test_random_rules(rand);
    const HeartsShape *shape = hearts_rules_shape(&rules);
    g_assert_cmpint(shape->n_seats * shape->hand_size, ==, hearts_cards_count(shape->deck));
    g_assert_cmpint(hearts_shape_penalty(shape, shape->deck), ==, shape->moon_points);
    HEARTS_FOR_EACH_CARD (card, HEARTS_DECK)
      g_assert_cmpint(hearts_shape_points(shape, HEARTS_CARD(card)), ==, shape->points[card]);
  }
}

static void test_forbidden(void) {
  static const char *const cases[][2] = {
      {"partners=yes,players=6", "Partners need exactly four players"},
      {"players=3,partners=yes", "Partners need exactly four players"},
      {"passing=across,players=5", "Passing across needs an even number of players"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    HeartsRules rules = hearts_rules_default();
    g_assert_false(hearts_rules_parse(&rules, cases[i][0], &error));
    g_assert_cmpstr(error->message, ==, cases[i][1]);
    g_assert_cmpint(hearts_rules_preset(&rules), ==, HEARTS_PRESET_HARBOR);
  }
}

static void test_presets(void) {
  static const struct {
    const char *code, *options;
    int format;
  } cases[] = {
      {"classic", "early-heart=only-points,ties=play-on", 1},
      {"three-handed", "players=3", 2},
      {"partners", "partners=yes", 2},
      {"spot", "points=spot,target=500", 2},
      {"black-maria", "players=3,points=black-maria,passing=right,target=150", 2},
      {"custom", "moon=subtract,target=500", 1},
      {"custom", "moon=safe", 2},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    HeartsRules rules = test_rules_with(cases[i].options);
    g_assert_cmpstr(hearts_preset_code(hearts_rules_preset(&rules)), ==, cases[i].code);
    g_assert_cmpint(hearts_rules_oldest_format(&rules), ==, cases[i].format);
  }
}

static HeartsResult finish_at_random(GRand *rand, HeartsHand hand) {
  while (hearts_hand_waiting(&hand)) {
    HeartsAction action = test_random_action(rand, &hand);
    g_assert_true(hearts_hand_act(&hand, &action, NULL));
  }
  return hearts_result_of(hand.views);
}

static void test_settled_endings(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  int early = 0;
  for (int i = 0; i < 200; i++) {
    HeartsRules rules = test_random_rules(rand);
    HeartsHand hand = test_random_hand(rand, &rules);
    while (!hearts_ending_is_settled(&hand)) {
      HeartsAction action = test_random_action(rand, &hand);
      g_assert_true(hearts_hand_act(&hand, &action, NULL));
    }
    early += hearts_cards_count(hand.views[hearts_hand_tricks(&hand)->turn].held) > 1;
    HeartsResult first = finish_at_random(rand, hand);
    for (int again = 0; again < 10; again++) {
      HeartsResult other = finish_at_random(rand, hand);
      g_assert_cmpmem(first.scores, sizeof first.scores, other.scores, sizeof other.scores);
    }
  }
  g_assert_cmpint(early, >, 50);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tables/hands", test_hands);
  g_test_add_func("/tables/black-maria-first-trick", test_black_maria_first_trick);
  g_test_add_func("/tables/seatings", test_seatings);
  g_test_add_func("/tables/shapes-add-up", test_shapes_add_up);
  g_test_add_func("/tables/forbidden", test_forbidden);
  g_test_add_func("/tables/presets", test_presets);
  g_test_add_func("/tables/settled-endings", test_settled_endings);
  return g_test_run();
}
