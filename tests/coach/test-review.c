/* The review that gathers a hand's verdicts. */
#include "coach/review.h"
#include "coach/support.h"

static const HeartsSearch quick = {.work = 1};

static void step_at_random(GRand *rand, HeartsHand *hand) {
  HeartsAction action = test_random_action(rand, hand);
  g_assert_true(hearts_hand_act(hand, &action, NULL));
}

static HeartsRecordedHand finished_hand(guint32 seed) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
  HeartsRules rules = test_rules(seed % TEST_N_RULE_SETS);
  HeartsRecordedHand played = {.hand = test_random_hand(rand, &rules)};
  while (hearts_hand_waiting(&played.hand))
    step_at_random(rand, &played.hand);
  return played;
}

static HeartsHandReport wait_for(HeartsReview *review, HeartsSeat seat) {
  while (hearts_review_get_report(review, seat).progress < 1)
    g_main_context_iteration(NULL, TRUE);
  return hearts_review_get_report(review, seat);
}

static const HeartsVerdict *wait_for_moment(HeartsReview *review, int moment) {
  hearts_review_want(review, HEARTS_SOUTH, moment);
  while (!hearts_review_get_verdict(review, moment))
    g_main_context_iteration(NULL, TRUE);
  return hearts_review_get_verdict(review, moment);
}

static void assert_same_verdict(const HeartsVerdict *one, const HeartsVerdict *other) {
  g_assert_cmpint(one->grade, ==, other->grade);
  g_assert_cmpint(one->cost, ==, other->cost);
  g_assert_cmpint(one->analysis.n_options, ==, other->analysis.n_options);
  for (int i = 0; i < one->analysis.n_options; i++) {
    g_assert_cmpuint(one->analysis.options[i].cards, ==, other->analysis.options[i].cards);
    g_assert_cmpint(one->analysis.options[i].points, ==, other->analysis.options[i].points);
  }
}

/* Two whole hands that share only what one seat knew at one moment are reviewed alike there. */
static void test_no_hindsight(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  int graded = 0, different = 0;
  for (guint32 seed = 0; seed < 10; seed++) {
    HeartsRecordedHand played = finished_hand(11 * seed);
    g_autoptr(HeartsReview) review =
        hearts_review_new(&played, HEARTS_SOUTH, hearts_lineup_of(HEARTS_LEVEL_EASY), &quick);
    int moment = hearts_review_get_n_moments(review) - g_rand_int_range(rand, 12, HEARTS_N_CARDS);
    const HeartsAction *action = hearts_review_get_action(review, moment);
    HeartsHand before = hearts_history_rewind(&played.hand, moment);

    HeartsRecordedHand other = {.hand = test_reshuffle(rand, &before.views[action->seat])};
    HeartsSeat next = hearts_seat_after(HEARTS_STANDARD_SHAPE, action->seat, 1);
    different += other.hand.views[next].held != before.views[next].held;
    g_assert_true(hearts_hand_act(&other.hand, action, NULL));
    while (hearts_hand_waiting(&other.hand))
      test_step_plausibly(rand, &other.hand);
    g_autoptr(HeartsReview) reshuffled =
        hearts_review_new(&other, HEARTS_SOUTH, hearts_lineup_of(HEARTS_LEVEL_EASY), &quick);
    assert_same_verdict(wait_for_moment(review, moment), wait_for_moment(reshuffled, moment));
    graded += hearts_review_is_choice(review, moment);
  }
  g_assert_cmpint(graded, >, 3);
  g_assert_cmpint(different, >, 7);
}

static void test_stop_and_resume(void) {
  HeartsRecordedHand played = finished_hand(128);
  g_autoptr(HeartsReview) whole =
      hearts_review_new(&played, HEARTS_SOUTH, hearts_lineup_of(HEARTS_LEVEL_NORMAL), &quick);
  g_autoptr(HeartsReview) stopped =
      hearts_review_new(&played, HEARTS_SOUTH, hearts_lineup_of(HEARTS_LEVEL_NORMAL), &quick);
  hearts_review_set_stopped(stopped, TRUE);
  HeartsHandReport report = wait_for(whole, HEARTS_SOUTH);
  g_assert_cmpfloat(hearts_review_get_report(stopped, HEARTS_SOUTH).progress, ==, 0);
  hearts_review_set_stopped(stopped, FALSE);
  g_assert_cmpint(wait_for(stopped, HEARTS_SOUTH).given_away[0], ==, report.given_away[0]);
}

static void test_total_is_the_sum_of_costs(void) {
  HeartsRecordedHand played = finished_hand(128);
  played.unchosen = 12;
  g_autoptr(HeartsReview) review =
      hearts_review_new(&played, HEARTS_EAST, hearts_lineup_of(HEARTS_LEVEL_NORMAL), &quick);
  HeartsHandReport report = wait_for(review, HEARTS_EAST);
  int sum = 0;
  for (int i = 0, length = hearts_review_get_n_moments(review); i < length; i++) {
    const HeartsVerdict *verdict = hearts_review_get_verdict(review, i);
    g_assert_cmpint(verdict != NULL, ==, hearts_review_get_action(review, i)->seat == HEARTS_EAST);
    if (!verdict)
      continue;
    g_assert_cmpint(verdict->grade == HEARTS_GRADE_UNCHOSEN, ==, i >= length - played.unchosen);
    g_assert_cmpint(verdict->cost, <=, hearts_review_get_verdict(review, report.costliest)->cost);
    sum += verdict->cost;
  }
  g_assert_cmpint(sum, >, 0);
  g_assert_cmpint(report.given_away[HEARTS_UNIT_POINTS], ==, sum);
}

