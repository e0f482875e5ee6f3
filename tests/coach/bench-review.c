/* `bench-review` times hints and whole reviews. `bench-review HANDS` grades that many hands of each
 * strength instead, with a seed that no player used. */
#include "ai/player.h"
#include "coach/review.h"

#include <math.h>
#include <time.h>

enum {
  TIMED_HANDS = 8,
  OTHER_SEED = 0x5eed
};

/* The first hand of a match; the pass goes round with the hand's number. */
static HeartsRecordedHand play(int number, HeartsLevel south, HeartsLevel others) {
  HeartsSetup setup = {hearts_rules_for_preset(HEARTS_PRESET_HARBOR)};
  HeartsStakes stakes = hearts_setup_stakes(&setup, number, &(HeartsResult){0});
  HeartsRecordedHand played = {hearts_key_for_hand("review", number)};
  HeartsCards dealt[HEARTS_MAX_SEATS];
  hearts_deal(HEARTS_STANDARD_SHAPE, &played.key, dealt);
  hearts_hand_begin(&played.hand, &stakes, dealt);
  for (HeartsSeats waiting; (waiting = hearts_hand_waiting(&played.hand));) {
    const HeartsView *view = &played.hand.views[g_bit_nth_lsf(waiting, -1)];
    HeartsPlayer player = {view->seat == HEARTS_SOUTH ? south : others};
    HeartsAction action = hearts_action_for(view, hearts_player_choose(&player, view));
    g_warn_if_fail(hearts_hand_act(&played.hand, &action, NULL));
  }
  return played;
}

static void time_hints(void) {
  double longest = 0, sum = 0;
  int count = 0;
  for (int number = 0; number < TIMED_HANDS; number++) {
    HeartsRecordedHand played = play(number, HEARTS_LEVEL_NORMAL, HEARTS_LEVEL_NORMAL);
    HeartsAction actions[HEARTS_MAX_ACTIONS];
    for (int i = 0, length = hearts_history_list(&played.hand, actions); i < length; i++) {
      HeartsView view = hearts_history_rewind(&played.hand, i).views[HEARTS_SOUTH];
      if (actions[i].seat != HEARTS_SOUTH || hearts_view_legal(&view) == actions[i].cards)
        continue;
      g_autoptr(GTimer) timer = g_timer_new();
      hearts_analysis_find(&HEARTS_COACH_SEARCH, &view, 0);
      longest = fmax(longest, g_timer_elapsed(timer, NULL));
      sum += g_timer_elapsed(timer, NULL);
      count++;
    }
  }
  g_print("%d hints took %.3f s on average, and the longest %.3f s\n", count, sum / count, longest);
}

static void time_reviews(HeartsLevel table) {
  double longest = 0, most_cpu = 0;
  for (int number = 0; number < TIMED_HANDS; number++) {
    HeartsRecordedHand hand = play(number, HEARTS_LEVEL_NORMAL, HEARTS_LEVEL_NORMAL);
    g_autoptr(GTimer) timer = g_timer_new();
    clock_t start = clock();
    g_autoptr(HeartsReview) review =
        hearts_review_new(&hand, HEARTS_SOUTH, hearts_lineup_of(table), &HEARTS_COACH_SEARCH);
    while (hearts_review_get_report(review, HEARTS_SOUTH).progress < 1)
      g_main_context_iteration(NULL, TRUE);
    longest = MAX(longest, g_timer_elapsed(timer, NULL));
    most_cpu = fmax(most_cpu, (double)(clock() - start) / CLOCKS_PER_SEC);
  }
  g_print("%-6s table: the longest of %d reviews took %.2f s, and %.2f s of CPU time\n",
          hearts_level_code(table), TIMED_HANDS, longest, most_cpu);
}

/* Returns what South gave away, in points. */
static double grade_hand(const HeartsHand *hand, int grades[HEARTS_N_GRADES]) {
  HeartsAction actions[HEARTS_MAX_ACTIONS];
  int length = hearts_history_list(hand, actions);
  double given_away = 0;
  for (int i = 0; i < length; i++) {
    HeartsView view = hearts_history_rewind(hand, i).views[HEARTS_SOUTH];
    if (actions[i].seat != HEARTS_SOUTH || hearts_view_legal(&view) == actions[i].cards)
      continue;
    HeartsSearch search = {OTHER_SEED, .work = HEARTS_EXPERT_WORK};
    HeartsAnalysis analysis = hearts_analysis_find(&search, &view, actions[i].cards);
    HeartsVerdict verdict = hearts_verdict_of(&analysis, actions[i].cards);
    grades[verdict.grade]++;
    given_away += analysis.unit == HEARTS_UNIT_POINTS ? verdict.cost / 10.0 : 0;
  }
  return given_away;
}

static void grade_level(HeartsLevel level, int hands) {
  int grades[HEARTS_N_GRADES] = {0};
  double sum = 0, squares = 0;
  for (int number = 0; number < hands; number++) {
    HeartsRecordedHand played = play(number, level, HEARTS_LEVEL_NORMAL);
    double given_away = grade_hand(&played.hand, grades);
    sum += given_away;
    squares += given_away * given_away;
  }
  double mean = sum / hands;
  g_print(
      "%-6s gives away %.2f +- %.2f a hand; best %d, fine %d, slip %d, mistake %d, blunder %d\n",
      hearts_level_code(level), mean, sqrt((squares / hands - mean * mean) / (hands - 1)),
      grades[HEARTS_GRADE_BEST], grades[HEARTS_GRADE_FINE], grades[HEARTS_GRADE_SLIP],
      grades[HEARTS_GRADE_MISTAKE], grades[HEARTS_GRADE_BLUNDER]);
}

int main(int argc, char **argv) {
  gint64 hands = 0;
  if (argc > 1 && !g_ascii_string_to_signed(argv[1], 10, 2, G_MAXINT, &hands, NULL)) {
    g_printerr("Usage: bench-review [HANDS]\n");
    return EXIT_FAILURE;
  }
  if (!hands)
    time_hints();
  for (HeartsLevel level = 0; level < HEARTS_N_LEVELS; level++) {
    if (hands)
      grade_level(level, hands);
    else
      time_reviews(level);
  }
  return EXIT_SUCCESS;
}
