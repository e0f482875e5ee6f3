/* The analysis: its figures add up, its grades follow from them, and it knows only one view. */
#include "coach/example.h"
#include "coach/support.h"
#include "rules/score.h"

static void check_figures(const HeartsAnalysis *analysis) {
  int better = analysis->unit == HEARTS_UNIT_POINTS ? -1 : 1;
  HeartsVerdict previous = hearts_verdict_of(analysis, analysis->options[0].cards);
  g_assert_cmpint(previous.cost, ==, 0);
  g_assert_cmpint(previous.grade, <=, HEARTS_GRADE_BEST);
  for (int i = 1; i < analysis->n_options; i++) {
    HeartsVerdict verdict = hearts_verdict_of(analysis, analysis->options[i].cards);
    g_assert_cmpint(verdict.chosen, ==, i);
    g_assert_cmpint(verdict.cost, ==,
                    better * (analysis->options[0].figure - analysis->options[i].figure));
    g_assert_cmpint(verdict.cost, >=, previous.cost);
    g_assert_true(verdict.cost == previous.cost ? verdict.grade == previous.grade
                                                : verdict.grade >= previous.grade);
    previous = verdict;
  }
}

static void test_figures_add_up(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int i = 0; i < 120; i++) {
    HeartsHand hand = test_choice(rand);
    const HeartsView *view = test_view_to_act(&hand);
    HeartsAnalysis analysis = hearts_analysis_find(TEST_QUICK_SEARCH, view, 0);
    check_figures(&analysis);
    g_assert_true(view->stakes.in_match || analysis.unit == HEARTS_UNIT_POINTS);
    if (view->phase == HEARTS_PHASE_PLAYING)
      HEARTS_FOR_EACH_CARD (card, hearts_view_legal(view))
        g_assert_cmpint(hearts_analysis_locate(&analysis, HEARTS_CARD(card)), >=, 0);
  }
}

static void test_grades(void) {
  static const int costs[][HEARTS_N_UNITS] = {{0, 0}, {6, 1}, {19, 3}, {49, 9}, {520, 100}};
  for (HeartsUnit unit = 0; unit < HEARTS_N_UNITS; unit++) {
    for (int i = 0; i < (int)G_N_ELEMENTS(costs); i++) {
      g_assert_cmpint(hearts_grade_of_cost(costs[i][unit], unit), ==, HEARTS_GRADE_BEST + i);
      g_assert_cmpint(hearts_grade_of_cost(costs[i][unit] + 1, unit), ==,
                      MIN(HEARTS_GRADE_FINE + i, HEARTS_GRADE_BLUNDER));
    }
  }
}

static HeartsGrade grade(const HeartsView *view, const char *cards) {
  HeartsAnalysis analysis = hearts_analysis_find(TEST_QUICK_SEARCH, view, 0);
  return hearts_verdict_of(&analysis, test_cards(cards)).grade;
}

static void test_forced_and_equal(void) {
  const char *dealt = "2C,3C,4C,5C,6C,2D,3D,4D,2S,3S,4S,2H,3H";
  HeartsView opening = test_view_playing("", dealt, HEARTS_SOUTH, "-");
  HeartsView run = test_view_playing("", dealt, HEARTS_SOUTH, "2C,7C,8C,9C,KD");
  g_assert_cmpint(grade(&opening, "2C"), ==, HEARTS_GRADE_FORCED);
  g_assert_cmpint(grade(&run, "3D"), ==, HEARTS_GRADE_EQUAL);
}

/* South is last to the twelfth trick with 7♥ 9♥, under 8♥. Whichever it keeps, the other cards are
 * known to make no difference, so each figure is a score on the sheet less the average of 6.5. */
static void test_a_point_is_a_point(void) {
  HeartsView view = test_view_playing(
      "", "2C,3C,4C,2D,3D,4D,2S,3S,4S,2H,3H,7H,9H", HEARTS_SOUTH,
      "2C,AC,5C,6C,KC,7C,8C,3C,QC,9C,TC,4C,AD,5D,6D,2D,KD,7D,8D,3D,QD,9D,TD,4D,AS,5S,6S,2S,"
      "KS,7S,8S,3S,9S,QS,TS,4S,4H,5H,2H,AH,KH,QH,JH,3H,8H,6H,JD");
  HeartsAnalysis analysis = hearts_analysis_find(TEST_QUICK_SEARCH, &view, 0);
  /* 7♥ loses this trick. 9♥ takes its three hearts, and then leads 7♥ under 10♥. */
  g_assert_cmphex(analysis.options[0].cards, ==, test_cards("7H"));
  g_assert_cmpint(analysis.options[0].figure, ==, -65);
  g_assert_cmpint(analysis.options[1].figure, ==, -35);
}

