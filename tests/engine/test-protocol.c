#include "config.h"

#include "engine/bench-kernel.h"
#include "engine/bench.h"
#include "engine/protocol.h"

#include <string.h>

#define DEALT "3C,9C,KC,4D,9D,QD,3S,8S,JS,4H,8H,JH,AH"
#define PASSING "position seat=0 pass=left dealt=" DEALT
#define OPENED "position seat=0 pass=none dealt=" DEALT " opener=1"
#define TO_FOLLOW OPENED " plays=2C,4C,AC,KC,KD"

static char *serve_bytes(const char *requests, size_t length) {
  char *replies = NULL;
  size_t size = 0;
  FILE *input = fmemopen((char *)requests, length, "r");
  FILE *output = open_memstream(&replies, &size);
  g_assert_true(hearts_engine_serve(&(HeartsPlayer){HEARTS_LEVEL_NORMAL}, input, output));
  g_assert_cmpint(fclose(input), ==, 0);
  g_assert_cmpint(fclose(output), ==, 0);
  return replies;
}

static void assert_replies(const char *requests, const char *wanted) {
  g_autofree char *replies = serve_bytes(requests, strlen(requests));
  g_assert_cmpstr(replies, ==, wanted);
}

static void test_requests(void) {
  assert_replies("name\n", "= Harbor Hearts " HEARTS_VERSION " normal\n");
  assert_replies(TO_FOLLOW "\nlegal\ngo\n", "=\n= 4D,9D,QD\n= 9D\n");
  assert_replies(PASSING " gave=- got=- scores=0,-5,26,99\nlegal\n", "=\n= " DEALT "\n");
  assert_replies(PASSING " gave=3C,9C,KC got=2C,2D,2S opener=0\ngo\n", "=\n= 2C\n");
  assert_replies("winners 104,52,52,78\nrules classic\nwinners 104,52,52,78\n", "= 1,2\n=\n= -\n");
  assert_replies("rules harbor target=50\nwinners 50,-3,9,9\n", "=\n= 1\n");
  assert_replies(TO_FOLLOW "\nrules harbor\nlegal\n", "=\n=\n? no position is set\n");
  assert_replies(OPENED "\nlegal\ngo\n",
                 "=\n? it is the turn of seat 1\n? it is the turn of seat 1\n");
  assert_replies("quit\nname\n", "");
}

static void test_loose_spelling(void) {
  assert_replies("\n \t\r\n\tPOSITION  Opener=1\tSEAT=0 pass=NONE dealt=" DEALT
                 " plays=2c,10c,ac \r\nLegal",
                 "=\n= 3C,9C,KC\n");
}

static void test_score(void) {
  GString *requests = g_string_new(
      "rules harbor omnibus=yes moon=subtract\nposition seat=0 pass=none opener=0 dealt=");
  g_autofree char *clubs = hearts_cards_format(HEARTS_SUIT(HEARTS_CLUBS));
  g_string_append_printf(requests, "%s plays", clubs);
  for (int i = 0; i < HEARTS_N_CARDS; i++)
    g_string_append_printf(requests, "%c%s", i ? ',' : '=',
                           hearts_card_code(hearts_card(i % HEARTS_N_SUITS, i / HEARTS_N_SUITS)));
  g_string_append(requests, "\nscore\ntotals\ngo\n");
  g_autofree char *text = g_string_free(requests, FALSE);
  assert_replies(text,
                 "=\n=\n= -36,0,0,0\n? the position has no scores to add to\n? the hand is over\n");
}

#define EIGHT "4C,5C,6C,7C,8C,9C,TC,JC"

