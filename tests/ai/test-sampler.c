#include "ai/positions.h"
#include "ai/sampler.h"

static void assert_fits(const HeartsView *view, const HeartsCards hands[HEARTS_MAX_SEATS]) {
  HeartsCards all = 0;
  HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(view)) {
    g_assert_cmphex(hands[seat] & ~view->possible[seat], ==, 0);
    g_assert_cmpint(hearts_cards_count(hands[seat]), ==,
                    hearts_tricks_cards_left(&view->tricks, seat));
    all |= hands[seat];
  }
  g_assert_cmphex(all, ==, hearts_view_shape(view)->deck & ~view->tricks.played);
}

/* Counts layouts the slow way, by trying each card in each hand. */
static guint64 count_by_trial(const HeartsView *view, HeartsCards cards,
                              int room[HEARTS_MAX_SEATS]) {
  if (!cards)
    return 1;
  guint64 count = 0;
  HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(view)) {
    if (room[seat] > 0 && (view->possible[seat] & cards & -cards)) {
      room[seat]--;
      count += count_by_trial(view, cards & (cards - 1), room);
      room[seat]++;
    }
  }
  return count;
}

static guint64 true_count(const HeartsView *view) {
  int room[HEARTS_MAX_SEATS] = {0};
  HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(view))
    room[seat] = hearts_tricks_cards_left(&view->tricks, seat);
  return count_by_trial(view, hearts_view_unseen(view), room);
}

/* A view at any table, in play, with at most `left` cards to go. */
static HeartsView late_view(GRand *rand, int left) {
  HeartsRules rules = test_random_rules(rand);
  const HeartsShape *shape = hearts_rules_shape(&rules);
  HeartsHand hand = test_random_hand(rand, &rules);
  while (hearts_hand_tricks(&hand)->count < MAX(shape->n_cards - left, 1))
    test_step_plausibly(rand, &hand);
  return hand.views[g_rand_int_range(rand, 0, shape->n_seats)];
}

static void test_generator(void) {
  HeartsRandom random = {0}; /* SplitMix64's published first values */
  g_assert_cmphex(hearts_random_next(&random), ==, 0xe220a8397b1dcdaf);
  g_assert_cmphex(hearts_random_next(&random), ==, 0x6e789e6aa1b965f4);
  g_assert_cmpuint(hearts_random_below(&random, 1), ==, 0);
  g_assert_cmphex(hearts_random_seed("ab"), !=, hearts_random_seed("ba"));
}

static void test_counts_every_layout(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int i = 0; i < 300; i++) {
    HeartsView view = late_view(rand, i % 13);
    HeartsSampler sampler;
    hearts_sampler_init(&sampler, &view);
    g_assert_cmpuint(hearts_sampler_count(&sampler).low, ==, true_count(&view));
    hearts_sampler_clear(&sampler);
  }
}

/* Pearson's statistic for drawing each layout `each` times on average. Every one must turn up. */
static double chi_squared(const HeartsSampler *sampler, HeartsRandom *random, int each) {
  g_autoptr(GHashTable) tally =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  guint64 layouts = hearts_sampler_count(sampler).low;
  guint64 squares = 0;
  for (guint64 i = 0; i < layouts * each; i++) {
    HeartsCards hands[HEARTS_MAX_SEATS];
    hearts_sampler_draw(sampler, random, hands);
    GBytes *key = g_bytes_new(hands, sizeof hands);
    int seen = GPOINTER_TO_INT(g_hash_table_lookup(tally, key));
    g_hash_table_insert(tally, key, GINT_TO_POINTER(seen + 1));
    squares += 2 * seen + 1;
  }
  g_assert_cmpuint(g_hash_table_size(tally), ==, layouts);
  return (double)squares / each - (double)(layouts * each);
}

static void test_uniform(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  HeartsRandom random = {2};
  double statistic = 0;
  double freedom = 0;
  for (int i = 0; i < 60; i++) {
    HeartsView view = late_view(rand, 8 + i % 2);
    HeartsSampler sampler;
    hearts_sampler_init(&sampler, &view);
    statistic += chi_squared(&sampler, &random, 40);
    freedom += (double)hearts_sampler_count(&sampler).low - 1;
    hearts_sampler_clear(&sampler);
  }
  /* Within four standard deviations. */
  g_assert_cmpfloat(freedom, >, 1000);
  g_assert_cmpfloat((statistic - freedom) * (statistic - freedom), <, 16 * 2 * freedom);
}

