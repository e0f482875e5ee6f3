/* The tool that measures the rating's scale. */
#include "rating/calibrate/fit.h"
#include "rating/calibrate/trial-log.h"

#include <math.h>

enum {
  N_ROUNDS = 3,
  STAKE = 400
};

/* Level 1 loses 90%, and each level 10% less. Hands are 20 over and under that by turns. */
static void fill(HeartsRatedHand *hands) {
  for (int i = 0; i < N_ROUNDS * HEARTS_ROUND_HANDS; i++) {
    int level = hearts_trial_level(i / HEARTS_TRIAL_HANDS);
    hands[i] = (HeartsRatedHand){0, 8, (9 - level) * STAKE / 10 + (i % 2 ? 20 : -20), STAKE};
  }
}

static void test_fit(void) {
  HeartsRatedHand hands[N_ROUNDS * HEARTS_ROUND_HANDS];
  gboolean in_order = FALSE;
  fill(hands);
  HeartsScale scale = hearts_fit_scale(hands, N_ROUNDS, -1, &in_order);
  g_assert_true(in_order);
  g_assert_cmpfloat_with_epsilon(scale.levels[HEARTS_LEVEL_NORMAL].share, 0.6, 1e-9);
  g_assert_cmpfloat_with_epsilon(scale.levels[HEARTS_LEVEL_NORMAL].spread, 20 / sqrt(STAKE), 1e-9);

  /* In the first round Easy plays as level 7 does. Its own hands must not bend the scale. */
  memcpy(hands, &hands[HEARTS_LEVEL_7 * (size_t)HEARTS_TRIAL_HANDS],
         HEARTS_TRIAL_HANDS * sizeof *hands);
  g_assert_cmpint(hearts_fit_estimate(hands, N_ROUNDS, 0).level, ==, 70);
  g_assert_cmpint(hearts_fit_estimate(hands, N_ROUNDS, 1).level, ==, 20);
  scale = hearts_fit_scale(hands, N_ROUNDS, -1, &in_order);
  g_assert_false(in_order);
  g_assert_cmpfloat_with_epsilon(scale.levels[HEARTS_LEVEL_EASY].share, 0.8, 1e-9);
}

static GArray *parse(const char *text, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  return hearts_trial_log_parse(bytes, error);
}

static void test_log(void) {
  static const char *const faults[][2] = {
      {"trials\t", "trials\t0"}, {"\n1\t", "\n2\t"}, {"0,4,2,", "0,4,3,"},
      {"0,4,2,", "0,11,2,"},     {",52", ",x"},      {"0,4,2,0,14,52", "0"}};
  const HeartsTrialHand hand = {2,
                                {{TRUE, 1, 0, {0}}, {FALSE, 3, 2, {0, 14, 52}, HEARTS_TOPIC_LOW}}};
  g_autoptr(GArray) hands = g_array_new(FALSE, FALSE, sizeof hand);
  g_array_append_vals(g_array_append_vals(hands, &hand, 1), &hand, 1);
  g_autofree char *text = hearts_trial_log_format(hands);
  g_assert_true(g_str_has_suffix(text, "\n1\t1,0,0,0\t0,4,2,0,14,52\n"));
  g_autoptr(GArray) again = parse(text, NULL);
  g_assert_cmpmem(again->data, again->len * sizeof hand, hands->data, 2 * sizeof hand);
  for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
    g_autoptr(GString) edited = g_string_new(text);
    g_autoptr(GError) error = NULL;
    g_assert_cmpuint(g_string_replace(edited, faults[i][0], faults[i][1], 1), ==, 1);
    g_assert_null(parse(edited->str, &error));
    g_assert_error(error, HEARTS_STORE_ERROR, HEARTS_STORE_ERROR_DAMAGED);
  }
}

static guint64 latest_deal(const HeartsTrial *trial) {
  int count = hearts_record_get_n_hands(trial->match);
  return hearts_key_abridge(&hearts_record_get_hand(trial->match, count - 1)->key);
}

/* A trial can be played again to resume it, and shares no deal with the next round's. */
static void test_trials(void) {
  g_auto(HeartsTrial) one = {0};
  g_auto(HeartsTrial) same = {0};
  g_auto(HeartsTrial) other = {HEARTS_N_LEVELS};
  g_autoptr(GPtrArray) deals = hearts_rated_hands_new();
  for (int i = 0; i < HEARTS_TRIAL_HANDS; i++) {
    hearts_trial_play(&one);
    hearts_trial_play(&same);
    hearts_trial_play(&other);
    const HeartsView *view = hearts_record_get_current(one.match)->views;
    g_assert_cmpmem(view->plays, sizeof view->plays,
                    hearts_record_get_current(same.match)->views->plays, sizeof view->plays);
    g_assert_true(hearts_rated_hands_add(deals, &(HeartsRatedHand){latest_deal(&one)}));
    g_assert_true(hearts_rated_hands_add(deals, &(HeartsRatedHand){latest_deal(&other)}));
  }
  g_assert_cmpint(one.n_matches, >, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/calibrate/fit", test_fit);
  g_test_add_func("/calibrate/log", test_log);
  g_test_add_func("/calibrate/trials", test_trials);
  return g_test_run();
}
