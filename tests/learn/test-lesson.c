/* Reading a lesson's file, and running its exercise. */
#include "learn/attempt.h"
#include "learn/cost.h"
#include "learn/lesson.h"
#include "support/random-play.h"

enum {
  N_TABLES = 24
};

#define HEAD "<lesson emblem='QS' topics='low,clean'><title>T</title><summary>S</summary>\n"
/* South plays last to 6S, QS, 8S, and holds 4S, 5S and KS. */
#define POSITION                                                                                   \
  "<position>pass=none deal=8C,9C,3D,4D,3S,4S,5S,KS,2H,3H,4H,KH,AH/"                               \
  "2C,3C,JC,QC,AC,7D,8D,QD,KD,AD,6S,JS,7H/5C,TC,KC,2D,5D,6D,TD,JD,7S,QS,5H,6H,8H/"                 \
  "4C,6C,7C,9D,2S,8S,9S,TS,AS,9H,TH,JH,QH plays=2C,KC,7C,8C 6D,9D,3D,AD 7D,2D,AS,4D "              \
  "3C,5C,6C,9C 3S,JS,7S,TS 6S,QS,8S</position>"
#define EXERCISE(steps) HEAD "<exercise>" POSITION steps "</exercise></lesson>"
#define SOUND                                                                                      \
  EXERCISE("<tell>Look\r\n   at {north}.</tell><ask point='KS,QS,AC'>Well?</ask>"                  \
           "<right cards='4S' then='5D'>Good.</right><right cards='5S' then='5D'/>"                \
           "<wrong>No.</wrong>")

static const char *const names[] = {"You", "W", "<b>{east}", "E"};

static HeartsLesson *parse(const char *text, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  return hearts_lesson_parse("sample", bytes, error);
}

