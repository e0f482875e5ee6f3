#include "ai/positions.h"
#include "coach/hint.h"

static const char *const names[] = {"Sue", "Walt", "{card} %s", "Emil"};

static void assert_reason(const HeartsView *view, const char *cards, const char *wanted) {
  HeartsReason reason = hearts_reason_find(view, test_cards(cards));
  g_autofree char *text = hearts_reason_text(&reason, names);
  g_assert_cmpstr(text, ==, wanted);
}

static void test_sentences(void) {
  const char *dealt = "3C,9C,KC,4D,9D,QD,3S,8S,JS,4H,8H,JH,AH";
  HeartsView view = test_view_passing("", dealt);
  assert_reason(&view, "4D,9D,QD", "Empties your diamonds, so you may get to discard early");
  view = test_view_playing("", dealt, HEARTS_WEST, "2C,4C,5C,KC");
  assert_reason(&view, "JS", "Leading J♠ cannot catch Q♠, and may force her out");
  view = test_view_playing("", dealt, HEARTS_WEST, "2C,4C,5C,3C,2D,4D,AD,3D,KD,5D,QS");
  assert_reason(&view, "QD", "Stays under K♦, so Walt takes the queen");
  view = test_view_playing("", dealt, HEARTS_WEST, "2C,4C,5C,3C,2D,4D,AD,3D,5D,KD,QS");
  assert_reason(&view, "QD", "Stays under K♦, so {card} %s takes the queen");
}

static void test_plays_the_score(void) {
  HeartsView view = test_view_playing("", "3C,4C,8C,2S,3S,5S,7S,9S,QS,2H,4H,6H,9H", HEARTS_NORTH,
                                      "2C,5C,3C,AC,AD,4D,7D");
  view.stakes = (HeartsStakes){view.stakes.rules, HEARTS_PASS_NONE, TRUE, {60, 87, 45, 70}};
  assert_reason(&view, "8C", "You are behind, so keep Q♠, which would take Walt to the target");
  view.stakes.totals[HEARTS_SOUTH] = 44;
  assert_reason(&view, "QS", "You are winning the match, and Q♠ takes Walt to the target");
  view.stakes.totals[HEARTS_WEST] = 86;
  assert_reason(&view, "QS", "You cannot follow suit, so Walt takes Q♠");
}

static void test_is_hards_choice_whatever_is_hidden(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int i = 0; i < 48; i++) {
    HeartsRules rules = test_rules(3 * i);
    HeartsHand hand = test_random_hand(rand, &rules);
    while (hearts_hand_tricks(&hand)->count <= i)
      test_step_plausibly(rand, &hand);
    const HeartsView *view = test_view_to_act(&hand);
    HeartsHand other = test_reshuffle(rand, view);
    HeartsHint hint = hearts_hint_find(view, HEARTS_LEVEL_EASY);
    HeartsHint again = hearts_hint_find(test_view_to_act(&other), HEARTS_LEVEL_HARD);
    g_autofree char *text = hearts_hint_text(&hint, names);
    g_autofree char *text_again = hearts_hint_text(&again, names);
    g_assert_cmphex(hint.cards, ==, hearts_player_choose(&(HeartsPlayer){HEARTS_LEVEL_HARD}, view));
    g_assert_cmphex(hint.cards, ==, again.cards);
    g_assert_cmpint(hint.reason.kind, ==, hearts_reason_find(view, hint.cards).kind);
    g_assert_cmpstr(text, ==, text_again);
  }
}

static void test_is_experts_choice_at_its_table(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  HeartsRules rules = test_rules(0);
  gboolean differs = FALSE;
  for (int i = 0; i < 50 && !differs; i++) {
    HeartsHand hand = test_random_hand(rand, &rules);
    while (hearts_hand_tricks(&hand)->count < 36)
      test_step_plausibly(rand, &hand);
    const HeartsView *view = test_view_to_act(&hand);
    HeartsCards cards = hearts_hint_find(view, HEARTS_LEVEL_EXPERT).cards;
    g_assert_cmphex(cards, ==, hearts_player_choose(&(HeartsPlayer){HEARTS_LEVEL_EXPERT}, view));
    differs = cards != hearts_hint_find(view, HEARTS_LEVEL_HARD).cards;
  }
  g_assert_true(differs);
}

static gpointer find_hint(gpointer view) {
  HeartsHint hint = hearts_hint_find(view, HEARTS_LEVEL_NORMAL);
  return g_memdup2(&hint, sizeof hint);
}

static void test_pass_from_several_threads(void) {
  HeartsView view = test_view_passing("", "2C,3C,5C,9C,2D,4D,7D,TD,QS,2H,4H,6H,9H");
  GThread *threads[3];
  for (size_t i = 0; i < G_N_ELEMENTS(threads); i++)
    threads[i] = g_thread_new(NULL, find_hint, &view);
  HeartsHint hint = hearts_hint_find(&view, HEARTS_LEVEL_NORMAL);
  g_assert_cmpint(hint.reason.kind, ==, HEARTS_REASON_PASS_BARE_QUEEN);
  for (size_t i = 0; i < G_N_ELEMENTS(threads); i++) {
    g_autofree HeartsHint *other = g_thread_join(threads[i]);
    g_assert_cmphex(other->cards, ==, hint.cards);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/hint/sentences", test_sentences);
  g_test_add_func("/hint/is-hards-choice-whatever-is-hidden",
                  test_is_hards_choice_whatever_is_hidden);
  g_test_add_func("/hint/is-experts-choice-at-its-table", test_is_experts_choice_at_its_table);
  g_test_add_func("/hint/pass-from-several-threads", test_pass_from_several_threads);
  g_test_add_func("/hint/plays-the-score", test_plays_the_score);
  return g_test_run();
}
