#include "coach/verdict.h"
#include "learn/puzzle-exercise.h"
#include "learn/puzzle-progress.h"
#include "rules/names.h"
#include "store/file.h"
#include "store/support.h"
#include "support/random-play.h"

static const char *const names[HEARTS_MAX_SEATS] = {"You", "Ann", "Bob", "Cy", "Di", "Ed"};
static const HeartsSearch quick_search = {.threads = 1, .work = HEARTS_EXPERT_WORK / 40};
static const HeartsPuzzleSet all = {HEARTS_ANY, HEARTS_ANY};

static HeartsProgress *open_progress(void) {
  g_autofree char *folder = hearts_store_folder();
  return hearts_progress_new(folder);
}

static const HeartsReply *reply_to(HeartsExercise *exercise, HeartsCards cards) {
  return hearts_script_step_find_reply(&g_array_index(exercise->steps, HeartsScriptStep, 0), cards);
}

static void assert_sound(HeartsExercise *exercise) {
  g_autoptr(GError) error = NULL;
  hearts_exercise_check(exercise, &error);
  g_assert_no_error(error);
}

static void assert_asks(const HeartsPuzzle *puzzle) {
  HeartsHand hand;
  g_assert_nonnull(puzzle);
  g_assert_true(hearts_puzzle_get_position(puzzle, &hand, NULL));
  HeartsAnalysis analysis = hearts_analysis_find(&HEARTS_COACH_SEARCH, hand.views, 0);
  g_autoptr(HeartsExercise) exercise = hearts_puzzle_exercise_new(&hand, &analysis, 0, names);
  assert_sound(exercise);
  HEARTS_FOR_EACH_CARD (card, hearts_view_legal(hand.views)) {
    const HeartsReply *reply = reply_to(exercise, HEARTS_CARD(card));
    g_assert_cmpint(reply->right, ==, hearts_cards_has(puzzle->answer, card));
    g_assert_nonnull(strstr(reply->text, hearts_card_label(card)));
    g_assert_nonnull(strstr(reply->text, reply->right ? "is best" : " costs "));
    g_assert_nonnull(strstr(reply->text, "After "));
  }
}

/* One puzzle of each theme, with equal cards in its answer if any has them. */
static void test_replies(void) {
  g_autoptr(GPtrArray) puzzles = hearts_puzzles_load_shipped();
  const HeartsPuzzle *chosen[HEARTS_N_THEMES] = {0};
  for (guint i = 0; i < puzzles->len; i++) {
    const HeartsPuzzle *puzzle = puzzles->pdata[i];
    if (!chosen[puzzle->theme] || hearts_cards_count(puzzle->answer) == 2)
      chosen[puzzle->theme] = puzzle;
  }
  for (int theme = 0; theme < HEARTS_N_THEMES; theme++)
    assert_asks(chosen[theme]);
}

/* A hand at South's first choice once `count` cards are played; with −1, at the pass. */
static HeartsHand random_position(GRand *rand, const HeartsRules *rules, int count) {
  HeartsHand hand;
  do
    hand = test_random_hand(rand, rules);
  while (hearts_hand_phase(&hand) != HEARTS_PHASE_PASSING);
  while (hearts_hand_waiting(&hand) != HEARTS_SEAT(HEARTS_SOUTH) ||
         hearts_hand_tricks(&hand)->count < count) {
    HeartsAction action = test_random_action(rand, &hand);
    if (count >= 0 || action.seat != HEARTS_SOUTH)
      g_assert_true(hearts_hand_act(&hand, &action, NULL));
  }
  return hand;
}

static void test_own_play(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  HeartsRules rules = hearts_rules_default();
  for (int n_others_right = 0; !n_others_right;) {
    HeartsHand hand = random_position(rand, &rules, 20);
    HeartsAnalysis analysis = hearts_analysis_find(&quick_search, hand.views, 0);
    int last = analysis.n_options - 1;
    if (hearts_grade_of_option(&analysis, last) < HEARTS_GRADE_MISTAKE)
      continue;
    HeartsCards error = analysis.options[last].cards;
    g_autoptr(HeartsExercise) exercise = hearts_puzzle_exercise_new(&hand, &analysis, error, names);
    assert_sound(exercise);
    g_assert_false(reply_to(exercise, error)->right);
    g_assert_nonnull(strstr(reply_to(exercise, analysis.options[0].cards)->text, "In your game"));
    for (int i = 1; i < last && hearts_grade_of_option(&analysis, i) <= HEARTS_GRADE_FINE; i++) {
      g_assert_true(reply_to(exercise, analysis.options[i].cards)->right);
      n_others_right++;
    }
  }
}