static void test_follows_expert(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  int same = 0, count = 0;
  while (count < 60) {
    HeartsHand hand = test_choice(rand);
    const HeartsView *view = test_view_to_act(&hand);
    if (view->stakes.in_match)
      continue;
    count++;
    same += hearts_analysis_find(TEST_QUICK_SEARCH, view, 0).options[0].cards ==
            hearts_search(TEST_QUICK_SEARCH, view);
  }
  g_assert_cmpint(same, >=, 57);
}

static void test_tactics(void) {
  HeartsSearch search = g_test_thorough() ? HEARTS_COACH_SEARCH : *TEST_QUICK_SEARCH;
  TestTactic tactic;
  for (int i = 0; test_tactic(i, &tactic); i++)
    if (hearts_analysis_find(&search, &tactic.view, 0).options[0].cards & ~tactic.sound)
      g_test_fail_printf("An unsound card ranks first in position %d, %s", i, tactic.kind);
}

static void test_match_score_decides(void) {
  HeartsView behind = test_queen_in_match(60, 88, 45, 70), level = test_queen_in_match(0, 0, 0, 0);
  HeartsAnalysis late = hearts_analysis_find(&HEARTS_COACH_SEARCH, &behind, 0);
  check_figures(&late);
  g_assert_cmpint(late.unit, ==, HEARTS_UNIT_PERCENT);
  g_assert_cmpint(hearts_verdict_of(&late, test_cards("QS")).grade, >=, HEARTS_GRADE_MISTAKE);
  g_assert_cmpint(hearts_analysis_find(&HEARTS_COACH_SEARCH, &level, 0).unit, ==,
                  HEARTS_UNIT_POINTS);
}

/* However good the player's own pass turns out, the hint keeps its place and its figure. */
static void test_own_pass(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  HeartsView view = test_view_passing("", "3C,QC,3D,6D,9D,TD,TS,QS,AS,3H,5H,6H,7H");
  HeartsAnalysis hint = hearts_analysis_find(TEST_QUICK_SEARCH, &view, 0);
  int graded[HEARTS_N_GRADES] = {0};
  for (int i = 0; i < 24; i++) {
    HeartsCards kept = test_random_cards(rand, hint.options[0].cards, i % 4 ? 2 : 0);
    HeartsCards pass = kept | test_random_cards(rand, view.held & ~kept, i % 4 ? 1 : 3);
    HeartsAnalysis analysis = hearts_analysis_find(TEST_QUICK_SEARCH, &view, pass);
    check_figures(&analysis);
    g_assert_cmphex(analysis.options[0].cards, ==, hint.options[0].cards);
    g_assert_cmpint(analysis.options[0].figure, ==, hint.options[0].figure);
    graded[hearts_verdict_of(&analysis, pass).grade] += pass != hint.options[0].cards;
  }
  g_assert_cmpint(graded[HEARTS_GRADE_BEST], >, 0);
  g_assert_cmpint(graded[HEARTS_GRADE_MISTAKE] + graded[HEARTS_GRADE_BLUNDER], >, 0);
}

static void test_cancelled(void) {
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_cancellable_cancel(cancellable);
  HeartsView view = test_queen_in_match(0, 0, 0, 0);
  HeartsSearch endless = {.work = G_MAXINT, .cancellable = cancellable};
  g_assert_cmpint(hearts_analysis_find(&endless, &view, 0).n_options, ==, 0);
}

static void test_beliefs(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);
  for (int i = 0; i < 40; i++) {
    HeartsHand hand = test_choice(rand);
    const HeartsView *view = test_view_to_act(&hand);
    HeartsAnalysis analysis = hearts_analysis_find(TEST_QUICK_SEARCH, view, 0);
    if (view->phase == HEARTS_PHASE_PASSING || analysis.n_options == 1)
      continue;
    int queen = 0;
    HEARTS_FOR_EACH_SEAT (seat, HEARTS_STANDARD_SHAPE) {
      queen += analysis.beliefs.queen[seat];
      if (!hearts_cards_has(view->possible[seat], HEARTS_QUEEN_OF_SPADES))
        g_assert_cmpint(analysis.beliefs.queen[seat], ==, 0);
      for (int suit = 0; suit < HEARTS_N_SUITS; suit++)
        if (!(view->possible[seat] & HEARTS_SUIT(suit)))
          g_assert_cmpint(analysis.beliefs.voids[seat][suit], ==, 100);
    }
    g_assert_cmpint(
        ABS(queen - 100 * !hearts_cards_has(view->tricks.played, HEARTS_QUEEN_OF_SPADES)), <=, 2);
  }
}