static void test_units_are_kept_apart(void) {
  HeartsHandReport report = HEARTS_HAND_REPORT_INIT;
  HeartsVerdict points = {.grade = HEARTS_GRADE_MISTAKE, .cost = 31};
  HeartsVerdict percent = {
      {.unit = HEARTS_UNIT_PERCENT}, .grade = HEARTS_GRADE_BLUNDER, .cost = 12};
  hearts_hand_report_add(&report, 4, &points, TRUE);
  hearts_hand_report_add(&report, 8, &percent, FALSE);
  hearts_hand_report_add(&report, 12, &points, FALSE);
  g_assert_cmpint(report.given_away[HEARTS_UNIT_POINTS], ==, 62);
  g_assert_cmpint(report.given_away[HEARTS_UNIT_PERCENT], ==, 12);
  g_assert_cmpint(report.costliest, ==, 8);
  g_assert_cmpint(report.grade, ==, HEARTS_GRADE_BLUNDER);
}

/* A hand in which South always takes the hint, and the others play at `level`. */
static HeartsRecordedHand follow_hints(GRand *rand, HeartsLevel level) {
  HeartsRules rules = test_rules(0);
  HeartsRecordedHand played = {.hand = test_random_hand(rand, &rules)};
  while (hearts_hand_waiting(&played.hand)) {
    const HeartsView *view = test_view_to_act(&played.hand);
    HeartsAction action = hearts_action_for(
        view, view->seat == HEARTS_SOUTH ? hearts_analysis_find(&quick, view, 0).options[0].cards
                                         : hearts_player_choose(&(HeartsPlayer){level}, view));
    g_assert_true(hearts_hand_act(&played.hand, &action, NULL));
  }
  return played;
}

static void test_hints_give_nothing_away(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);
  for (int i = 0; i < 4; i++) {
    HeartsRecordedHand played = follow_hints(rand, HEARTS_LEVEL_EASY);
    g_autoptr(HeartsReview) review =
        hearts_review_new(&played, HEARTS_SOUTH, hearts_lineup_of(HEARTS_LEVEL_EASY), &quick);
    HeartsHandReport report = wait_for(review, HEARTS_SOUTH);
    g_assert_cmpint(report.grade, ==, HEARTS_GRADE_BEST);
    g_assert_cmpint(report.given_away[HEARTS_UNIT_POINTS], ==, 0);
    g_assert_cmpint(report.costliest, ==, -1);
    g_assert_cmpint(report.expert_score, ==, report.score);
  }
}

/* Everyone played at random. The others repeat themselves until Expert departs from South's cards,
 * and from there on play at their seats' levels. */
static void test_replay_diverges(void) {
  HeartsLineup lineup = hearts_lineup_from(
      (HeartsLevel[]){HEARTS_LEVEL_NORMAL, HEARTS_LEVEL_EASY, HEARTS_LEVEL_7}, 3);
  for (guint32 seed = 0; seed < 4; seed++) {
    HeartsHand hand = finished_hand(seed).hand;
    HeartsHand replay = hearts_luck_replay(&hand, HEARTS_SOUTH, 0, lineup, &quick);
    HeartsAction before[HEARTS_MAX_ACTIONS], after[HEARTS_MAX_ACTIONS];
    int length = hearts_history_list(&hand, before), anew = 0;
    g_assert_cmpint(hearts_history_list(&replay, after), ==, length);
    gboolean diverged = FALSE;
    for (int i = 0; i < length; i++) {
      HeartsView view = hearts_history_rewind(&replay, i).views[after[i].seat];
      if (view.seat == HEARTS_SOUTH)
        g_assert_cmphex(after[i].cards, ==, hearts_search(&quick, &view));
      else if (diverged && after[i].kind == HEARTS_ACTION_PLAY && ++anew)
        g_assert_cmphex(after[i].cards, ==,
                        hearts_player_choose(&(HeartsPlayer){lineup.seats[view.seat]}, &view));
      else
        g_assert_cmphex(after[i].cards, ==, before[i].cards);
      diverged |= after[i].cards != before[i].cards;
    }
    g_assert_cmpint(anew, >, 20);
  }
}

static void test_luck(void) {
  g_assert_cmpint(hearts_luck_of(HEARTS_STANDARD_SHAPE, -16), ==, HEARTS_LUCK_GOOD);
  g_assert_cmpint(hearts_luck_of(HEARTS_STANDARD_SHAPE, -15), ==, HEARTS_LUCK_AVERAGE);
  g_assert_cmpint(hearts_luck_of(HEARTS_STANDARD_SHAPE, 15), ==, HEARTS_LUCK_AVERAGE);
  g_assert_cmpint(hearts_luck_of(HEARTS_STANDARD_SHAPE, 16), ==, HEARTS_LUCK_POOR);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/review/hints-give-nothing-away", test_hints_give_nothing_away);
  g_test_add_func("/review/luck", test_luck);
  g_test_add_func("/review/no-hindsight", test_no_hindsight);
  g_test_add_func("/review/replay-diverges", test_replay_diverges);
  g_test_add_func("/review/stop-and-resume", test_stop_and_resume);
  g_test_add_func("/review/total-is-the-sum-of-costs", test_total_is_the_sum_of_costs);
  g_test_add_func("/review/units-are-kept-apart", test_units_are_kept_apart);
  return g_test_run();
}