static void test_always_fits(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  HeartsRandom random = {3};
  for (int i = 0; i < 2000; i++) {
    HeartsView view = late_view(rand, i % HEARTS_N_CARDS);
    HeartsSampler sampler;
    HeartsCards hands[HEARTS_MAX_SEATS];
    hearts_sampler_init(&sampler, &view);
    hearts_sampler_draw(&sampler, &random, hands);
    assert_fits(&view, hands);
    hearts_sampler_clear(&sampler);
  }
}

/* East, throwing a heart on the first trick, has nothing but points, and South has the queen. So
 * East has all the hearts: blind dealing would find that once in about four billion tries. */
static void test_tight_fit(void) {
  HeartsView view =
      test_view_playing("", "2C,3C,4C,5C,6C,7C,8C,9C,TC,JC,QC,KC,QS", HEARTS_SOUTH, "2C,AC,2D,2H");
  HeartsSampler sampler;
  HeartsRandom random = {4};
  HeartsCards hands[HEARTS_MAX_SEATS];
  hearts_sampler_init(&sampler, &view);
  hearts_sampler_draw(&sampler, &random, hands);
  assert_fits(&view, hands);
  g_assert_cmphex(hands[HEARTS_EAST], ==, HEARTS_SUIT(HEARTS_HEARTS) & ~test_cards("2H"));
  g_assert_cmpuint(hearts_sampler_count(&sampler).low, ==, 2704156); /* 24 choose 12 */
  hearts_sampler_clear(&sampler);
}

static void test_during_the_pass(void) {
  HeartsView view = test_view_passing("", "2C,5C,9C,KC,3D,8D,4S,QS,AS,2H,7H,TH,KH");
  HeartsSampler sampler;
  HeartsRandom random = {5};
  HeartsCards hands[HEARTS_MAX_SEATS];
  hearts_sampler_init(&sampler, &view);
  g_assert_cmpuint(hearts_sampler_count(&sampler).low, ==, 84478098072866400); /* 39! / 13!³ */
  hearts_sampler_draw(&sampler, &random, hands);
  g_assert_cmphex(hands[HEARTS_SOUTH], ==, view.dealt);
  g_assert_cmphex(hands[0] | hands[1] | hands[2] | hands[3], ==, HEARTS_DECK);
  HEARTS_FOR_EACH_SEAT (seat, HEARTS_STANDARD_SHAPE)
    g_assert_cmpint(hearts_cards_count(hands[seat]), ==, 13);
  hearts_sampler_clear(&sampler);
}

/* These counts do not fit 64 bits. Each of the others must get a card about as often. */
static void test_large_tables(void) {
  static const struct {
    const char *options, *dealt;
    HeartsLayoutCount layouts;
  } cases[] = {
      {"players=5", "5C,9C,KC,4D,8D,4S,QS,2H,7H,KH", {255, 1441132277634565440U}}, /* 40! / 10!⁴ */
      {"players=6", "5C,9C,4D,8D,4S,QS,2H,KH", {415071, 5943734500683030264U}},    /* 40! / 8!⁵ */
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    HeartsView view = test_view_passing(cases[i].options, cases[i].dealt);
    HeartsSampler sampler;
    HeartsRandom random = {6};
    hearts_sampler_init(&sampler, &view);
    g_assert_cmpuint(hearts_sampler_count(&sampler).high, ==, cases[i].layouts.high);
    g_assert_cmpuint(hearts_sampler_count(&sampler).low, ==, cases[i].layouts.low);
    int others = hearts_view_shape(&view)->n_seats - 1, aces[HEARTS_MAX_SEATS] = {0};
    for (int draw = 0; draw < 400 * others; draw++) {
      HeartsCards hands[HEARTS_MAX_SEATS];
      hearts_sampler_draw(&sampler, &random, hands);
      HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(&view))
        aces[seat] += hearts_cards_has(hands[seat], hearts_card(HEARTS_HEARTS, HEARTS_ACE));
    }
    for (HeartsSeat seat = 1; seat <= others; seat++)
      g_assert_cmpint(ABS(aces[seat] - 400), <, 72); /* four standard deviations */
    hearts_sampler_clear(&sampler);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sampler/generator", test_generator);
  g_test_add_func("/sampler/counts-every-layout", test_counts_every_layout);
  g_test_add_func("/sampler/uniform", test_uniform);
  g_test_add_func("/sampler/always-fits", test_always_fits);
  g_test_add_func("/sampler/tight-fit", test_tight_fit);
  g_test_add_func("/sampler/during-the-pass", test_during_the_pass);
  g_test_add_func("/sampler/large-tables", test_large_tables);
  return g_test_run();
}
