/* What each level does in positions made to show one habit. South is always to act. */
#include "ai/positions.h"

enum {
  EASY = 1 << HEARTS_LEVEL_EASY,
  NORMAL = 1 << HEARTS_LEVEL_NORMAL,
  HARD = 1 << HEARTS_LEVEL_HARD,
  ALL = EASY | NORMAL | HARD,
};

typedef struct {
  const char *name;
  guint64 levels; /* a set of the bits above */
  const char *options;
  const char *dealt;
  HeartsSeat opener; /* HEARTS_NO_SEAT for a pass */
  const char *plays;
  const char *wanted; /* a play is one of these; a pass includes them all */
} Case;

#define MIXED "3C,9C,KC,4D,9D,QD,3S,8S,JS,4H,8H,JH,AH"
#define WITH_QUEEN "3C,9C,KC,4D,5S,7S,QS,KS,2H,4H,8H,JH,AH"
#define WITH_JACK "3C,9C,KC,4D,9D,JD,3S,4S,8S,2H,4H,8H,JH"
#define WITH_ACE "3C,9C,KC,4D,9D,AD,3S,4S,8S,2H,4H,8H,JH"
/* West takes Q♠ and two hearts, then leads a heart that only South can beat. */
#define WEST_RUNS "2C,4C,5C,3C,2D,4D,AD,3D,AS,2S,QS,3S,AC,2H,3H,9C,KH,5H,6H"
/* West wins 11 tricks and Q♠, and leads K♥. Under it, South's A♥ might never win a trick. */
#define WEST_NEARLY_HOME                                                                           \
  "2C,AC,3C,4C,KC,6C,7C,5C,QC,9C,TC,8C,AD,3D,4D,2D,KD,6D,7D,5D,QD,9D,TD,8D,AS,3S,4S,2S,KS,6S,7S,"  \
  "5S,QS,9S,6H,8S,QH,5H,7H,2H,JH,8H,TH,3H,KH,9H,JC"

static const Case cases[] = {
    {"ducks-the-queen", ALL, "", MIXED, HEARTS_WEST, "2C,AC,5C,KC,2D,3D,QD,AD,8C,6C,QS", "3C"},
    {"drops-the-queen-under-the-ace", ALL, "", WITH_QUEEN, HEARTS_WEST, "2C,4C,AC,KC,AS", "QS"},
    {"sheds-the-queen", ALL, "", WITH_QUEEN, HEARTS_WEST, "2C,4C,AC,KC,2D,4D,KD,3D,5D,6D,TD", "QS"},
    {"spares-its-own-queen", ALL, "", WITH_QUEEN, HEARTS_WEST, "2C,AC,4C,KC,2S,9S", "5S,7S,KS"},
    {"saves-small-cards", NORMAL, "", MIXED, HEARTS_WEST, "2C,AC,4C,KC,2D,KD", "QD"},
    {"saves-a-stopper-from-a-high-lead", NORMAL, "", MIXED, HEARTS_WEST, "2C,4C,AC,KC,KD", "9D"},
    {"wastes-small-cards", EASY, "", MIXED, HEARTS_WEST, "2C,4C,AC,KC,KD", "4D"},
    {"unloads-on-the-first-trick", NORMAL, "", MIXED, HEARTS_WEST, "2C,4C,5C", "KC"},
    {"clings-to-high-cards", EASY, "", MIXED, HEARTS_WEST, "2C,4C,5C", "3C"},
    {"flushes-the-queen", NORMAL, "", MIXED, HEARTS_WEST, "2C,4C,5C,KC", "3S,8S,JS"},
    {"leads-its-lowest", EASY, "", MIXED, HEARTS_WEST, "2C,4C,5C,KC", "3C"},
    {"keeps-off-spades-with-the-queen", NORMAL | HARD, "", WITH_QUEEN, HEARTS_WEST, "2C,4C,5C,KC",
     "3C,9C,4D"},
    {"stays-below-the-queen", NORMAL | HARD, "", "3C,9C,KC,4D,9D,QD,3S,8S,AS,4H,8H,JH,QH",
     HEARTS_WEST, "2C,4C,AC,KC,2S", "3S,8S"},
    {"stops-a-moon", NORMAL, "", MIXED, HEARTS_WEST, WEST_RUNS, "AH"},
    {"stops-a-moon-at-the-last", NORMAL | HARD, "", "2C,5C,8C,2D,5D,8D,2S,5S,8S,2H,3H,4H,AH",
     HEARTS_SOUTH, WEST_NEARLY_HOME, "AH"},
    {"takes-a-heart-from-the-only-scorer", NORMAL, "", MIXED, HEARTS_WEST,
     "2C,4C,5C,3C,2D,4D,AD,3D,AC,2H,6C,9C,TH,5H,6H", "AH"},
    {"keeps-a-stopper-and-its-guard", NORMAL, "", "3C,9D,KD,2S,3S,4S,5S,6S,2H,3H,4H,5H,6H",
     HEARTS_WEST, "2C,4C,5C,3C,7S,2S,AS,QS,AC,6C,7C", "2S,3S,4S,5S,6S,2H,3H,4H,5H,6H"},
    {"gives-a-heart-to-another-player", NORMAL, "", "3C,KD,AD,2S,3S,4S,5S,6S,2H,3H,4H,5H,6H",
     HEARTS_WEST, "2C,4C,5C,3C,7S,2S,AS,QS,6C,AC,7C", "2H,3H,4H,5H,6H"},
    {"drops-a-high-card-when-no-moon-is-open", NORMAL, "", "3C,9D,KD,2S,3S,4S,5S,6S,2H,3H,4H,5H,6H",
     HEARTS_WEST, "2C,4C,5C,3C,7S,2S,AS,QS,6C,7H,AC,2H,8S,3S,KS,9S,KC,8H,8C", "KD"},
    {"leads-a-winning-heart-against-a-moon", NORMAL, "", MIXED, HEARTS_WEST,
     "2C,4C,5C,3C,2D,4D,AD,3D,AS,2S,QS,3S,AC,2H,3H,9C,5D,6D,7D,QD", "AH"},
    {"overlooks-a-moon", EASY, "", MIXED, HEARTS_WEST, WEST_RUNS, "JH"},
    {"takes-the-jack", ALL, "omnibus=yes", WITH_ACE, HEARTS_WEST, "2C,AC,4C,KC,TD,JD", "AD"},
    {"wins-with-the-jack", NORMAL | HARD, "omnibus=yes", WITH_JACK, HEARTS_WEST,
     "2C,4C,5C,3C,2S,3S,AS,5S,2D,3D,5D", "JD"},
    {"keeps-the-jack", ALL, "omnibus=yes", WITH_JACK, HEARTS_WEST, "2C,4C,AC,KC,AD", "4D,9D"},
    {"drops-a-worthless-jack", NORMAL, "", WITH_JACK, HEARTS_WEST, "2C,AC,4C,KC,2D,AD", "JD"},
    {"passes-a-bare-queen", ALL, "", "2C,3C,5C,9C,2D,4D,7D,TD,QS,2H,4H,6H,9H", HEARTS_NO_SEAT, "",
     "QS"},
    {"passes-for-a-void", NORMAL, "", "2C,3C,4C,6C,8D,9D,2S,3S,4S,2H,3H,5H,TH", HEARTS_NO_SEAT, "",
     "8D,9D"},
    {"keeps-a-guarded-queen", NORMAL, "", "2C,3C,QD,KD,AD,2S,3S,5S,7S,9S,QS,2H,3H", HEARTS_NO_SEAT,
     "", "QD,KD,AD"},
    {"passes-even-a-guarded-queen", EASY, "", "2C,3C,QD,KD,AD,2S,3S,5S,7S,9S,QS,2H,3H",
     HEARTS_NO_SEAT, "", "QS"},
    {"passes-for-a-moon", HARD, "", "JC,QC,KC,AC,2D,3D,2S,9H,TH,JH,QH,KH,AH", HEARTS_NO_SEAT, "",
     "2D,3D,2S"},
};

