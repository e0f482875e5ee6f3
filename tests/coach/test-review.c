/* Grades, and the review that gathers them. */
#include "ai/positions.h"
#include "coach/review.h"
#include "engine/position.h"

static const HeartsEffort quick = {1};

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

static HeartsReport wait_for(HeartsReview *review, HeartsSeat seat) {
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
  g_assert_cmpfloat(one->cost, ==, other->cost);
  g_assert_cmpint(one->analysis.n_options, ==, other->analysis.n_options);
  for (int i = 0; i < one->analysis.n_options; i++) {
    g_assert_cmpuint(one->analysis.options[i].cards, ==, other->analysis.options[i].cards);
    g_assert_cmpfloat(one->analysis.options[i].points, ==, other->analysis.options[i].points);
  }
}

/* Two whole hands that share only what one seat knew at one moment are reviewed alike there. */
static void test_no_hindsight(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  int graded = 0, different = 0;
  for (guint32 seed = 0; seed < 10; seed++) {
    HeartsRecordedHand played = finished_hand(11 * seed);
    g_autoptr(HeartsReview) review = hearts_review_new(&played, HEARTS_LEVEL_EASY, quick);
    int moment = hearts_review_get_n_moments(review) - g_rand_int_range(rand, 12, HEARTS_N_CARDS);
    const HeartsAction *action = hearts_review_get_action(review, moment);
    HeartsHand before = hearts_history_rewind(&played.hand, moment);

    HeartsRecordedHand other = {.hand = test_reshuffle(rand, &before.views[action->seat])};
    HeartsSeat next = hearts_seat_after(action->seat, 1);
    different += other.hand.views[next].held != before.views[next].held;
    g_assert_true(hearts_hand_act(&other.hand, action, NULL));
    while (hearts_hand_waiting(&other.hand))
      test_step_plausibly(rand, &other.hand);
    g_autoptr(HeartsReview) reshuffled = hearts_review_new(&other, HEARTS_LEVEL_EASY, quick);
    assert_same_verdict(wait_for_moment(review, moment), wait_for_moment(reshuffled, moment));
    graded += hearts_review_is_choice(review, moment);
  }
  g_assert_cmpint(graded, >, 3);
  g_assert_cmpint(different, >, 7);
}

static HeartsView parse_case(const char *options, const char *position) {
  HeartsRules rules = hearts_rules_for_preset(HEARTS_PRESET_HARBOR);
  g_auto(GStrv) words = g_strsplit(position, " ", -1);
  HeartsView view;
  rules.omnibus = strstr(options, "omnibus=yes") != NULL;
  g_assert_true(hearts_engine_parse_position(words + 1, &rules, &view, NULL));
  return view;
}

/* Each line is a kind, the sound cards, the rules and a position, as the engine is told them. */
static void test_tactics(void) {
  HeartsEffort effort = {g_test_thorough() ? HEARTS_REVIEW_WORK : HEARTS_REVIEW_WORK / 30};
  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "tactics.tsv", NULL), &text,
                                    NULL, NULL));
  g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
  g_assert_cmpuint(g_strv_length(lines), >, 30);
  for (char **line = lines + 1; *line; line++) {
    g_auto(GStrv) fields = g_strsplit(*line, "\t", -1);
    HeartsView view = parse_case(fields[2], fields[3]);
    HeartsCards sound = test_cards(fields[1]), unsound = hearts_view_legal(&view) & ~sound;
    HeartsVerdict verdict = hearts_verdict_find(&view, unsound & -unsound, effort);
    if (verdict.analysis.options[0].cards & unsound)
      g_test_fail_printf("An unsound card ranks first in %s", *line);
  }
}

static HeartsGrade grade_with(double loss, double error) {
  HeartsAnalysis analysis = {2,
                             {{1, 1, .points = 9, .utility = 1},
                              {2, 6, .points = 0, .utility = 1 - loss, .error = error}}};
  HeartsVerdict verdict = hearts_verdict_of(&analysis, 4);
  g_assert_cmpint(verdict.chosen, ==, 1);
  g_assert_cmpfloat_with_epsilon(verdict.cost, verdict.grade >= HEARTS_GRADE_SLIP ? loss : 0, 1e-9);
  return verdict.grade;
}

/* The option under test always takes fewer points than the best: only worth decides. */
static void test_thresholds(void) {
  g_assert_cmpint(grade_with(0, 0), ==, HEARTS_GRADE_EQUAL);
  g_assert_cmpint(grade_with(-0.1, 0.1), ==, HEARTS_GRADE_BEST);
  g_assert_cmpint(grade_with(0.3, 0.01), ==, HEARTS_GRADE_FINE);
  g_assert_cmpint(grade_with(6, 2.5), ==, HEARTS_GRADE_FINE);
  g_assert_cmpint(grade_with(0.5, 0.1), ==, HEARTS_GRADE_SLIP);
  g_assert_cmpint(grade_with(2, 0.1), ==, HEARTS_GRADE_MISTAKE);
  g_assert_cmpint(grade_with(5, 0.1), ==, HEARTS_GRADE_BLUNDER);
}

