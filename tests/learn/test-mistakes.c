#include "learn/mistakes.h"
#include "store/file.h"
#include "store/support.h"
#include "support/random-play.h"

enum {
  TODAY = 739976
};

typedef struct {
  HeartsHand before;
  HeartsAction action;
} Choice;

static HeartsProgress *open_progress(void) {
  g_autofree char *folder = hearts_store_folder();
  return hearts_progress_new(folder);
}

/* A random choice after `n_actions` others. */
static Choice random_choice(GRand *rand, HeartsPreset preset, int n_actions) {
  HeartsSetup setup = {hearts_rules_for_preset(preset)};
  g_autofree char *seed = g_strdup_printf("%u", g_rand_int(rand));
  g_autoptr(HeartsRecord) record = hearts_record_new(&setup, seed, seed);
  for (int i = 0; i <= n_actions; i++)
    g_assert_true(test_random_step(rand, record));
  const HeartsHand *hand = hearts_record_get_current(record);
  return (Choice){*hand, test_random_action(rand, hand)};
}

/* Returns the id of the mistake that was added last. */
static char *add(HeartsProgress *progress, const Choice *choice) {
  hearts_mistakes_add(progress, &choice->before, choice->action.seat, choice->action.cards, TODAY);
  g_auto(GStrv) ids = hearts_progress_list(progress, "mistakes");
  return g_strdup(ids[g_strv_length(ids) - 1]);
}

static int count_due(HeartsProgress *progress, HeartsDay day) {
  g_auto(GStrv) ids = hearts_mistakes_list_due(progress, day);
  g_assert_cmpint(hearts_mistakes_count(progress, day).n_due, ==, g_strv_length(ids));
  return (int)g_strv_length(ids);
}

static void test_intervals(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(HeartsProgress) progress = open_progress();
  Choice choice = random_choice(rand, HEARTS_PRESET_HARBOR, 20);
  g_autofree char *id = add(progress, &choice);
  const struct {
    gboolean right;
    int days;
  } answers[] = {{TRUE, 3}, {FALSE, 1}, {TRUE, 3}, {TRUE, 7}};
  HeartsDay day = TODAY;
  for (size_t i = 0; i < G_N_ELEMENTS(answers); i++) {
    g_assert_cmpint(count_due(progress, day), ==, 1);
    g_assert_cmpint(hearts_mistakes_note(progress, id, answers[i].right, day), ==, answers[i].days);
    day += answers[i].days;
    g_assert_cmpint(count_due(progress, day - 1), ==, 0);
    g_assert_cmpuint(hearts_mistakes_count(progress, day - 1).next, ==, day);
  }
  g_assert_cmpint(hearts_mistakes_note(progress, id, TRUE, day), ==, 0);
  g_free(add(progress, &choice));
  g_assert_cmpint(hearts_mistakes_count(progress, day).n_unsolved, ==, 0);
}

static void assert_same_view(const HeartsView *posed, const HeartsView *view) {
  const HeartsShape *shape = hearts_view_shape(view);
  g_assert_true(hearts_view_shape(posed) == shape);
  g_assert_cmphex(posed->held, ==, view->held);
  g_assert_cmphex(posed->gave, ==, view->gave);
  g_assert_cmphex(posed->tricks.trick, ==, view->tricks.trick);
  HEARTS_FOR_EACH_SEAT (seat, shape) {
    HeartsSeat from = hearts_seat_after(shape, seat, view->seat);
    g_assert_cmpint(posed->stakes.totals[seat], ==, view->stakes.totals[from]);
    g_assert_cmphex(posed->tricks.taken[seat], ==, view->tricks.taken[from]);
    g_assert_cmphex(posed->possible[seat], ==, view->possible[from]);
  }
}

/* Passes and plays, from any seat, in the first two hands of a match. */
static void test_any_table(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  g_autoptr(HeartsProgress) progress = open_progress();
  const int moments[] = {0, 2, 30, 75};
  for (HeartsPreset preset = 0; preset < HEARTS_PRESET_CUSTOM; preset++) {
    for (size_t i = 0; i < G_N_ELEMENTS(moments); i++) {
      Choice choice = random_choice(rand, preset, moments[i]);
      g_autofree char *id = add(progress, &choice);
      HeartsMistake mistake;
      g_assert_true(hearts_mistakes_get(progress, id, &mistake));
      g_assert_cmphex(mistake.error, ==, choice.action.cards);
      g_assert_cmphex(hearts_hand_waiting(&mistake.position), ==, HEARTS_SEAT(HEARTS_SOUTH));
      assert_same_view(mistake.position.views, &choice.before.views[choice.action.seat]);
    }
  }
}

static void test_bound(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  g_autoptr(HeartsProgress) progress = open_progress();
  g_autoptr(GPtrArray) ids = g_ptr_array_new_with_free_func(g_free);
  for (int i = 0; i < HEARTS_MISTAKES_KEPT + 2; i++) {
    Choice choice = random_choice(rand, HEARTS_PRESET_HARBOR, 6);
    g_ptr_array_add(ids, add(progress, &choice));
    if (i == 0)
      hearts_mistakes_note(progress, ids->pdata[i], TRUE, TODAY);
    if (i == 5)
      hearts_mistakes_retire(progress, ids->pdata[i]);
  }
  g_auto(GStrv) kept = hearts_progress_list(progress, "mistakes");
  g_assert_cmpuint(g_strv_length(kept), ==, HEARTS_MISTAKES_KEPT);
  for (guint i = 0; i < ids->len; i++)
    g_assert_cmpint(g_strv_contains((const char *const *)kept, ids->pdata[i]), ==,
                    i != 1 && i != 5);
}

static void test_bad_records(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);
  g_autoptr(HeartsProgress) progress = open_progress();
  Choice choice = random_choice(rand, HEARTS_PRESET_HARBOR, 20);
  g_autofree char *id = add(progress, &choice);
  g_autofree char *sound = hearts_progress_get(progress, "mistakes", id);
  const char *const bad_words[] = {"2026-02-30", "3", "2C", "deal=QS"};
  for (size_t i = 0; i < G_N_ELEMENTS(bad_words); i++) {
    g_auto(GStrv) words = g_strsplit(sound, " ", G_N_ELEMENTS(bad_words));
    g_free(words[i]);
    words[i] = g_strdup(bad_words[i]);
    g_autofree char *record = g_strjoinv(" ", words);
    hearts_progress_set(progress, "mistakes", id, record);
    g_assert_cmpint(count_due(progress, TODAY), ==, 0);
  }
}

int main(int argc, char **argv) {
  test_store_init(&argc, &argv);
  test_store_add("/mistakes/intervals", test_intervals);
  test_store_add("/mistakes/any-table", test_any_table);
  test_store_add("/mistakes/bound", test_bound);
  test_store_add("/mistakes/bad-records", test_bad_records);
  return test_store_run();
}