static void test_other_tables(void) {
  assert_replies("rules harbor players=6\nposition seat=5 pass=none opener=5 dealt=" EIGHT
                 "\nlegal\n"
                 "winners 100,9,9,9,9,8\nwinners 100,9,9,9\n"
                 "position seat=0 pass=left dealt=2C,5C,6C,7C,8C,9C,TC,JC\n",
                 "=\n=\n= 4C\n= 5\n? 6 totals are needed, with commas between\n"
                 "? dealt: 2♣ is left out when 6 play\n");
  assert_replies("rules three-handed\nposition seat=3\nposition pass=across\n",
                 "=\n? seat: “3” is not one of: 0, 1, 2\n"
                 "? pass: Passing across needs an even number of players\n");

  g_autoptr(GString) requests = g_string_new(
      "rules harbor exact-target=yes\n"
      "position seat=0 pass=none opener=0 scores=1,74,2,3 dealt=" EIGHT ",2C,3C,QC,KC,AC plays");
  for (int i = 0; i < HEARTS_N_CARDS; i++)
    g_string_append_printf(requests, "%c%s", i ? ',' : '=',
                           hearts_card_code(hearts_card(i % HEARTS_N_SUITS, i / HEARTS_N_SUITS)));
  g_string_append(requests, "\ntotals\n");
  assert_replies(requests->str, "=\n=\n= 1,50,28,29\n");
}

/* The request is refused with `cause` in the reason, and the rules and the position stay. */
static void assert_refused(const char *request, gssize length, const char *cause) {
  g_autoptr(GString) requests = g_string_new(TO_FOLLOW "\n");
  g_string_append_len(requests, request, length);
  g_string_append(requests, "\nlegal\nwinners 99,0,0,0\n");
  g_autofree char *replies = serve_bytes(requests->str, requests->len);
  g_auto(GStrv) lines = g_strsplit(replies, "\n", 3);
  g_assert_true(g_utf8_validate(replies, -1, NULL));
  if (!g_str_has_prefix(lines[1], "? ") || !strstr(lines[1], cause))
    g_error("“%s” does not refuse with “%s”", lines[1], cause);
  g_assert_cmpstr(lines[2], ==, "= 4D,9D,QD\n= -\n");
}

/* Q♠ lies in the trick, and South is last to it. */
#define OVER_THE_QUEEN OPENED " plays=2C,4C,5C,3C,2D,4D,AD,3D,TD,5D,QS"

static void assert_match(const char *requests, const char *pattern) {
  g_autofree char *replies = serve_bytes(requests, strlen(requests));
  if (!g_regex_match_simple(pattern, replies, 0, 0))
    g_error("“%s” does not match: %s", pattern, replies);
}

static void test_coach(void) {
  assert_match(OVER_THE_QUEEN "\nhint\n", "^=\n= best=9D why=After Q♦ you take Q♠ .*9♦.*\\.\n$");
  assert_match(
      OVER_THE_QUEEN "\ngrade qd\n",
      "= grade=blunder unit=points cost=\\d+\\.\\d figures=9D:-?\\d+\\.\\d;QD:\\d+\\.\\d why=.");
  assert_match(OVER_THE_QUEEN "\ngrade 9D\n", "= grade=best unit=points cost=0\\.0 ");
  assert_match(PASSING "\ngrade 3S,3C,4D\n", " figures=([^ ]*;)?3C,4D,3S:");
  assert_refused("grade 3C", -1, "follow");
  assert_refused("grade 4D,9D", -1, "card");
  assert_refused("grade -", -1, "card");
  assert_refused("grade", -1, "usage: grade CARDS");
  assert_replies(OPENED "\nhint\n", "=\n? it is the turn of seat 1\n");
  assert_match(PASSING "\ngrade 3S,3C\ngrade 3S,3C,2C\n", "^=\n\\? .*\n\\? .*\n$");
}