static void test_case(gconstpointer data) {
  const Case *habit = data;
  gboolean passing = habit->opener == HEARTS_NO_SEAT;
  HeartsView view =
      passing ? test_view_passing(habit->options, habit->dealt)
              : test_view_playing(habit->options, habit->dealt, habit->opener, habit->plays);
  HeartsCards wanted = test_cards(habit->wanted);
  for (int level = HEARTS_LEVEL_EASY; level <= HEARTS_LEVEL_HARD; level++) {
    HeartsCards choice = hearts_player_choose(&(HeartsPlayer){level}, &view);
    g_autofree char *codes = hearts_cards_format(choice);
    if ((habit->levels & (1 << level)) && (passing ? wanted & ~choice : choice & ~wanted))
      g_test_fail_printf("%s chose %s, not %s", hearts_level_code(level), codes, habit->wanted);
  }
}

/* South has taken every point but three hearts, and can lead a winner or a loser. West, on 80,
 * would be put out by a moon that adds, and North would win; a moon that subtracts ends nothing. */
static HeartsCards choose_for_moon(const char *options, gboolean in_match) {
  HeartsView view = test_view_playing(
      options, "KC,AC,KD,AD,QS,KS,AS,2H,TH,JH,QH,KH,AH", HEARTS_WEST,
      "2C,3C,4C,AC,KC,5C,6C,7C,AD,2D,3D,4D,KD,5D,6D,7D,AS,2S,3S,4S,KS,5S,6S,7S,QS,8S,9S,TS,"
      "TH,3H,4H,5H,JH,6H,8C,9C,QH,7H,TC,JC,KH,8H,8D,9D");
  view.stakes.in_match = in_match;
  view.stakes.totals[HEARTS_SOUTH] = 50;
  view.stakes.totals[HEARTS_WEST] = 80;
  view.stakes.totals[HEARTS_NORTH] = 20;
  view.stakes.totals[HEARTS_EAST] = 58;
  return hearts_player_choose(&(HeartsPlayer){HEARTS_LEVEL_HARD}, &view);
}

static void test_moon_scoring(void) {
  g_assert_cmphex(choose_for_moon("moon=add", FALSE), ==, test_cards("AH"));
  g_assert_cmphex(choose_for_moon("moon=subtract", TRUE), ==, test_cards("AH"));
  g_assert_cmphex(choose_for_moon("moon=add", TRUE), ==, test_cards("2H"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = g_strconcat("/habits/", cases[i].name, NULL);
    g_test_add_data_func(path, &cases[i], test_case);
  }
  g_test_add_func("/habits/moon-scoring", test_moon_scoring);
  return g_test_run();
}
