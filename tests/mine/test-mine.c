#include "mine/judge.h"
#include "mine/miner.h"
#include "mine/print.h"

enum {
  LEAST_PUZZLES = 300,
  LEAST_IN_THEME = 20,
  LEAST_AT_DIFFICULTY = 50,
  N_SAMPLED = 10,
  N_CONFIRMED = 2,
};

static void test_balance(void) {
  g_autoptr(GPtrArray) puzzles = hearts_puzzles_load_shipped();
  int in_theme[HEARTS_N_THEMES] = {0}, at_difficulty[HEARTS_N_DIFFICULTIES] = {0};
  g_assert_cmpuint(puzzles->len, >=, LEAST_PUZZLES);
  for (guint i = 0; i < puzzles->len; i++) {
    const HeartsPuzzle *puzzle = puzzles->pdata[i];
    in_theme[puzzle->theme]++;
    at_difficulty[puzzle->difficulty]++;
  }
  for (int theme = 0; theme < HEARTS_N_THEMES; theme++) {
    g_assert_cmpint(in_theme[theme], >=, LEAST_IN_THEME);
  }
  for (int difficulty = 0; difficulty < HEARTS_N_DIFFICULTIES; difficulty++)
    g_assert_cmpint(at_difficulty[difficulty], >=, LEAST_AT_DIFFICULTY);
}

static void assert_legal(const HeartsPuzzle *puzzle) {
  g_autoptr(GError) error = NULL;
  HeartsHand hand;
  hearts_puzzle_get_position(puzzle, &hand, &error);
  g_assert_no_error(error);
  const HeartsView *view = &hand.views[HEARTS_SOUTH];
  HeartsCards legal = hearts_view_legal(view);
  g_assert_cmpint(hearts_rules_preset(&view->stakes.rules), ==, HEARTS_PRESET_HARBOR);
  g_assert_cmphex(puzzle->answer & legal, ==, puzzle->answer);
  g_assert_cmphex(puzzle->answer, !=, legal);
  /* The network's candidates say which cards come to the same. */
  g_assert_cmphex(hearts_judge_guess(view).answer, ==, puzzle->answer);
  const HeartsIdea *idea = hearts_idea_find(puzzle->idea);
  g_assert_cmpint(idea->theme, ==, puzzle->theme);
  g_assert_true(idea->fits(view, puzzle->answer));
}

static void test_legal(void) {
  g_autoptr(GPtrArray) puzzles = hearts_puzzles_load_shipped();
  g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < puzzles->len; i++) {
    const HeartsPuzzle *puzzle = puzzles->pdata[i];
    g_autofree char *id = hearts_puzzle_id_for(puzzle->position);
    g_assert_cmpstr(puzzle->id, ==, id);
    g_assert_true(g_hash_table_add(ids, puzzle->id));
    assert_legal(puzzle);
  }
}

static void test_sample(void) {
  g_autoptr(GPtrArray) puzzles = hearts_puzzles_load_shipped();
  g_autoptr(GPtrArray) drawn =
      hearts_print_draw(puzzles, "sample", g_test_thorough() ? (int)puzzles->len : N_SAMPLED);
  g_assert_cmpuint(drawn->len, >=, N_SAMPLED);
  for (guint i = 0; i < drawn->len; i++) {
    HeartsTrial last = i < N_CONFIRMED ? HEARTS_TRIAL_CONFIRM : HEARTS_TRIAL_COACH;
    g_assert_cmpstr(hearts_judge_check(drawn->pdata[i], last), ==, NULL);
  }
}

/* The last puzzles of a hand are the quickest to search. */
static HeartsPuzzle latest_puzzle(GPtrArray *puzzles) {
  const HeartsPuzzle *latest = puzzles->pdata[0];
  for (guint i = 1; i < puzzles->len; i++) {
    const HeartsPuzzle *puzzle = puzzles->pdata[i];
    if (strlen(puzzle->position) > strlen(latest->position))
      latest = puzzle;
  }
  return *latest;
}

