/* Replays every branch of every lesson, and checks each answer against the coach. */
#include "config.h"

#include "coach/topic.h"
#include "coach/verdict.h"
#include "learn/attempt.h"
#include "learn/cost.h"
#include "learn/course.h"

enum {
  MAX_CHARACTERS = 150, /* what the panel holds in a narrow window */
  MIN_EXERCISES = 3,
  /* A wrong choice costs at least a point or 2% of the match, and a right card less. */
  BORDER_TENTHS = 10,
  BORDER_PERCENT = 2,
  /* The first lesson must take under five minutes. */
  MAX_FIRST_SECONDS = 300,
  WORDS_PER_MINUTE = 180,
  SECONDS_PER_CARD = 1,
  SECONDS_PER_ANSWER = 2,
};

static const char *const names[] = {"You", "Marguerite", "Bartholomew", "Evangeline"};

typedef struct {
  const HeartsLesson *lesson;
  guint number;       /* of the exercise, from 1 */
  GHashTable *asked;  /* the questions that have been met */
  GHashTable *judged; /* the texts of those that the coach has seen */
  int n_wrong, n_ends;
} Walk;

static gboolean is_first(const Walk *walk) {
  return g_str_equal(walk->lesson->id, HEARTS_FIRST_LESSON);
}

static const HeartsView *get_view(const HeartsAttempt *attempt) {
  return &hearts_attempt_get_hand(attempt)->views[HEARTS_SOUTH];
}

static void fail(const Walk *walk, HeartsCards choice, const char *fault, int figure) {
  g_autofree char *cards = hearts_cards_format(choice);
  g_test_message("%s, exercise %u, %s: %s (%d)", walk->lesson->id, walk->number, cards, fault,
                 figure);
  g_test_fail();
}

static void check_text(const Walk *walk, const HeartsAttempt *attempt) {
  g_autofree char *text = hearts_attempt_get_text(attempt, names);
  int length = g_utf8_strlen(text, -1);
  if (!length || length > MAX_CHARACTERS || strchr(text, '{'))
    fail(walk, 0, text, length);
}

static void play_due_cards(HeartsAttempt *attempt) {
  while (hearts_attempt_get_stage(attempt) == HEARTS_ATTEMPT_PLAYING)
    hearts_attempt_play(attempt);
}

static void check_wrong(Walk *walk, const HeartsAttempt *asking, HeartsAttempt *attempt,
                        HeartsCards choice) {
  play_due_cards(attempt);
  g_assert_cmpint(hearts_attempt_get_stage(attempt), ==, HEARTS_ATTEMPT_WRONG);
  g_autofree char *cost = hearts_cost_describe(hearts_attempt_get_hand(asking),
                                               hearts_attempt_get_hand(attempt), names);
  if (!cost)
    fail(walk, choice, "it shows no cost", 0);
  check_text(walk, attempt);
  hearts_attempt_continue(attempt);
  g_assert_cmpint(hearts_attempt_get_stage(attempt), ==, HEARTS_ATTEMPT_ASKING);
  g_assert_cmpuint(get_view(attempt)->held, ==, get_view(asking)->held);
  g_assert_cmpint(get_view(attempt)->tricks.count, ==, get_view(asking)->tricks.count);
  walk->n_wrong++;
}

static gboolean is_right(const HeartsAttempt *asking, HeartsCards choice) {
  g_autoptr(HeartsAttempt) attempt = hearts_attempt_copy(asking);
  g_assert_true(hearts_attempt_choose(attempt, choice, NULL));
  return !hearts_attempt_is_astray(attempt);
}

/* Passes shade into each other, so a right one need only be better than a Mistake. The first lesson
 * lets a beginner get by with anything that it has not pointed at. */
static gboolean is_good_enough(const Walk *walk, const HeartsAttempt *asking,
                               const HeartsVerdict *verdict, int border) {
  if (is_first(walk) && (verdict->cards & ~hearts_attempt_get_pointed(asking)))
    return TRUE;
  if (get_view(asking)->phase == HEARTS_PHASE_PASSING)
    return verdict->grade < HEARTS_GRADE_MISTAKE;
  return verdict->cost < border;
}

static void judge(const Walk *walk, const HeartsAttempt *asking, const HeartsAnalysis *analysis,
                  HeartsCards choice) {
  HeartsVerdict verdict = hearts_verdict_of(analysis, choice);
  int border = analysis->unit == HEARTS_UNIT_POINTS ? BORDER_TENTHS : BORDER_PERCENT;
  gboolean right = is_right(asking, choice);
  if (!right && verdict.cost < border)
    fail(walk, choice, "it is called wrong, but costs little", verdict.cost);
  if (right && !is_good_enough(walk, asking, &verdict, border))
    fail(walk, choice, "it is called right, but costs much", verdict.cost);
}

static void judge_plays(const Walk *walk, const HeartsAttempt *asking) {
  HeartsAnalysis analysis = hearts_analysis_find(&HEARTS_COACH_SEARCH, get_view(asking), 0);
  HEARTS_FOR_EACH_CARD (card, hearts_view_legal(get_view(asking)))
    judge(walk, asking, &analysis, HEARTS_CARD(card));
}

static void judge_pass(const Walk *walk, const HeartsAttempt *asking, HeartsCards pass) {
  HeartsAnalysis analysis = hearts_analysis_find(&HEARTS_COACH_SEARCH, get_view(asking), pass);
  for (int i = 0; i < analysis.n_options; i++)
    judge(walk, asking, &analysis, analysis.options[i].cards);
}

/* An analysis lists the best passes, and one more. */
static void judge_passes(const Walk *walk, const HeartsAttempt *asking, const GArray *passes) {
  judge_pass(walk, asking, hearts_attempt_get_answer(asking));
  for (guint i = 0; i < passes->len && g_test_thorough(); i++)
    judge_pass(walk, asking, g_array_index(passes, HeartsCards, i));
}

