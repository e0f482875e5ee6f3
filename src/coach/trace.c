#include "coach/trace.h"

#include "ai/outlook.h"

static int points_of(const HeartsWin *win, gboolean queen, gboolean hearts) {
  return hearts * win->hearts + queen * win->queen * hearts_cards_penalty(HEARTS_THE_QUEEN);
}

/* `side` is 0 for the worse choice and 1 for the better. `weight` is one world's share. */
static void add_outcome(HeartsTrace *trace, const HeartsOutcome *outcome, HeartsSeat seat,
                        HeartsEvent event, int side, double weight) {
  double sign = side ? -weight : weight;
  gboolean shoots = outcome->shooter == seat;
  trace->moons[side] += shoots * weight;
  HEARTS_FOR_EACH_CARD (card, outcome->thrown)
    trace->thrown[card] -= sign;
  for (const HeartsWin *win = outcome->wins; win < outcome->wins + outcome->n_wins; win++) {
    double points =
        sign * !shoots * points_of(win, event != HEARTS_EVENT_HEARTS, event != HEARTS_EVENT_QUEEN);
    trace->points += points;
    if (win->now) {
      trace->now += points;
      trace->wins_now[side] += weight;
      trace->points_now[side] += weight * points_of(win, TRUE, TRUE);
    } else {
      trace->later[win->card] += points;
      trace->led[win->card] += win->led * points;
    }
  }
}

static const HeartsWin *first_with_points(const HeartsOutcome *outcome) {
  for (const HeartsWin *win = outcome->wins; win < outcome->wins + outcome->n_wins; win++)
    if (win->hearts || win->queen)
      return win;
  return NULL;
}

static void add_stops(HeartsTrace *trace, HeartsSeat seat, const HeartsOutcome *worse,
                      const HeartsOutcome *better, int count) {
  int stops = 0;
  for (int i = 0; i < count; i++) {
    if (worse[i].shooter == HEARTS_NO_SEAT || worse[i].shooter == seat ||
        better[i].shooter != HEARTS_NO_SEAT)
      continue;
    const HeartsWin *win = first_with_points(&better[i]);
    stops++;
    if (win)
      *(win->now ? &trace->stopped_now : &trace->stopped_by[win->card]) += 1;
  }
  trace->stopped_now /= MAX(stops, 1);
  HEARTS_FOR_EACH_CARD (card, HEARTS_DECK)
    trace->stopped_by[card] /= MAX(stops, 1);
}

HeartsTrace hearts_trace_of(const HeartsView *view, const HeartsOutcomes *worse,
                            const HeartsOutcomes *better, HeartsEvent event) {
  HeartsTrace trace = {0};
  int count = MIN(worse->count, better->count);
  for (int i = 0; i < count; i++) {
    add_outcome(&trace, &worse->outcomes[i], view->seat, event, 0, 1.0 / count);
    add_outcome(&trace, &better->outcomes[i], view->seat, event, 1, 1.0 / count);
  }
  add_stops(&trace, view->seat, worse->outcomes, better->outcomes, count);
  return trace;
}

HeartsCard hearts_trace_top(const double figures[HEARTS_N_CARDS], HeartsCards among) {
  HeartsCard top = HEARTS_NO_CARD;
  HEARTS_FOR_EACH_CARD (card, among)
    if (top == HEARTS_NO_CARD || figures[card] >= figures[top])
      top = card;
  return top;
}

double hearts_trace_sum(const double figures[HEARTS_N_CARDS], HeartsCards among) {
  double sum = 0;
  HEARTS_FOR_EACH_CARD (card, among)
    sum += figures[card];
  return sum;
}
