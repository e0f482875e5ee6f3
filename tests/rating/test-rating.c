/* The rating, from made-up hands whose level is known and from hands that the levels play. */
#include "rating/calibrate/trial.h"
#include "rating/opponents.h"
#include "rules/options.h"

#include <math.h>

enum {
  CHOICES = 8,
  STAKE = 2000 /* large, so that rounding the loss to a whole number matters little */
};

static const HeartsSearch quick_search = {.work = 1};

static HeartsScaleStep step_of(HeartsLevel level) {
  return hearts_scale_shipped()->levels[level];
}

static void add_hands(GPtrArray *hands, int count, HeartsRatedHand hand) {
  for (int i = 0; i < count; i++) {
    hand.deal = hands->len;
    g_assert_true(hearts_rated_hands_add(hands, &hand));
  }
}

static HeartsRatedHand typical_hand(HeartsLevel level) {
  return (HeartsRatedHand){0, CHOICES, lround(STAKE * step_of(level).share), STAKE};
}

static HeartsRating rating_after(int count, HeartsRatedHand hand) {
  g_autoptr(GPtrArray) hands = hearts_rated_hands_new();
  add_hands(hands, count, hand);
  return hearts_rating_of(hands);
}

static void test_each_level_is_found(void) {
  for (HeartsLevel level = 0; level < HEARTS_N_LEVELS; level++) {
    g_assert_true(!level || step_of(level).share < step_of(level - 1).share);
    g_assert_cmpint(rating_after(30, typical_hand(level)).estimate.level, ==,
                    10 * hearts_level_number(level));
  }
  g_assert_cmpint(rating_after(30, (HeartsRatedHand){0, CHOICES, 0, STAKE}).estimate.level, ==, 90);
  g_assert_cmpint(rating_after(30, (HeartsRatedHand){0, CHOICES, 9999, 1}).estimate.level, ==, 10);
  g_assert_cmpint(rating_after(30, (HeartsRatedHand){0, CHOICES}).estimate.low, ==, 10);
}

static void test_needs_choices(void) {
  HeartsRating few = rating_after(4, typical_hand(HEARTS_LEVEL_5));
  g_assert_false(few.known);
  g_assert_cmpint(few.choices, ==, 4 * CHOICES);
  g_assert_cmpint(rating_after(100, (HeartsRatedHand){0}).hands, ==, 0);

  HeartsRating first = rating_after(5, typical_hand(HEARTS_LEVEL_5));
  HeartsRating later = rating_after(50, typical_hand(HEARTS_LEVEL_5));
  g_assert_true(first.known);
  g_assert_cmpint(first.trend, ==, HEARTS_TREND_UNKNOWN);
  g_assert_cmpint(first.n_points, ==, 1);
  g_assert_cmpint(later.estimate.high - later.estimate.low, <,
                  first.estimate.high - first.estimate.low);
}

static double draw_normal(GRand *rand) {
  double radius = sqrt(-2 * log(1 - g_rand_double(rand)));
  return radius * cos(2 * G_PI * g_rand_double(rand));
}

/* Hands that scatter as the scale says. The range holds 9 times in 10, and chance is seldom a
 * trend.
 */
static void test_chance(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  int covered = 0, trends = 0, n_trials = 400;
  for (int trial = 0; trial < n_trials; trial++) {
    g_autoptr(GPtrArray) hands = hearts_rated_hands_new();
    HeartsLevel level = HEARTS_LEVEL_3 + trial % 5;
    for (int i = 0; i < 30; i++) {
      HeartsRatedHand hand = typical_hand(level);
      hand.loss += lround(step_of(level).spread * sqrt(STAKE) * draw_normal(rand));
      add_hands(hands, 1, hand);
    }
    HeartsRating rating = hearts_rating_of(hands);
    int truth = 10 * hearts_level_number(level);
    covered += rating.estimate.low <= truth && truth <= rating.estimate.high;
    trends += rating.trend != HEARTS_TREND_STEADY;
  }
  g_assert_cmpfloat_with_epsilon((double)covered / n_trials, 0.9, 0.05);
  g_assert_cmpfloat((double)trends / n_trials, <, 0.09);
}

static HeartsRating rating_after_change(HeartsLevel before, HeartsLevel now) {
  g_autoptr(GPtrArray) hands = hearts_rated_hands_new();
  add_hands(hands, 200, typical_hand(before));
  add_hands(hands, HEARTS_RATING_CHOICES / CHOICES, typical_hand(now));
  return hearts_rating_of(hands);
}

