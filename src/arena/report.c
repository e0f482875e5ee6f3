#include "arena/report.h"

#include <math.h>

typedef double Measure(const HeartsRound *round);

/* Student's t for 95%, by its series in 1/n. From 4 degrees of freedom it is within 0.3%. */
static double t_for(int freedom) {
  return 1.96 + (2.3724 + (2.8226 + 2.5559 / freedom) / freedom) / freedom;
}

/* `doubt` is added to the sum of squares. */
static HeartsEstimate estimate(Measure *measure, const HeartsRound *rounds, int n, double doubt) {
  double sum = 0, squares = doubt;
  for (int i = 0; i < n; i++)
    sum += measure(&rounds[i]);
  for (int i = 0; i < n; i++)
    squares += pow(measure(&rounds[i]) - sum / n, 2);
  return (HeartsEstimate){sum / n, t_for(n - 1) * sqrt(squares / (n - 1) / n)};
}

static double points_of(const gint64 *tallies) {
  return (double)tallies[HEARTS_TALLY_POINTS] / tallies[HEARTS_TALLY_SEATS];
}

static double lead_in(const HeartsRound *round) {
  return points_of(round->tallies[1]) - points_of(round->tallies[0]);
}

static double wins_in(const HeartsRound *round) {
  return 100.0 * round->tallies[0][HEARTS_TALLY_WINS] / (2 * HEARTS_WIN_PARTS);
}

HeartsEstimate hearts_report_lead(const HeartsRound *rounds, int n_rounds) {
  return estimate(lead_in, rounds, n_rounds, 0);
}

HeartsEstimate hearts_report_wins(const HeartsRound *rounds, int n_rounds) {
  /* As if one more round had gone wholly the other way, so that a clean sweep is not called sure.
   */
  return estimate(wins_in, rounds, n_rounds, 100 * 100);
}

static void append_player(GString *text, const HeartsContest *contest, const HeartsRound *rounds,
                          int player) {
  double all[HEARTS_N_TALLIES] = {0};
  for (int i = 0; i < contest->n_rounds; i++)
    for (HeartsTally tally = 0; tally < HEARTS_N_TALLIES; tally++) {
      double value = rounds[i].tallies[player][tally];
      all[tally] = tally >= HEARTS_TALLY_SLOWEST_WALL ? MAX(all[tally], value) : all[tally] + value;
    }
  g_string_append_printf(text, "%c: %s\n   %.2f points a hand, and the moon in %.1f%% of hands\n",
                         'A' + player, contest->commands[player],
                         all[HEARTS_TALLY_POINTS] / all[HEARTS_TALLY_SEATS],
                         100 * all[HEARTS_TALLY_MOONS] / all[HEARTS_TALLY_HANDS]);
  if (all[HEARTS_TALLY_WALL] > 0)
    g_string_append_printf(
        text, "   %.2f ms of CPU a choice (slowest %.1f), %.2f ms by the clock (slowest %.1f)\n",
        all[HEARTS_TALLY_CPU] / all[HEARTS_TALLY_CHOICES] / 1e6,
        all[HEARTS_TALLY_SLOWEST_CPU] / 1e6,
        all[HEARTS_TALLY_WALL] / all[HEARTS_TALLY_CHOICES] / 1e6,
        all[HEARTS_TALLY_SLOWEST_WALL] / 1e6);
}

char *hearts_report_format(const HeartsContest *contest, const HeartsRound *rounds) {
  GString *text = g_string_new(NULL);
  for (int player = 0; player < HEARTS_N_CONTESTANTS; player++)
    append_player(text, contest, rounds, player);
  if (contest->terms.matches) {
    HeartsEstimate wins = hearts_report_wins(rounds, contest->n_rounds);
    g_string_append_printf(text, "A wins %.1f ± %.1f%% of %d matches, each played twice\n",
                           wins.mean, wins.margin, contest->n_rounds);
  } else {
    HeartsEstimate lead = hearts_report_lead(rounds, contest->n_rounds);
    g_string_append_printf(text,
                           "A leads by %.2f ± %.2f points a hand in %d deals, each played twice\n",
                           lead.mean, lead.margin, contest->n_rounds);
  }
  return g_string_free(text, FALSE);
}
