/* A match's figures, and when its hands are reviewed. */
#include "coach/match-review.h"
#include "support/random-play.h"

#define POINTS HEARTS_UNIT_POINTS
#define PERCENT HEARTS_UNIT_PERCENT

static void add_error(HeartsMatchReport *report, int hand, int cost, HeartsUnit unit,
                      HeartsTopic topic) {
  hearts_match_report_add_moment(report, &(HeartsCostlyMoment){hand, 0, cost, unit, topic});
}

static void test_sums(void) {
  HeartsMatchReport report = {HEARTS_STANDARD_SHAPE};
  hearts_match_report_add_hand(
      &report,
      &(HeartsHandReport){.score = 14, .expected = 12, .given_away = {55}, .expert_score = 3},
      &(HeartsResult){.scores = {14, 2, 10}});
  hearts_match_report_add_hand(
      &report, &(HeartsHandReport){.score = 26, .expected = 8, .given_away = {7, 12}},
      &(HeartsResult){.scores = {26, 0, 26, 26}});
  g_assert_cmpint(report.score, ==, 40);
  g_assert_cmpint(report.expert_score, ==, 3);
  g_assert_cmpint(report.given_away[POINTS], ==, 62);
  g_assert_cmpint(report.given_away[PERCENT], ==, 12);
  g_assert_cmpint(hearts_match_report_outcome(&report), ==, 400 - 260);
  g_assert_cmpint(hearts_match_report_chance(&report), ==, 140 - 20 - 62);
  g_assert_cmpint(hearts_match_report_luck(&report), ==, HEARTS_LUCK_AVERAGE);
  report.expected = 23;
  g_assert_cmpint(hearts_match_report_luck(&report), ==, HEARTS_LUCK_POOR);
}

/* 12% is a Blunder, and so is worse than 4.9 points. */
static void test_costliest(void) {
  HeartsMatchReport report = {HEARTS_STANDARD_SHAPE};
  const int costs[][2] = {{20, POINTS}, {49, POINTS}, {12, PERCENT},
                          {49, POINTS}, {7, POINTS},  {49, POINTS}};
  for (size_t i = 0; i < G_N_ELEMENTS(costs); i++)
    add_error(&report, i + 1, costs[i][0], costs[i][1], HEARTS_TOPIC_NONE);
  g_assert_cmpint(report.n_costliest, ==, 3);
  g_assert_cmpint(report.costliest[0].hand, ==, 3);
  g_assert_cmpint(report.costliest[1].hand, ==, 2);
  g_assert_cmpint(report.costliest[2].hand, ==, 4);
  g_assert_cmpint(hearts_match_report_recurring(&report), ==, HEARTS_TOPIC_NONE);
}

static void test_recurring(void) {
  HeartsMatchReport report = {HEARTS_STANDARD_SHAPE};
  for (int i = 0; i < 4; i++)
    add_error(&report, 1, 90, POINTS, HEARTS_TOPIC_STOP);
  for (int hand = 1; hand <= 2; hand++)
    add_error(&report, hand, 10, POINTS, HEARTS_TOPIC_LOW);
  g_assert_cmpint(hearts_match_report_recurring(&report), ==, HEARTS_TOPIC_NONE);
  add_error(&report, 2, 10, POINTS, HEARTS_TOPIC_LOW);
  g_assert_cmpint(hearts_match_report_recurring(&report), ==, HEARTS_TOPIC_LOW);
  add_error(&report, 3, 2, PERCENT, HEARTS_TOPIC_STOP);
  g_assert_cmpint(hearts_match_report_recurring(&report), ==, HEARTS_TOPIC_STOP);
}

static HeartsRecord *play_match(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  HeartsSetup setup = {test_rules(0)};
  setup.rules.target = 40;
  HeartsRecord *record = hearts_record_new(&setup, "id", "report");
  while (test_random_step(rand, record))
    continue;
  return record;
}

static HeartsReviewCache *new_cache(void) {
  HeartsReviewCache *cache = hearts_review_cache_new();
  hearts_review_cache_set_search(cache, &(HeartsSearch){.work = 1});
  return cache;
}

static int count_begun(HeartsReviewCache *cache, const HeartsRecord *record) {
  int count = 0;
  for (int i = 0; i < hearts_record_get_n_hands(record); i++)
    count += hearts_review_cache_find(cache, hearts_record_get_hand(record, i), HEARTS_SOUTH,
                                      hearts_lineup_of(HEARTS_LEVEL_EASY)) != NULL;
  return count;
}