static void test_refusals(void) {
  static const char *const cases[][2] = {
      {"shuffle", "“shuffle” is not one of"},
      {"\xff\xfe", "is not one of"},
      {"go now", "usage: go"},
      {"quit now", "usage: quit"},
      {"rules", "usage: rules"},
      {"rules harbor target=50 moon", "KEY=VALUE"},
      {"rules harbor target=50 moon=full", "“full”"},
      {"winners 1,2,3", "4 totals"},
      {"winners 1,2,3,x", "“x” is not a whole number"},
      {"score", "5 of 52"},
      {"totals", "5 of 52"},
      {"rules harbor players=5 partners=yes", "four players"},
      {"rules three-handed passing=across", "even number"},
      {"position seat=0 pass=left", "dealt is missing"},
      {"position seat=0 pass=left dealt=2C", "dealt: "},
      {"position seat=0 pass=none dealt=" DEALT, "opener is missing"},
      {PASSING " seat=1", "seat is given twice"},
      {PASSING " trump=S", "“trump”"},
      {PASSING " scores=1,2,3,99999999999", "scores: "},
      {PASSING " plays=2C", "opener is missing"},
      {PASSING " opener=1", "gave is missing"},
      {PASSING " opener=4", "opener: "},
      {PASSING " gave=3C,9C got=2D,3D,5D opener=1", "gave: "},
      {PASSING " gave=3C,9C,KC got=2D,3D,4D opener=1", "4♦"},
      {OPENED " gave=3C,9C,KC", "pass=none"},
      {OPENED " plays=2C,ZZ", "“ZZ” is not a card"},
      {OPENED " plays=2C,4C,AC,4D", "card 4, 4D: You must follow clubs"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_refused(cases[i][0], -1, cases[i][1]);
  assert_refused("go\0on", 5, "NUL");
}

static void test_line_limit(void) {
  g_autofree char *longest = g_strdup_printf("%-4096s\r\n", "winners 100,0,1,2");
  assert_replies(longest, "= 1\n");
  for (int length = 4097; length < 4101; length++) {
    g_autofree char *line = g_strdup_printf("%-*s", length, "name");
    assert_refused(line, -1, "longer than 4096");
  }
  g_autofree char *huge = g_strnfill(100000, '\r');
  assert_refused(huge, -1, "longer than 4096");
}

/* A change here is a change in how a level plays: make it on purpose, and measure it again. */
static void test_fingerprints(void) {
  static const guint64 wanted[] = {0x9ef154650eed07d9, 0x1e02a6a7ad602dcc, 0x541aa852e2f46ed7};
  static const HeartsLevel levels[] = {HEARTS_LEVEL_EASY, HEARTS_LEVEL_NORMAL, HEARTS_LEVEL_HARD};
  for (size_t i = 0; i < G_N_ELEMENTS(wanted); i++)
    g_assert_cmphex(hearts_bench_choices(&(HeartsPlayer){levels[i]}).fingerprint, ==, wanted[i]);
}

/* The search has its own, in tests/ai/expert/test-search.c. */
static void test_expert_fingerprints(void) {
  HeartsPlayer player = {HEARTS_LEVEL_EXPERT, .no_search = TRUE};
  g_assert_cmphex(hearts_bench_choices(&player).fingerprint, ==, 0x3ddfdc4834cf6838);
  for (int i = 0; hearts_kernel_get(i); i++)
    g_assert_cmphex(hearts_bench_kernel(hearts_kernel_get(i), 1).fingerprint, ==,
                    0x30c3c54ec887a164);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/protocol/requests", test_requests);
  g_test_add_func("/protocol/loose-spelling", test_loose_spelling);
  g_test_add_func("/protocol/score", test_score);
  g_test_add_func("/protocol/coach", test_coach);
  g_test_add_func("/protocol/refusals", test_refusals);
  g_test_add_func("/protocol/line-limit", test_line_limit);
  g_test_add_func("/protocol/fingerprints", test_fingerprints);
  g_test_add_func("/protocol/expert-fingerprints", test_expert_fingerprints);
  g_test_add_func("/protocol/other-tables", test_other_tables);
  return g_test_run();
}