static void test_own_pass(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  HeartsRules rules = hearts_rules_default();
  HeartsHand hand;
  HeartsAnalysis analysis;
  HeartsCards error;
  do {
    hand = random_position(rand, &rules, -1);
    error = test_random_cards(rand, hand.views->held, HEARTS_PASS_SIZE);
    analysis = hearts_analysis_find(&quick_search, hand.views, error);
  } while (hearts_verdict_of(&analysis, error).grade < HEARTS_GRADE_MISTAKE);
  g_autoptr(HeartsExercise) exercise = hearts_puzzle_exercise_new(&hand, &analysis, error, names);
  const char *question = g_array_index(exercise->steps, HeartsScriptStep, 0).text;
  assert_sound(exercise);
  HEARTS_FOR_EACH_CARD (card, analysis.options[0].cards | error)
    g_assert_nonnull(strstr(question, hearts_card_label(card)));
  g_assert_true(reply_to(exercise, analysis.options[0].cards)->right);
  g_assert_false(reply_to(exercise, error)->right);
}

static void test_order(void) {
  g_autoptr(GPtrArray) puzzles = hearts_puzzles_load_shipped();
  g_autoptr(HeartsProgress) progress = open_progress();
  g_autoptr(GPtrArray) first = hearts_puzzles_list_next(puzzles, progress, all);
  g_assert_cmpuint(first->len, ==, puzzles->len);
  for (guint i = 1; i < first->len; i++)
    g_assert_cmpint(((HeartsPuzzle *)first->pdata[i - 1])->difficulty, <=,
                    ((HeartsPuzzle *)first->pdata[i])->difficulty);
  hearts_puzzle_note(progress, first->pdata[0], FALSE);
  hearts_puzzle_note(progress, first->pdata[1], TRUE);
  hearts_puzzle_note(progress, first->pdata[1], FALSE);
  g_autoptr(GPtrArray) next = hearts_puzzles_list_next(puzzles, progress, all);
  g_assert_cmpuint(next->len, ==, puzzles->len - 1);
  g_assert_true(next->pdata[0] == first->pdata[2]);
  g_assert_true(next->pdata[next->len - 1] == first->pdata[0]);
  g_assert_cmpint(hearts_puzzles_count(puzzles, progress, all).solved, ==, 1);
}

static void test_solved_set(void) {
  g_autoptr(GPtrArray) puzzles = hearts_puzzles_load_shipped();
  g_autoptr(HeartsProgress) progress = open_progress();
  HeartsPuzzleSet set = {HEARTS_THEME_STOP, HEARTS_DIFFICULTY_TOUGH};
  g_autoptr(GPtrArray) list = hearts_puzzles_list_next(puzzles, progress, set);
  for (guint i = 0; i < list->len; i++)
    hearts_puzzle_note(progress, list->pdata[i], TRUE);
  g_assert_true(hearts_progress_flush(progress));
  g_autoptr(HeartsProgress) reopened = open_progress();
  HeartsPuzzleCount count = hearts_puzzles_count(puzzles, reopened, set);
  g_assert_cmpint(count.total, ==, list->len);
  g_assert_cmpint(count.solved, ==, count.total);
  g_autoptr(GPtrArray) again = hearts_puzzles_list_next(puzzles, reopened, set);
  g_assert_cmpuint(again->len, ==, list->len);
}

int main(int argc, char **argv) {
  test_store_init(&argc, &argv);
  test_store_add("/puzzles/replies", test_replies);
  test_store_add("/puzzles/own-play", test_own_play);
  test_store_add("/puzzles/own-pass", test_own_pass);
  test_store_add("/puzzles/order", test_order);
  test_store_add("/puzzles/solved-set", test_solved_set);
  return test_store_run();
}