static void test_one_hand_at_a_time(void) {
  g_autoptr(HeartsRecord) record = play_match();
  g_autoptr(HeartsReviewCache) cache = new_cache();
  g_autoptr(HeartsMatchReview) match = hearts_match_review_new_for_record(cache, record);
  int hands = hearts_record_get_n_hands(record);
  g_assert_cmpint(count_begun(cache, record), ==, 0);
  hearts_match_review_watch(match);
  hearts_match_review_unwatch(match);
  while (hearts_match_review_count_waiting(match) == hands)
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpint(count_begun(cache, record), ==, 1);

  hearts_match_review_watch(match);
  for (int waiting = 0; (waiting = hearts_match_review_count_waiting(match));) {
    g_assert_cmpint(count_begun(cache, record), ==, hands - waiting + 1);
    g_main_context_iteration(NULL, TRUE);
  }
  g_autoptr(HeartsMatchReview) again = hearts_match_review_new_for_record(cache, record);
  hearts_match_review_watch(again);
  g_assert_cmpint(hearts_match_review_count_waiting(again), ==, 0);
  g_assert_true(hearts_match_review_open(again, 2) == hearts_match_review_open(match, 2));
}

static void test_report_adds_up(void) {
  g_autoptr(HeartsRecord) record = play_match();
  g_autoptr(HeartsReviewCache) cache = new_cache();
  g_autoptr(HeartsMatchReview) match = hearts_match_review_new_for_record(cache, record);
  hearts_review_set_stopped(hearts_match_review_open(match, 2), TRUE);
  hearts_match_review_watch(match);
  while (hearts_match_review_count_waiting(match))
    g_main_context_iteration(NULL, TRUE);
  HeartsMatchReport report = hearts_match_review_get_report(match);
  int totals[HEARTS_MAX_SEATS], given_away = 0, errors = 0;
  HeartsHandReport hand;
  for (int number = 1; hearts_match_review_get_hand_report(match, number, &hand); number++) {
    given_away += hand.given_away[POINTS];
    for (HeartsGrade grade = HEARTS_GRADE_SLIP; grade < HEARTS_N_GRADES; grade++)
      errors += hand.counts[grade];
    g_assert_cmpfloat(
        hand.costliest_weight, <=,
        hearts_cost_weight(report.shape, report.costliest->cost, report.costliest->unit));
  }
  for (HeartsTopic topic = 0; topic < HEARTS_N_TOPICS; topic++)
    errors -= report.topics[topic].count;
  hearts_record_get_totals(record, totals);
  g_assert_cmpint(report.score, ==, totals[HEARTS_SOUTH]);
  g_assert_cmpint(report.given_away[POINTS], ==, given_away);
  g_assert_cmpint(report.n_costliest, ==, HEARTS_COSTLY_MOMENTS);
  g_assert_cmpint(errors, ==, 0);
}

static void test_cache_is_bounded(void) {
  HeartsLineup easy = hearts_lineup_of(HEARTS_LEVEL_EASY);
  g_autoptr(HeartsRecord) record = play_match();
  g_autoptr(HeartsReviewCache) cache = new_cache();
  HeartsRecordedHand hand = *hearts_record_get_hand(record, 0);
  for (hand.unchosen = 0; hand.unchosen <= HEARTS_REVIEWS_KEPT; hand.unchosen++)
    hearts_review_set_stopped(hearts_review_cache_get(cache, &hand, HEARTS_SOUTH, easy), TRUE);
  hand.unchosen = 0;
  g_assert_null(hearts_review_cache_find(cache, &hand, HEARTS_SOUTH, easy));
  hand.unchosen = 1;
  g_assert_nonnull(hearts_review_cache_find(cache, &hand, HEARTS_SOUTH, easy));
  easy.seats[HEARTS_EAST] = HEARTS_LEVEL_2;
  g_assert_null(hearts_review_cache_find(cache, &hand, HEARTS_SOUTH, easy));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/match-report/sums", test_sums);
  g_test_add_func("/match-report/costliest", test_costliest);
  g_test_add_func("/match-report/recurring", test_recurring);
  g_test_add_func("/match-report/cache-is-bounded", test_cache_is_bounded);
  g_test_add_func("/match-report/one-hand-at-a-time", test_one_hand_at_a_time);
  g_test_add_func("/match-report/report-adds-up", test_report_adds_up);
  return g_test_run();
}