static void test_trend(void) {
  HeartsRating up = rating_after_change(HEARTS_LEVEL_2, HEARTS_LEVEL_HARD);
  g_assert_cmpint(up.estimate.level, ==, 60);
  g_assert_cmpint(up.trend, ==, HEARTS_TREND_RISING);
  g_assert_cmpint(up.trend_change, ==, 40);
  g_assert_cmpint(up.trend_hands, ==, 60);
  g_assert_cmpint(up.n_points, ==, HEARTS_RATING_MAX_POINTS);
  g_assert_cmpint(up.points[0].hand, ==, 5);
  g_assert_cmpint(up.points[0].level, ==, 20);
  g_assert_cmpint(up.points[up.n_points - 1].hand, ==, 260);
  g_assert_cmpint(up.points[up.n_points - 1].level, ==, 60);
  g_assert_cmpint(rating_after_change(HEARTS_LEVEL_8, HEARTS_LEVEL_3).trend, ==,
                  HEARTS_TREND_FALLING);
  g_assert_cmpint(rating_after_change(HEARTS_LEVEL_3, HEARTS_LEVEL_3).trend, ==,
                  HEARTS_TREND_STEADY);
}

static void test_weakness(void) {
  g_autoptr(GPtrArray) hands = hearts_rated_hands_new();
  HeartsRatedHand old = typical_hand(HEARTS_LEVEL_3), recent = old;
  g_assert_cmpint(rating_after(10, old).weakness, ==, HEARTS_TOPIC_NONE);
  old.errors[HEARTS_TOPIC_STOP] = 500;
  recent.errors[HEARTS_TOPIC_NONE] = 50;
  recent.errors[HEARTS_TOPIC_LOW] = 20;
  recent.errors[HEARTS_TOPIC_DANGER] = 30;
  add_hands(hands, 100, old);
  add_hands(hands, 60, recent);
  HeartsRating rating = hearts_rating_of(hands);
  g_assert_cmpint(rating.weakness, ==, HEARTS_TOPIC_DANGER);
  g_assert_cmpint(rating.weakness_percent, ==, 30);
}

/* These figures are stored, so they must keep their meaning. */
static void test_pinned_measure(void) {
  static const char *const columns[] = {"",       "void", "danger", "weapon", "low",  "clean",
                                        "costly", "stop", "passed", "shoot",  "score"};
  for (HeartsTopic topic = 0; topic < HEARTS_N_TOPICS; topic++)
    g_assert_cmpstr(hearts_topic_code(topic), ==, columns[topic]);
  HeartsRatedHand hand = {0};
  hearts_rated_hand_add(&hand, &(HeartsRatedChoice){FALSE, 3, 2, {0, 2, 130}, HEARTS_TOPIC_LOW});
  hearts_rated_hand_add(&hand, &(HeartsRatedChoice){FALSE, 2, 0, {0, 32}});
  hearts_rated_hand_add(&hand, &(HeartsRatedChoice){TRUE, 2, 1, {0, 2}});
  g_assert_cmpint(hand.choices, ==, 3);
  g_assert_cmpint(hand.loss, ==, 100 + 0 + 20);
  g_assert_cmpint(hand.stake, ==, 40 + 40 + 60);
  g_assert_cmpint(hand.errors[HEARTS_TOPIC_LOW], ==, 130);
  g_assert_cmpint(hand.errors[HEARTS_TOPIC_NONE], ==, 0);
}

static HeartsRatedHand judge(const HeartsTrial *trial) {
  HeartsTrialHand judged = hearts_trial_judge(trial, &quick_search);
  HeartsRatedHand hand = {0};
  for (int i = 0; i < judged.n_choices; i++)
    hearts_rated_hand_add(&hand, &judged.choices[i]);
  return hand;
}

static int rate_level(HeartsLevel level) {
  g_auto(HeartsTrial) trial = {level};
  HeartsRatedHand sum = {0};
  for (int i = 0; i < 6; i++) {
    hearts_trial_play(&trial);
    HeartsRatedHand hand = judge(&trial);
    hearts_rated_hand_sum(&sum, &hand);
  }
  return hearts_estimate_of(hearts_scale_shipped(), &sum).level;
}

static void test_tells_players_apart(void) {
  g_assert_cmpint(rate_level(HEARTS_LEVEL_EASY), <, 45);
  g_assert_cmpint(rate_level(HEARTS_LEVEL_8), >, 55);
}