/* The line obeys the rules, has the choice in it, and ends with the scores that it states. */
static HeartsCards replay_line(const HeartsView *view, const HeartsLine *line) {
  HeartsTricks tricks = line->start;
  int scores[HEARTS_MAX_SEATS];
  while (tricks.count < line->n_plays) {
    HeartsPlay play = line->plays[tricks.count];
    g_assert_cmpint(play.seat, ==, tricks.turn);
    g_assert_true(hearts_tricks_check(&tricks, &view->stakes.rules,
                                      line->hands[play.seat] & ~tricks.played, play.card, NULL));
    hearts_tricks_play(&tricks, play.card);
  }
  hearts_score_hand(&view->stakes, tricks.taken, scores);
  g_assert_cmpmem(scores, sizeof scores, line->scores, sizeof line->scores);
  if (view->phase == HEARTS_PHASE_PASSING)
    g_assert_cmphex(line->hands[view->seat] & view->dealt, ==, view->dealt & ~line->cards);
  else
    g_assert_cmphex(HEARTS_CARD(line->plays[line->start.count].card), ==, line->cards);
  return tricks.taken[view->seat];
}

static void test_examples(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(5);
  int queens = 0;
  for (int i = 0; i < 80; i++) {
    HeartsHand hand = test_choice(rand);
    const HeartsView *view = test_view_to_act(&hand);
    HeartsAnalysis analysis = hearts_analysis_find(TEST_QUICK_SEARCH, view, 0);
    const HeartsOption *worst = &analysis.options[analysis.n_options - 1];
    if (hearts_grade_of_option(&analysis, analysis.n_options - 1) < HEARTS_GRADE_SLIP)
      continue;
    gboolean passing = view->phase == HEARTS_PHASE_PASSING;
    HeartsCards cards = passing ? worst->cards : test_random_cards(rand, worst->equals, 1);
    HeartsExample example = hearts_example_find(TEST_QUICK_SEARCH, &analysis, cards);
    HeartsCards worse = replay_line(view, &example.lines[0]),
                better = replay_line(view, &example.lines[1]);
    if (!passing)
      g_assert_cmpmem(example.lines[0].hands, sizeof example.lines[0].hands, example.lines[1].hands,
                      sizeof example.lines[1].hands);
    if (worst->reason.difference.event == HEARTS_EVENT_QUEEN && ++queens) {
      g_assert_true(hearts_cards_has(worse, HEARTS_QUEEN_OF_SPADES));
      g_assert_true(!hearts_cards_has(better, HEARTS_QUEEN_OF_SPADES) ||
                    example.lines[1].shooters == HEARTS_SEAT(view->seat));
    }
  }
  g_assert_cmpint(queens, >, 5);
}

static void test_copies_add_no_certainty(void) {
  HeartsMean once = {0}, twice = {0};
  for (int value = 0; value < 10; value++) {
    hearts_mean_add(&once, value, 0);
    hearts_mean_add(&twice, value, 1);
    hearts_mean_add(&twice, value, 1);
  }
  g_assert_cmpfloat(hearts_mean_worth(&twice), ==, 10);
  g_assert_cmpfloat_with_epsilon(hearts_mean_error(&twice), hearts_mean_error(&once), 1e-9);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/analysis/a-point-is-a-point", test_a_point_is_a_point);
  g_test_add_func("/analysis/beliefs", test_beliefs);
  g_test_add_func("/analysis/cancelled", test_cancelled);
  g_test_add_func("/analysis/copies-add-no-certainty", test_copies_add_no_certainty);
  g_test_add_func("/analysis/examples", test_examples);
  g_test_add_func("/analysis/figures-add-up", test_figures_add_up);
  g_test_add_func("/analysis/follows-expert", test_follows_expert);
  g_test_add_func("/analysis/forced-and-equal", test_forced_and_equal);
  g_test_add_func("/analysis/grades", test_grades);
  g_test_add_func("/analysis/match-score-decides", test_match_score_decides);
  g_test_add_func("/analysis/own-pass", test_own_pass);
  g_test_add_func("/analysis/tactics", test_tactics);
  return g_test_run();
}