static void test_forced_and_equal(void) {
  const char *dealt = "2C,3C,4C,5C,6C,2D,3D,4D,2S,3S,4S,2H,3H";
  HeartsView opening = test_view_playing("", dealt, HEARTS_SOUTH, "-");
  HeartsView run = test_view_playing("", dealt, HEARTS_SOUTH, "2C,7C,8C,9C,KD");
  g_assert_cmpint(hearts_verdict_find(&opening, test_cards("2C"), quick).grade, ==,
                  HEARTS_GRADE_FORCED);
  g_assert_cmpint(hearts_verdict_find(&run, test_cards("3D"), quick).grade, ==, HEARTS_GRADE_EQUAL);
}

static void test_stop_and_resume(void) {
  HeartsRecordedHand played = finished_hand(128);
  played.unchosen = 12;
  g_autoptr(HeartsReview) whole = hearts_review_new(&played, HEARTS_LEVEL_NORMAL, quick);
  g_autoptr(HeartsReview) stopped = hearts_review_new(&played, HEARTS_LEVEL_NORMAL, quick);
  hearts_review_set_stopped(stopped, TRUE);
  HeartsReport report = wait_for(whole, HEARTS_SOUTH);
  g_assert_cmpfloat(hearts_review_get_report(stopped, HEARTS_SOUTH).progress, ==, 0);
  hearts_review_set_stopped(stopped, FALSE);
  g_assert_cmpfloat(wait_for(stopped, HEARTS_SOUTH).given_away, ==, report.given_away);

  double sum = 0;
  for (int i = 0, length = hearts_review_get_n_moments(whole); i < length; i++) {
    const HeartsVerdict *verdict = hearts_review_get_verdict(whole, i);
    g_assert_cmpint(verdict != NULL, ==, hearts_review_get_action(whole, i)->seat == HEARTS_SOUTH);
    if (!verdict)
      continue;
    g_assert_cmpint(verdict->grade == HEARTS_GRADE_UNCHOSEN, ==, i >= length - played.unchosen);
    g_assert_cmpfloat(verdict->cost, <=, hearts_review_get_verdict(whole, report.costliest)->cost);
    sum += verdict->cost;
  }
  g_assert_cmpfloat(sum, >, 0);
  g_assert_cmpfloat(report.given_away, ==, sum);
}

/* If South plays as Expert does at the review's effort, Expert's score is South's own. */
static void test_expert_score(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);
  for (int i = 0; i < 2; i++) {
    HeartsRules rules = test_rules(i);
    HeartsHand hand = test_random_hand(rand, &rules);
    while (hearts_hand_waiting(&hand)) {
      const HeartsView *view = test_view_to_act(&hand);
      HeartsAnalysis analysis;
      hearts_search(&(HeartsSearch){.work = view->seat == HEARTS_SOUTH ? quick.work : 0}, view,
                    &analysis);
      HeartsAction action = hearts_action_for(view, analysis.options[0].cards);
      g_assert_true(hearts_hand_act(&hand, &action, NULL));
    }
    g_assert_cmpint(hearts_luck_expert_score(&hand, HEARTS_SOUTH, HEARTS_LEVEL_EASY, quick, NULL),
                    ==, hearts_result_of(hand.views).scores[HEARTS_SOUTH]);
  }
}

static void test_luck(void) {
  HeartsRules rules = test_rules(0);
  g_assert_cmpint(hearts_luck_of(&rules, 4), ==, HEARTS_LUCK_GOOD);
  g_assert_cmpint(hearts_luck_of(&rules, 6.5), ==, HEARTS_LUCK_AVERAGE);
  g_assert_cmpint(hearts_luck_of(&rules, 9), ==, HEARTS_LUCK_POOR);
  rules.omnibus = TRUE;
  g_assert_cmpint(hearts_luck_of(&rules, 4), ==, HEARTS_LUCK_AVERAGE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/review/no-hindsight", test_no_hindsight);
  g_test_add_func("/review/thresholds", test_thresholds);
  g_test_add_func("/review/forced-and-equal", test_forced_and_equal);
  g_test_add_func("/review/stop-and-resume", test_stop_and_resume);
  g_test_add_func("/review/expert-score", test_expert_score);
  g_test_add_func("/review/luck", test_luck);
  g_test_add_func("/review/tactics", test_tactics);
  return g_test_run();
}