static HeartsReview *review_of(const HeartsRecordedHand *hand) {
  HeartsReview *review =
      hearts_review_new(hand, HEARTS_SOUTH, hearts_lineup_of(HEARTS_LEVEL_EASY), &quick_search);
  while (hearts_review_get_report(review, HEARTS_SOUTH).progress < 1)
    g_main_context_iteration(NULL, TRUE);
  return review;
}

/* The game rates a hand just as the calibration does, less each turn that was assisted. */
static void test_assisted_turns(void) {
  g_auto(HeartsTrial) trial = {HEARTS_LEVEL_EASY};
  hearts_trial_play(&trial);
  HeartsRecordedHand played = *hearts_record_get_hand(trial.match, 0);
  g_autoptr(HeartsReview) review = review_of(&played);
  HeartsRatedHand whole = hearts_rated_hand_of(review, 0), expected = judge(&trial), parts = {0};
  expected.deal = parts.deal = hearts_key_abridge(&played.key);
  g_assert_cmpint(whole.loss, >, 0);
  g_assert_cmpint(memcmp(whole.errors, expected.errors, sizeof whole.errors), ==, 0);
  g_assert_true(whole.deal == expected.deal && whole.choices == expected.choices &&
                whole.loss == expected.loss && whole.stake == expected.stake);

  for (int turn = 0; turn <= HEARTS_STANDARD_SHAPE->hand_size; turn++) {
    HeartsRatedHand one = hearts_rated_hand_of(review, ~(1U << turn));
    g_assert_cmpint(one.choices, <=, turn < HEARTS_STANDARD_SHAPE->hand_size);
    g_assert_cmpint(one.choices, >=, turn == 0);
    hearts_rated_hand_sum(&parts, &one);
  }
  g_assert_true(parts.choices == whole.choices && parts.loss == whole.loss);
  g_assert_cmpint(hearts_rated_hand_of(review, HEARTS_TURNS_UNKNOWN).choices, ==, 0);

  played.unchosen = HEARTS_STANDARD_SHAPE->n_cards;
  g_autoptr(HeartsReview) finished = review_of(&played);
  g_assert_cmpint(hearts_rated_hand_of(finished, 0).choices, ==, 1);
}

static HeartsRules rules_of(const char *options) {
  HeartsRules rules = hearts_rules_default();
  g_assert_true(hearts_rules_parse(&rules, options, NULL));
  return rules;
}

static void test_rated_tables(void) {
  static const char *const others[] = {"players=3", "players=6", "partners=yes", "points=spot",
                                       "points=black-maria"};
  HeartsRules rules = rules_of("omnibus=yes,target=50");
  g_assert_true(hearts_rules_are_rated(&rules));
  for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
    rules = rules_of(others[i]);
    g_assert_false(hearts_rules_are_rated(&rules));
  }
}

static void test_opponents(void) {
  static const struct {
    int rating;
    const char *table, *levels;
  } cases[] = {
      {0, "players=4", "normal"},  {10, "players=4", "easy"},     {21, "players=4", "2"},
      {23, "players=4", "2,2,3"},  {77, "players=4", "7,8,8"},    {89, "players=4", "expert"},
      {90, "players=6", "expert"}, {25, "players=3", "2,3"},      {74, "players=6", "7,7,7,8,8"},
      {24, "partners=yes", "2"},   {29, "partners=yes", "2,2,3"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    HeartsRules rules = rules_of(cases[i].table);
    HeartsRating rating = {.known = cases[i].rating > 0, .estimate.level = cases[i].rating};
    const HeartsShape *shape = hearts_rules_shape(&rules);
    g_autofree char *levels = hearts_lineup_format(hearts_opponents_for(&rating, shape), shape);
    g_assert_cmpstr(levels, ==, cases[i].levels);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rating/each-level-is-found", test_each_level_is_found);
  g_test_add_func("/rating/needs-choices", test_needs_choices);
  g_test_add_func("/rating/chance", test_chance);
  g_test_add_func("/rating/trend", test_trend);
  g_test_add_func("/rating/weakness", test_weakness);
  g_test_add_func("/rating/pinned-measure", test_pinned_measure);
  g_test_add_func("/rating/tells-players-apart", test_tells_players_apart);
  g_test_add_func("/rating/assisted-turns", test_assisted_turns);
  g_test_add_func("/rating/rated-tables", test_rated_tables);
  g_test_add_func("/rating/opponents", test_opponents);
  return g_test_run();
}
