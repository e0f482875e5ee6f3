/* How rounds are drawn, played and summed up. */
#include "ai/player.h"
#include "arena/baselines.h"
#include "arena/report.h"
#include "rules/deal.h"
#include "rules/options.h"

static HeartsTerms terms_with(const char *options, gboolean matches) {
  HeartsTerms terms = {hearts_rules_default(), "test", matches};
  g_assert_true(hearts_rules_parse(&terms.rules, options, NULL));
  return terms;
}

/* With the exchange of seats, one cycle has each of `n_ways` once under each pass. */
static void assert_cycle(const char *options, gboolean matches, int n_ways, int n_directions) {
  HeartsTerms terms = terms_with(options, matches);
  const HeartsShape *shape = hearts_rules_shape(&terms.rules);
  int seen[1 << HEARTS_MAX_SEATS][HEARTS_N_DIRECTIONS] = {0};
  for (int number = 0; number < n_ways / 2 * n_directions; number++) {
    HeartsDraw draw = hearts_round_draw(&terms, number);
    HeartsSeats others = hearts_shape_seats(shape) & ~draw.seats;
    g_assert_true(draw.seats && others);
    g_assert_true(hearts_direction_check(shape, draw.direction, NULL));
    g_assert_cmpint(seen[draw.seats][draw.direction]++, ==, 0);
    g_assert_cmpint(seen[others][draw.direction]++, ==, 0);
    if (terms.rules.partners)
      g_assert_cmphex(draw.seats, ==, HEARTS_SEAT(HEARTS_SOUTH) | HEARTS_SEAT(HEARTS_NORTH));
    if (matches)
      g_assert_cmpint(ABS(__builtin_popcount(draw.seats) - __builtin_popcount(others)), <=, 1);
  }
}

static void test_draws(void) {
  assert_cycle("", FALSE, 14, 4);
  assert_cycle("players=3", FALSE, 6, 3);
  assert_cycle("players=5", FALSE, 30, 3);
  assert_cycle("players=6", FALSE, 62, 4);
  assert_cycle("partners=yes", FALSE, 2, 4);
  assert_cycle("passing=left", FALSE, 14, 1);
  assert_cycle("", TRUE, 6, 1);
  assert_cycle("players=5", TRUE, 20, 1);
  assert_cycle("partners=yes", TRUE, 2, 1);
}

/* Level 8 sees every part of a view, the totals too. Adds to its tallies, as `seats` against the
 * ducker. */
static HeartsResult play_here(const HeartsStakes *stakes, HeartsKey key, HeartsSeats seats,
                              gint64 *tallies) {
  const HeartsShape *shape = hearts_rules_shape(&stakes->rules);
  HeartsCards dealt[HEARTS_MAX_SEATS];
  HeartsHand hand;
  hearts_deal(shape, &key, dealt);
  hearts_hand_begin(&hand, stakes, dealt);
  while (hearts_hand_waiting(&hand)) {
    const HeartsView *view = &hand.views[hearts_seats_first(hearts_hand_waiting(&hand))];
    gboolean ours = (seats & HEARTS_SEAT(view->seat)) != 0;
    tallies[HEARTS_TALLY_CHOICES] += ours && hearts_cards_count(hearts_view_legal(view)) > 1;
    HeartsAction action = hearts_action_for(
        view, ours ? hearts_player_choose(&(HeartsPlayer){HEARTS_LEVEL_8, .threads = 1}, view)
                   : hearts_baseline_find("ducker")(view));
    g_assert_true(hearts_hand_act(&hand, &action, NULL));
  }
  HeartsResult result = hearts_result_of(hand.views);
  tallies[HEARTS_TALLY_HANDS]++;
  tallies[HEARTS_TALLY_MOONS] += (hearts_score_shooters(shape, result.taken) & seats) != 0;
  HEARTS_FOR_EACH_SEAT (seat, shape)
    if (seats & HEARTS_SEAT(seat)) {
      tallies[HEARTS_TALLY_SEATS]++;
      tallies[HEARTS_TALLY_POINTS] += result.scores[seat];
    }
  return result;
}