static void test_refusals(void) {
  static const char *const cases[][2] = {
      {"", "sample.lesson: "},
      {"<course/>", "<course> does not belong here"},
      {"<lesson/>", "emblem"},
      {"<lesson emblem='QS,KS,AS,AH'/>", "line 1"},
      {HEAD "</lesson>", "A lesson needs"},
      {HEAD "<title>U</title></lesson>", "comes twice"},
      {HEAD "<exercise>", "line 2"},
      {HEAD "stray</lesson>", "Text does not belong"},
      {HEAD "<exercise><tell>A</tell></exercise></lesson>", "must begin with its <position>"},
      {HEAD "<exercise><position>pass=up deal=-</position>", "pass: "},
      {EXERCISE(""), "needs a <position> and a step"},
      {EXERCISE("<tell/>"), "The text is missing"},
      {EXERCISE("<tell>{south}</tell>"), "placeholders"},
      {EXERCISE("<tell point='1S'>A</tell>"), "1S"},
      {EXERCISE("<tell>A <b>B</b></tell>"), "<b> does not belong here"},
      {EXERCISE("<play seat='0'>4S</play>"), "no attribute “seat”"},
      {EXERCISE("<play>AH</play>"), "AH by seat 0"},
      {EXERCISE("<tell>A</tell><right/>"), "must follow an <ask>"},
      {EXERCISE("<play>4S</play><ask>A</ask><right/>"), "not the turn of South"},
      {EXERCISE("<ask>A</ask><right cards='4S,5S'/>"), "after KS: There is no reply"},
      {EXERCISE("<ask>A</ask><wrong>B</wrong>"), "no right answer"},
      {EXERCISE("<ask>A</ask><right cards='4S'>B</right><wrong/>"), "The text is missing"},
      {EXERCISE("<ask>A</ask><right/><play>5D</play>"), "after KS: 5D by seat 0"},
      {EXERCISE("<tell>A</tell>") "<lesson emblem='QS'/>", "one lesson"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(parse(cases[i][0], &error));
    if (!strstr(error->message, cases[i][1]))
      g_test_fail_printf("“%s” lacks “%s”", error->message, cases[i][1]);
  }
}

static void assert_says(const HeartsAttempt *attempt, HeartsAttemptStage stage, const char *text) {
  g_autofree char *said = hearts_attempt_get_text(attempt, names);
  g_assert_cmpint(hearts_attempt_get_stage(attempt), ==, stage);
  g_assert_cmpstr(said, ==, text);
}

/* An attempt at the question of SOUND, saved with a byte order mark. It outlives its lesson. */
static HeartsAttempt *reach_question(void) {
  g_autoptr(GError) error = NULL;
  g_autoptr(HeartsLesson) lesson = parse("\xef\xbb\xbf" SOUND, &error);
  g_assert_no_error(error);
  g_assert_cmpstrv(lesson->topics, ((const char *[]){"low", "clean", NULL}));
  HeartsAttempt *attempt = hearts_attempt_new(lesson->exercises->pdata[0]);
  assert_says(attempt, HEARTS_ATTEMPT_TELLING, "Look at <b>{east}.");
  hearts_attempt_continue(attempt);
  assert_says(attempt, HEARTS_ATTEMPT_ASKING, "Well?");
  return attempt;
}

static void test_right(void) {
  g_autoptr(HeartsAttempt) attempt = reach_question();
  g_assert_cmpuint(hearts_attempt_get_pointed(attempt), ==, test_cards("QS,KS"));
  g_assert_cmpuint(hearts_attempt_get_answer(attempt), ==, test_cards("4S,5S"));
  g_assert_true(hearts_attempt_choose(attempt, test_cards("5S"), NULL));
  assert_says(attempt, HEARTS_ATTEMPT_PLAYING, "");
  HeartsAction action = hearts_attempt_play(attempt);
  g_assert_cmpint(action.seat, ==, HEARTS_NORTH);
  g_assert_cmpuint(action.cards, ==, test_cards("5D"));
  assert_says(attempt, HEARTS_ATTEMPT_DONE, "Good.");
  g_assert_true(hearts_attempt_is_praising(attempt));
  g_assert_cmpint(hearts_attempt_get_n_wrong(attempt), ==, 0);
}

static void test_illegal(void) {
  g_autoptr(HeartsAttempt) attempt = reach_question();
  g_autoptr(GError) error = NULL;
  g_assert_false(hearts_attempt_choose(attempt, test_cards("AH"), &error));
  g_assert_nonnull(strstr(error->message, "follow spades"));
  assert_says(attempt, HEARTS_ATTEMPT_ASKING, "Well?");
  g_assert_cmpint(hearts_attempt_get_n_wrong(attempt), ==, 0);
}

static void test_wrong(void) {
  g_autoptr(HeartsAttempt) attempt = reach_question();
  g_assert_true(hearts_attempt_choose(attempt, test_cards("KS"), NULL));
  g_autoptr(HeartsAttempt) hasty = hearts_attempt_copy(attempt);
  hearts_attempt_continue(hasty);
  assert_says(hasty, HEARTS_ATTEMPT_ASKING, "Well?");

  while (hearts_attempt_get_stage(attempt) == HEARTS_ATTEMPT_PLAYING)
    hearts_attempt_play(attempt);
  g_autofree char *text = hearts_attempt_get_text(attempt, names);
  g_assert_true(g_regex_match_simple("^You take (1[3-9]|2[0-5]) points\\. No\\.$", text, 0, 0));
  hearts_attempt_continue(attempt);
  g_assert_cmpuint(hearts_attempt_get_answer(attempt), ==, test_cards("4S,5S"));
  g_assert_cmpint(hearts_attempt_get_n_wrong(attempt), ==, 1);
}

/* Compares South's first and last choice. Returns whether a cost was found. */
static gboolean check_cost(const HeartsHand *hand) {
  g_autoptr(GArray) choices = hearts_exercise_list_choices(hand);
  HeartsCards wrong = g_array_index(choices, HeartsCards, choices->len - 1);
  HeartsSequence then;
  gboolean found = hearts_cost_find(hand, wrong, g_array_index(choices, HeartsCards, 0), &then);
  HeartsHand after = *hand;
  HeartsAction action = hearts_action_for(&hand->views[HEARTS_SOUTH], wrong);
  g_assert_true(hearts_hand_act(&after, &action, NULL));
  g_assert_true(hearts_sequence_play(&then, &after, NULL));
  g_assert_cmpint(hearts_tricks_position(hearts_hand_tricks(&after)), ==, 0);
  g_assert_true(choices->len > 1 || !found);
  return found;
}

static void test_cost_at_every_table(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  int n_found = 0;
  for (int i = 0; i < N_TABLES; i++) {
    HeartsRules rules = test_random_rules(rand);
    HeartsHand hand = test_random_hand(rand, &rules);
    for (int left = i % 4 * 8; left > 0 || hearts_hand_waiting(&hand) != HEARTS_SEAT(HEARTS_SOUTH);
         left--) {
      HeartsAction action = test_random_action(rand, &hand);
      g_assert_true(hearts_hand_act(&hand, &action, NULL));
    }
    n_found += check_cost(&hand);
  }
  g_assert_cmpint(n_found, >, N_TABLES / 4);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/lesson/refusals", test_refusals);
  g_test_add_func("/attempt/right", test_right);
  g_test_add_func("/attempt/illegal", test_illegal);
  g_test_add_func("/attempt/wrong", test_wrong);
  g_test_add_func("/cost/every-table", test_cost_at_every_table);
  return g_test_run();
}
