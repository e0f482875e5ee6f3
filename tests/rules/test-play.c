/* Passing, legal cards, and what a seat can know. */
#include "rules/error.h"
#include "support/random-play.h"

#define TWELVE_HEARTS "2H,3H,4H,5H,6H,7H,8H,9H,TH,JH,QH,KH"

static const struct {
  const char *option, *value, *plays, *held, *legal, *refusal;
} cases[] = {
    {"moon", "add", "-", "2C,3C,4D", "2C", "The two of clubs must open the hand"},
    {"moon", "add", "2C", "3C,4D", "3C", "You must follow clubs"},
    {"moon", "add", "2C", "4D,QS,2H,AH", "4D",
     "You cannot throw a heart or the queen of spades on the first trick"},
    {"moon", "add", "2C", "QS," TWELVE_HEARTS, "QS," TWELVE_HEARTS},
    {"omnibus", "yes", "2C", "JD,2H", "JD"},
    {"first-trick-points", "yes", "2C", "4D,QS,2H", "4D,QS,2H"},
    {"moon", "add", "2C,3C,4C,5C", "4D,QS,2H", "4D,QS",
     "You cannot lead a heart until hearts are broken"},
    {"moon", "add", "2C,3C,4C,5C", "2H,3H", "2H,3H"},
    {"early-heart", "only-hearts", "2C,3C,4C,5C", "QS,2H", "QS"},
    {"early-heart", "only-points", "2C,3C,4C,5C", "QS,2H", "QS,2H"},
    {"early-heart", "only-points", "2C,3C,4C,5C", "KS,QS,2H", "KS,QS"},
    {"moon", "add", "2C,3C,AH,5C", "4D,2H", "4D,2H"},
    {"queen-breaks", "no", "2C,3C,4C,5C,6C,QS,7C,8C", "4D,2H", "4D"},
    {"queen-breaks", "yes", "2C,3C,4C,5C,6C,QS,7C,8C", "4D,2H", "4D,2H"},
    {"moon", "add", "2C,3C,4C,5C,6C", "4D,QS,2H", "4D,QS,2H"},
};

static HeartsTricks tricks_after(const char *plays) {
  HeartsCard cards[HEARTS_N_CARDS];
  int count = hearts_card_list_parse(plays, cards, HEARTS_N_CARDS, NULL);
  HeartsTricks tricks = hearts_tricks_begin(HEARTS_STANDARD_SHAPE, HEARTS_SOUTH);
  for (int i = 0; i < count; i++)
    hearts_tricks_play(&tricks, cards[i]);
  return tricks;
}

static void test_legal(void) {
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    HeartsRules rules = test_rules(0);
    g_assert_true(hearts_rules_set(&rules, cases[i].option, cases[i].value, NULL));
    HeartsTricks tricks = tricks_after(cases[i].plays);
    HeartsCards held = test_cards(cases[i].held);
    HeartsCards legal = test_cards(cases[i].legal);
    g_assert_cmphex(hearts_tricks_legal(&tricks, &rules, held), ==, legal);
    if (cases[i].refusal) {
      g_autoptr(GError) error = NULL;
      hearts_tricks_check(&tricks, &rules, held, hearts_cards_lowest(held & ~legal), &error);
      g_assert_error(error, HEARTS_ERROR, HEARTS_ERROR_ILLEGAL);
      g_assert_cmpstr(error->message, ==, cases[i].refusal);
    }
  }
}

static void test_trick_winner(void) {
  HeartsTricks tricks = tricks_after("2C,AD,9C,3C");
  g_assert_cmpint(tricks.turn, ==, HEARTS_NORTH);
  g_assert_cmphex(tricks.taken[HEARTS_NORTH], ==, test_cards("2C,3C,9C,AD"));
}

/* South holds the hearts, West the diamonds, North the spades and East the clubs. */
static HeartsHand suit_each(HeartsDirection direction) {
  HeartsStakes stakes = {test_rules(0), direction};
  HeartsCards dealt[HEARTS_MAX_SEATS] = {HEARTS_SUIT(HEARTS_HEARTS), HEARTS_SUIT(HEARTS_DIAMONDS),
                                         HEARTS_SUIT(HEARTS_SPADES), HEARTS_SUIT(HEARTS_CLUBS)};
  HeartsHand hand;
  hearts_hand_begin(&hand, &stakes, dealt);
  return hand;
}