static void play_once_here(const HeartsTerms *terms, int number, HeartsSeats seats,
                           gint64 *tallies) {
  HeartsStakes stakes = {terms->rules, hearts_round_draw(terms, number).direction, terms->matches};
  if (!terms->matches) {
    play_here(&stakes, hearts_key_for_hand(terms->seed, number), seats, tallies);
    return;
  }
  g_autofree char *seed = g_strdup_printf("%s/%d", terms->seed, number);
  HeartsResult result = {0};
  for (int hand = 0; !result.winners; hand++) {
    stakes.direction = hearts_rules_direction(&terms->rules, hand);
    memcpy(stakes.totals, result.totals, sizeof stakes.totals);
    result = play_here(&stakes, hearts_key_for_hand(seed, hand), seats, tallies);
  }
  tallies[HEARTS_TALLY_WINS] += HEARTS_WIN_PARTS * __builtin_popcount(result.winners & seats) /
                                __builtin_popcount(result.winners);
}

static void assert_as_if_played_here(HeartsTerms terms, int n_rounds) {
  g_autofree char *engine = g_shell_quote(HEARTS_ENGINE_PATH);
  g_autofree char *command = g_strconcat(engine, " --level 8 --threads 1", NULL);
  HeartsContest contest = {{command, "ducker"}, terms, n_rounds, .jobs = 1, .patience = 300};
  g_autofree HeartsRound *rounds = g_new0(HeartsRound, n_rounds);
  g_autoptr(GError) error = NULL;
  hearts_contest_run(&contest, rounds, &error);
  g_assert_no_error(error);
  for (int number = 0; number < n_rounds; number++) {
    gint64 wanted[HEARTS_N_TALLIES] = {0};
    play_once_here(&terms, number, hearts_round_draw(&terms, number).seats, wanted);
    play_once_here(&terms, number, ~hearts_round_draw(&terms, number).seats, wanted);
    for (HeartsTally tally = 0; tally < HEARTS_TALLY_WALL; tally++)
      g_assert_cmpint(rounds[number].tallies[0][tally], ==, wanted[tally]);
  }
}

static void test_engine_is_told_the_whole_view(void) {
  assert_as_if_played_here(terms_with("players=3,points=spot", FALSE), 9);
  assert_as_if_played_here(terms_with("partners=yes,omnibus=yes", FALSE), 4);
  assert_as_if_played_here(terms_with("target=40", TRUE), 2);
}

static void test_lead(void) {
  /* Leads of 1 to 5: a standard error of √½, and Student's t is 2.776. */
  HeartsRound rounds[5];
  for (int i = 0; i < 5; i++)
    rounds[i] = (HeartsRound){{{2, 4, 24 - 2 * i}, {2, 4, 28 + 2 * i}}};
  HeartsEstimate lead = hearts_report_lead(rounds, 5);
  g_assert_cmpfloat(lead.mean, ==, 3);
  g_assert_cmpfloat_with_epsilon(lead.margin, 1.963, 0.01);
}

static void test_clean_sweep_is_not_sure(void) {
  HeartsRound rounds[20] = {0};
  for (int i = 0; i < 20; i++)
    rounds[i].tallies[0][HEARTS_TALLY_WINS] = 2 * HEARTS_WIN_PARTS;
  HeartsEstimate wins = hearts_report_wins(rounds, 20);
  g_assert_cmpfloat(wins.mean, ==, 100);
  g_assert_cmpfloat_with_epsilon(wins.margin, 10.7, 0.1);
}

static void test_report(void) {
  HeartsRound rounds[5];
  for (int i = 0; i < 5; i++)
    rounds[i] = (HeartsRound){
        {{2, 4, 20, i == 0, 0, 10, 30e6, 20e6, (4 + i) * 1e6, (7 - i) * 1e6}, {2, 4, 32}}};
  g_autofree char *text =
      hearts_report_format(&(HeartsContest){{"one", "other"}, .n_rounds = 5}, rounds);
  g_assert_cmpstr(text, ==,
                  "A: one\n"
                  "   5.00 points a hand, and the moon in 10.0% of hands\n"
                  "   2.00 ms of CPU a choice (slowest 7.0), 3.00 ms by the clock (slowest 8.0)\n"
                  "B: other\n"
                  "   8.00 points a hand, and the moon in 0.0% of hands\n"
                  "A leads by 3.00 ± 0.00 points a hand in 5 deals, each played twice\n");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rounds/draws", test_draws);
  g_test_add_func("/rounds/engine-is-told-the-whole-view", test_engine_is_told_the_whole_view);
  g_test_add_func("/rounds/lead", test_lead);
  g_test_add_func("/rounds/clean-sweep-is-not-sure", test_clean_sweep_is_not_sure);
  g_test_add_func("/rounds/report", test_report);
  return g_test_run();
}
