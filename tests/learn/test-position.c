#include "learn/position.h"
#include "rules/history.h"
#include "support/random-play.h"

enum {
  N_TABLES = 20
};

#define SOUTH "2C,3C,4C,5C,6C,7C,8C,9C,TC,JC,QC,KC,AC"
#define OTHERS                                                                                     \
  "/2D,3D,4D,5D,6D,7D,8D,9D,TD,JD,QD,KD,AD/2S,3S,4S,5S,6S,7S,8S,9S,TS,JS,QS,KS,AS"                 \
  "/2H,3H,4H,5H,6H,7H,8H,9H,TH,JH,QH,KH,AH"
#define DEAL "deal=" SOUTH OTHERS

static void assert_comes_back(const HeartsHand *hand) {
  g_autofree char *text = hearts_position_format(hand);
  g_autoptr(GError) error = NULL;
  HeartsHand read;
  hearts_position_parse(text, &read, &error);
  g_assert_no_error(error);
  g_assert_cmpmem(&read.views[0].stakes, sizeof(HeartsStakes), &hand->views[0].stakes,
                  sizeof(HeartsStakes));
  HeartsAction want[HEARTS_MAX_ACTIONS], got[HEARTS_MAX_ACTIONS];
  int n_wanted = hearts_history_list(hand, want), n_got = hearts_history_list(&read, got);
  g_assert_cmpmem(got, n_got * sizeof *got, want, n_wanted * sizeof *want);
  HEARTS_FOR_EACH_SEAT (seat, hearts_hand_shape(hand))
    g_assert_cmpuint(read.views[seat].held, ==, hand->views[seat].held);
}

static void test_every_table(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int i = 0; i < N_TABLES; i++) {
    HeartsRules rules = test_random_rules(rand);
    HeartsHand hand = test_random_hand(rand, &rules);
    assert_comes_back(&hand);
    while (hearts_hand_waiting(&hand)) {
      HeartsAction action = test_random_action(rand, &hand);
      g_assert_true(hearts_hand_act(&hand, &action, NULL));
      assert_comes_back(&hand);
    }
  }
}

static void test_loose_text(void) {
  HeartsHand hand;
  g_assert_true(hearts_position_parse("\r\n Plays=2c,2D,2S,2H\n\t3C TOTALS=58,-5,90,0 deal=" SOUTH
                                      " \n" OTHERS " pass=None ",
                                      &hand, NULL));
  g_autofree char *text = hearts_position_format(&hand);
  g_assert_cmpstr(text, ==, "pass=none totals=58,-5,90,0 " DEAL " plays=2C,2D,2S,2H,3C");
}

static void test_refusals(void) {
  static const char *const cases[][2] = {
      {"", "needs pass= and deal="},
      {"pass=none", "needs pass= and deal="},
      {"seat=0 pass=none " DEAL, "seat"},
      {"pass=none pass=left " DEAL, "pass is given twice"},
      {"pass=up " DEAL, "pass: "},
      {"rules=players=3 pass=across " DEAL, "pass: "},
      {"rules=colour=red pass=none " DEAL, "rules: "},
      {"pass=none totals=1,2,3 " DEAL, "totals: There must be 4 parts"},
      {"pass=none totals=1,2,3,x " DEAL, "totals: A total must be a whole number"},
      {"pass=none deal=" SOUTH, "deal: There must be 4 parts"},
      {"pass=none deal=2C" OTHERS, "deal: "},
      {"pass=none deal=" SOUTH "/" SOUTH "/-/-", "deal: 2C is dealt twice"},
      {"pass=left passes=2D,3D,4D/-/-/- " DEAL, "passes: "},
      {"pass=left plays=2C " DEAL, "plays: 2C"},
      {"pass=none plays=2C,2S " DEAL, "plays: 2S by seat 1"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    HeartsHand hand;
    g_assert_false(hearts_position_parse(cases[i][0], &hand, &error));
    if (!strstr(error->message, cases[i][1]))
      g_test_fail_printf("“%s” lacks “%s”", error->message, cases[i][1]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/position/every-table", test_every_table);
  g_test_add_func("/position/loose-text", test_loose_text);
  g_test_add_func("/position/refusals", test_refusals);
  return g_test_run();
}
