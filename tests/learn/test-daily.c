#include "learn/daily.h"
#include "store/file.h"
#include "store/support.h"
#include "support/random-play.h"

#define DAY hearts_day_parse("2026-12-26")

static HeartsProgress *open_progress(void) {
  g_autofree char *folder = hearts_store_folder();
  return hearts_progress_new(folder);
}

static void test_known_answers(void) {
  const struct {
    const char *date, *pass, *south;
  } days[] = {
      {"2026-12-26", "across", "3C,6C,7C,JC,7D,JD,QD,6S,9S,JS,3H,5H,7H"},
      {"2027-01-01", "across", "2C,7C,8C,TC,JC,QC,2D,9D,5S,2H,6H,9H,AH"},
      {"2028-02-29", "left", "5C,6D,8D,9D,TD,6S,TS,KS,4H,5H,9H,KH,AH"},
      {"2028-03-01", "right", "8C,TC,JC,AC,2D,3D,8D,QD,AD,6S,7S,8S,9S"},
      {"2028-03-02", "across", "5C,JC,QC,7D,JD,KD,3S,4S,5S,6S,JS,7H,TH"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(days); i++) {
    g_autoptr(HeartsRecord) record = hearts_daily_deal(hearts_day_parse(days[i].date));
    const HeartsView *view = &hearts_record_get_current(record)->views[HEARTS_SOUTH];
    HeartsRules rules = view->stakes.rules;
    rules.passing = HEARTS_PASS_CYCLE;
    g_assert_cmphex(view->dealt, ==, test_cards(days[i].south));
    g_assert_cmpstr(hearts_direction_code(view->stakes.direction), ==, days[i].pass);
    g_assert_cmpint(hearts_rules_preset(&rules), ==, HEARTS_PRESET_HARBOR);
    g_assert_true(hearts_lineup_equal(hearts_record_get_setup(record)->lineup,
                                      hearts_lineup_of(HEARTS_LEVEL_HARD)));
    g_assert_false(view->stakes.in_match);
  }
}

/* These two zones are 26 hours apart, so they never have the same date. */
static void test_local_date(void) {
  g_setenv("TZ", "EAST-14", TRUE);
  HeartsDay east = hearts_day_today();
  g_setenv("TZ", "WEST+12", TRUE);
  g_assert_cmpuint(hearts_day_today(), <, east);
  g_unsetenv("TZ");
}

/* Makes up to `count` random moves, and notes each. */
static void play(HeartsProgress *progress, HeartsRecord *record, GRand *rand, int count) {
  for (int i = 0; i < count && test_random_step(rand, record); i++)
    hearts_daily_note(progress, DAY, hearts_record_get_current(record));
}

static void test_resume(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(HeartsProgress) progress = open_progress();
  g_autoptr(HeartsRecord) record = hearts_daily_resume(progress, DAY);
  g_assert_cmpint(hearts_daily_get_result(progress, DAY).state, ==, HEARTS_DAILY_NEW);
  play(progress, record, rand, 25);
  g_assert_true(hearts_progress_flush(progress));

  g_autoptr(HeartsProgress) reopened = open_progress();
  g_autoptr(HeartsRecord) resumed = hearts_daily_resume(reopened, DAY);
  const HeartsView *left = hearts_record_get_current(record)->views;
  const HeartsView *found = hearts_record_get_current(resumed)->views;
  g_assert_cmpint(hearts_daily_get_result(reopened, DAY).state, ==, HEARTS_DAILY_BEGUN);
  g_assert_cmpint(hearts_daily_get_result(reopened, DAY + 1).state, ==, HEARTS_DAILY_NEW);
  g_assert_cmphex(found->held, ==, left->held);
  g_assert_cmpmem(found->plays, sizeof found->plays, left->plays, sizeof left->plays);
}

static int play_through(HeartsProgress *progress, GRand *rand) {
  g_autoptr(HeartsRecord) record = hearts_daily_deal(DAY);
  play(progress, record, rand, G_MAXINT);
  return hearts_result_of(hearts_record_get_current(record)->views).scores[HEARTS_SOUTH];
}

static void test_first_counts(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  g_autoptr(HeartsProgress) progress = open_progress();
  int first = play_through(progress, rand);
  g_assert_false(hearts_daily_get_result(progress, DAY).has_expert);
  hearts_daily_note_expert(progress, DAY, (HeartsDailyScore){.moon = TRUE});
  while (play_through(progress, rand) == first)
    continue;
  HeartsDailyResult result = hearts_daily_get_result(progress, DAY);
  g_assert_cmpint(result.state, ==, HEARTS_DAILY_DONE);
  g_assert_cmpint(result.own.points, ==, first);
  g_assert_true(result.has_expert && result.expert.moon);
}

static void test_bad_records(void) {
  g_autoptr(HeartsProgress) progress = open_progress();
  const char *const records[] = {"", "4", "- nonsense"};
  for (size_t i = 0; i < G_N_ELEMENTS(records); i++) {
    hearts_progress_set(progress, "daily", "2026-12-26", records[i]);
    g_autoptr(HeartsRecord) record = hearts_daily_resume(progress, DAY);
    g_assert_cmpint(hearts_daily_get_result(progress, DAY).state, !=, HEARTS_DAILY_DONE);
    g_assert_cmphex(hearts_record_get_current(record)->views->gave, ==, 0);
  }
}

static void test_bound(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  g_autoptr(HeartsProgress) progress = open_progress();
  for (HeartsDay day = DAY; day <= DAY + HEARTS_DAILY_KEPT; day++) {
    g_autoptr(HeartsRecord) record = hearts_daily_deal(day);
    while (hearts_hand_phase(hearts_record_get_current(record)) == HEARTS_PHASE_PASSING)
      test_random_step(rand, record);
    hearts_daily_note(progress, day, hearts_record_get_current(record));
  }
  g_assert_cmpint(hearts_daily_get_result(progress, DAY).state, ==, HEARTS_DAILY_NEW);
  g_assert_cmpint(hearts_daily_get_result(progress, DAY + 1).state, ==, HEARTS_DAILY_BEGUN);
}

static void test_result_line(void) {
  HeartsDailyResult result = {HEARTS_DAILY_DONE, {.moon = TRUE}, TRUE, {1}};
  g_autofree char *line = hearts_daily_result_line(DAY, &result);
  g_assert_cmpstr(line, ==, "Harbor Hearts daily deal 2026-12-26 · Me: the moon · Expert: 1 point");
}

int main(int argc, char **argv) {
  test_store_init(&argc, &argv);
  test_store_add("/daily/known-answers", test_known_answers);
  test_store_add("/daily/local-date", test_local_date);
  test_store_add("/daily/resume", test_resume);
  test_store_add("/daily/first-counts", test_first_counts);
  test_store_add("/daily/bad-records", test_bad_records);
  test_store_add("/daily/bound", test_bound);
  test_store_add("/daily/result-line", test_result_line);
  return test_store_run();
}