static void walk_on(Walk *walk, HeartsAttempt *attempt);

static void walk_question(Walk *walk, const HeartsAttempt *asking) {
  g_autoptr(GArray) choices = hearts_exercise_list_choices(hearts_attempt_get_hand(asking));
  const HeartsView *view = get_view(asking);
  if (g_hash_table_add(walk->judged, hearts_attempt_get_text(asking, names))) {
    if (view->phase == HEARTS_PHASE_PASSING)
      judge_passes(walk, asking, choices);
    else
      judge_plays(walk, asking);
  }
  for (guint i = 0; i < choices->len; i++) {
    HeartsCards choice = g_array_index(choices, HeartsCards, i);
    g_autoptr(HeartsAttempt) attempt = hearts_attempt_copy(asking);
    g_assert_true(hearts_attempt_choose(attempt, choice, NULL));
    if (hearts_attempt_is_astray(attempt))
      check_wrong(walk, asking, attempt, choice);
    else
      walk_on(walk, attempt);
  }
}

static gboolean is_new_question(Walk *walk, const HeartsView *view) {
  return g_hash_table_add(walk->asked, g_strdup_printf("%" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT,
                                                       view->held, view->tricks.played));
}

static void walk_on(Walk *walk, HeartsAttempt *attempt) {
  play_due_cards(attempt);
  check_text(walk, attempt);
  HeartsAttemptStage stage = hearts_attempt_get_stage(attempt);
  if (stage == HEARTS_ATTEMPT_TELLING) {
    hearts_attempt_continue(attempt);
    walk_on(walk, attempt);
  } else if (stage == HEARTS_ATTEMPT_DONE) {
    walk->n_ends++;
  } else if (is_new_question(walk, get_view(attempt))) {
    walk_question(walk, attempt);
  }
}

static void test_lesson(gconstpointer data) {
  const HeartsLesson *lesson = data;
  for (guint i = 0; i < lesson->exercises->len; i++) {
    g_autoptr(GHashTable) asked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) judged = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(HeartsAttempt) attempt = hearts_attempt_new(lesson->exercises->pdata[i]);
    Walk walk = {lesson, i + 1, asked, judged};
    walk_on(&walk, attempt);
    g_assert_cmpint(walk.n_ends, >, 0);
    g_assert_cmpint(walk.n_wrong, >, 0);
  }
}

static void test_contents(void) {
  for (HeartsTopic topic = HEARTS_TOPIC_NONE + 1; topic < HEARTS_N_TOPICS; topic++)
    g_assert_nonnull(hearts_course_find_topic(hearts_topic_code(topic)));
  g_assert_cmpstr(hearts_course_get_lesson(0)->id, ==, HEARTS_FIRST_LESSON);
  for (int i = 1; i < hearts_course_get_n_lessons(); i++)
    g_assert_cmpuint(hearts_course_get_lesson(i)->exercises->len, >=, MIN_EXERCISES);
  g_auto(GStrv) files = g_resources_enumerate_children(HEARTS_RESOURCES "/lessons", 0, NULL);
  g_assert_cmpint(g_strv_length(files), ==, hearts_course_get_n_lessons() + 1);
}

typedef struct {
  int words, cards, answers;
} Length;

static void take_right_step(HeartsAttempt *attempt, Length *length) {
  HeartsAttemptStage stage = hearts_attempt_get_stage(attempt);
  HeartsCards answer = hearts_attempt_get_answer(attempt);
  if (answer && get_view(attempt)->phase == HEARTS_PHASE_PLAYING)
    answer = HEARTS_CARD(hearts_cards_highest(answer));
  if (stage == HEARTS_ATTEMPT_PLAYING)
    hearts_attempt_play(attempt);
  else if (stage == HEARTS_ATTEMPT_ASKING)
    g_assert_true(hearts_attempt_choose(attempt, answer, NULL));
  else if (stage == HEARTS_ATTEMPT_TELLING)
    hearts_attempt_continue(attempt);
  length->cards += stage == HEARTS_ATTEMPT_PLAYING || stage == HEARTS_ATTEMPT_ASKING;
  length->answers += stage != HEARTS_ATTEMPT_PLAYING;
}

static void add_length(gpointer exercise, gpointer data) {
  Length *length = data;
  g_autoptr(HeartsAttempt) attempt = hearts_attempt_new(exercise);
  for (gboolean done = FALSE; !done; take_right_step(attempt, length)) {
    g_autofree char *text = hearts_attempt_get_text(attempt, names);
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    length->words += g_strv_length(words);
    done = hearts_attempt_get_stage(attempt) == HEARTS_ATTEMPT_DONE;
  }
}

static void test_first_is_short(void) {
  Length length = {0};
  g_ptr_array_foreach(hearts_course_find(HEARTS_FIRST_LESSON)->exercises, add_length, &length);
  int seconds = length.words * 60 / WORDS_PER_MINUTE + length.cards * SECONDS_PER_CARD +
                length.answers * SECONDS_PER_ANSWER;
  g_test_message("%d words, %d cards, %d answers: %d s", length.words, length.cards, length.answers,
                 seconds);
  g_assert_cmpint(seconds, <, MAX_FIRST_SECONDS);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/course/contents", test_contents);
  g_test_add_func("/course/first-is-short", test_first_is_short);
  for (int i = 0; i < hearts_course_get_n_lessons(); i++) {
    const HeartsLesson *lesson = hearts_course_get_lesson(i);
    g_autofree char *path = g_strconcat("/course/lesson/", lesson->id, NULL);
    g_test_add_data_func(path, lesson, test_lesson);
  }
  return g_test_run();
}