static void test_check_finds_changes(void) {
  g_autoptr(GPtrArray) puzzles = hearts_puzzles_load_shipped();
  HeartsPuzzle sound = latest_puzzle(puzzles), changed = sound;
  changed.answer <<= 1;
  g_assert_cmpstr(hearts_judge_check(&changed, HEARTS_TRIAL_COACH), ==, "the answer has changed");
  changed = sound;
  changed.theme = (sound.theme + 1) % HEARTS_N_THEMES;
  g_assert_cmpstr(hearts_judge_check(&changed, HEARTS_TRIAL_COACH), ==, "the idea has changed");
  changed = sound;
  changed.difficulty = (sound.difficulty + 1) % HEARTS_N_DIFFICULTIES;
  g_assert_cmpstr(hearts_judge_check(&changed, HEARTS_TRIAL_COACH), ==,
                  "the difficulty has changed");
}

static HeartsMiner *parse(const char *text, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  return hearts_miner_parse(bytes, error);
}

static void test_resume(void) {
  g_autoptr(HeartsMiner) miner = hearts_miner_new("1");
  hearts_miner_step(miner);
  g_autofree char *text = hearts_miner_format(miner);
  g_autoptr(HeartsMiner) resumed = parse(text, NULL);
  g_assert_cmpint(resumed->n_matches, ==, 1);
  guint before = resumed->puzzles->len;
  g_assert_cmpuint(before, ==, miner->puzzles->len);
  while (resumed->puzzles->len == before) {
    hearts_miner_step(miner);
    hearts_miner_step(resumed);
  }
  g_autofree char *unbroken = hearts_miner_format(miner), *broken = hearts_miner_format(resumed);
  g_assert_cmpstr(broken, ==, unbroken);
}

static void add_copy(HeartsMiner *miner, HeartsPuzzle puzzle) {
  puzzle.id = g_strdup(puzzle.id);
  puzzle.idea = g_strdup(puzzle.idea);
  puzzle.position = g_strdup(puzzle.position);
  g_ptr_array_add(miner->puzzles, g_memdup2(&puzzle, sizeof puzzle));
}

static void test_update(void) {
  g_autoptr(GPtrArray) puzzles = hearts_puzzles_load_shipped();
  g_autoptr(HeartsMiner) miner = hearts_miner_new("1");
  HeartsPuzzle sound = latest_puzzle(puzzles), misgraded = sound, wrong = sound;
  misgraded.difficulty = (sound.difficulty + 1) % HEARTS_N_DIFFICULTIES;
  wrong.answer <<= 1;
  add_copy(miner, wrong);
  add_copy(miner, misgraded);
  hearts_miner_update(miner, HEARTS_TRIAL_COACH);
  g_assert_cmpuint(miner->puzzles->len, ==, 1);
  const HeartsPuzzle *kept = miner->puzzles->pdata[0];
  g_assert_cmphex(kept->answer, ==, sound.answer);
  g_assert_cmpint(kept->difficulty, ==, sound.difficulty);
}

static void test_refusals(void) {
  const char *const texts[] = {"", "puzzles\n",
                               "# harbor-hearts-mine --seed 1 --matches 2\nab\tvoid\tgentle\n"};
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(parse(texts[i], &error));
    g_assert_nonnull(error);
  }
}

static void test_print(void) {
  g_autoptr(GPtrArray) puzzles = hearts_puzzles_load_shipped();
  HeartsPuzzle puzzle = latest_puzzle(puzzles);
  g_autofree char *question = hearts_print_question(&puzzle, NULL);
  g_autofree char *answer = hearts_print_answer(&puzzle, NULL);
  g_assert_nonnull(strstr(question, "Trick 1: "));
  g_assert_null(strstr(question, puzzle.idea));
  g_assert_nonnull(strstr(answer, "+ Yes, "));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/mine/balance", test_balance);
  g_test_add_func("/mine/legal", test_legal);
  g_test_add_func("/mine/sample", test_sample);
  g_test_add_func("/mine/check-finds-changes", test_check_finds_changes);
  g_test_add_func("/mine/resume", test_resume);
  g_test_add_func("/mine/update", test_update);
  g_test_add_func("/mine/refusals", test_refusals);
  g_test_add_func("/mine/print", test_print);
  return g_test_run();
}