static void test_opener(void) {
  HeartsHand hand = suit_each(HEARTS_PASS_NONE);
  g_assert_cmpuint(hearts_hand_waiting(&hand), ==, HEARTS_SEAT(HEARTS_EAST));

  const HeartsSeat receivers[] = {HEARTS_SOUTH, HEARTS_NORTH, HEARTS_WEST};
  for (HeartsDirection direction = 0; direction < HEARTS_PASS_NONE; direction++) {
    hand = suit_each(direction);
    HEARTS_FOR_EACH_SEAT (seat, HEARTS_STANDARD_SHAPE) {
      g_assert_cmphex(hand.views[HEARTS_SOUTH].got, ==, 0);
      HeartsCards lowest = (HeartsCards)7 << hearts_cards_lowest(hand.views[seat].held);
      HeartsAction pass = hearts_action_for(&hand.views[seat], lowest);
      g_assert_true(hearts_hand_act(&hand, &pass, NULL));
    }
    g_assert_cmpuint(hearts_hand_waiting(&hand), ==, HEARTS_SEAT(receivers[direction]));
    g_assert_cmphex(hand.views[receivers[direction]].got, ==, test_cards("2C,3C,4C"));
  }
}

static void test_refusals(void) {
  const struct {
    HeartsDirection direction;
    HeartsActionKind kind;
    HeartsSeat seat;
    const char *cards, *message;
  } bad[] = {
      {HEARTS_PASS_LEFT, HEARTS_ACTION_PASS, 0, "2H,3H", "A pass is three cards"},
      {HEARTS_PASS_LEFT, HEARTS_ACTION_PASS, 1, "2D,3D,9S", "West does not hold 9♠"},
      {HEARTS_PASS_LEFT, HEARTS_ACTION_PLAY, 3, "2C", "This is not the time to play a card"},
      {HEARTS_PASS_NONE, HEARTS_ACTION_PASS, 3, "2C,3C,4C", "This is not the time to pass"},
      {HEARTS_PASS_NONE, HEARTS_ACTION_PLAY, 0, "2H", "East plays next"},
      {HEARTS_PASS_NONE, HEARTS_ACTION_PLAY, 3, "2C,3C", "A play is one card"},
      {HEARTS_PASS_NONE, HEARTS_ACTION_PLAY, 3, "3C", "The two of clubs must open the hand"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
    g_autoptr(GError) error = NULL;
    HeartsHand hand = suit_each(bad[i].direction);
    HeartsSeats waiting = hearts_hand_waiting(&hand);
    HeartsAction action = {bad[i].kind, bad[i].seat, test_cards(bad[i].cards)};
    g_assert_false(hearts_hand_act(&hand, &action, &error));
    g_assert_cmpstr(error->message, ==, bad[i].message);
    g_assert_cmpuint(hearts_hand_waiting(&hand), ==, waiting);
    g_assert_cmphex(hand.views[action.seat].held, ==, hand.views[action.seat].dealt);
  }
}

static void test_impossible_voids(void) {
  /* Nine clubs are out, so the other three cannot all be void. */
  HeartsStakes stakes = {test_rules(0), HEARTS_PASS_NONE};
  HeartsView view;
  hearts_view_deal(&view, &stakes, 0, test_cards("2C,3C,4C,5C,2D,3D,4D,2S,3S,QS,2H,3H,4H"), NULL);
  g_assert_false(hearts_view_open(&view, 0, HEARTS_WEST, NULL));
  g_assert_true(hearts_view_open(&view, 0, HEARTS_SOUTH, NULL));
  g_assert_true(hearts_view_play(&view, hearts_card_parse("2C"), NULL));
  g_assert_true(hearts_view_play(&view, hearts_card_parse("9D"), NULL));
  g_assert_cmphex(view.possible[HEARTS_WEST] & HEARTS_SUIT(HEARTS_CLUBS), ==, 0);
  g_assert_true(hearts_view_play(&view, hearts_card_parse("TD"), NULL));
  g_assert_false(hearts_view_play(&view, hearts_card_parse("JD"), NULL));
  g_assert_cmpint(view.tricks.count, ==, 3);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/play/legal", test_legal);
  g_test_add_func("/play/trick-winner", test_trick_winner);
  g_test_add_func("/play/opener", test_opener);
  g_test_add_func("/play/refusals", test_refusals);
  g_test_add_func("/play/impossible-voids", test_impossible_voids);
  return g_test_run();
}
