#include "coach/trace.h"

/* What a trick costs in the cards of `event`; in all of them if that is not about taking some. */
static int points_of(const HeartsShape *shape, const HeartsWin *win, HeartsEvent event) {
  int queen = win->queen * shape->points[HEARTS_QUEEN_OF_SPADES];
  return event == HEARTS_EVENT_QUEEN        ? queen
         : event == HEARTS_EVENT_HIGH_SPADE ? win->high_spades
         : event == HEARTS_EVENT_HEARTS     ? win->hearts
                                            : queen + win->high_spades + win->hearts;
}

/* `choice` is 0 for the worse and 1 for the better. `weight` is one world's share. */
static void add_outcome(HeartsTrace *trace, const HeartsOutcome *outcome, const HeartsView *view,
                        HeartsEvent event, int choice, double weight) {
  const HeartsShape *shape = hearts_view_shape(view);
  double sign = choice ? -weight : weight;
  gboolean shoots = hearts_outcome_shoots(outcome, view->seat);
  HEARTS_FOR_EACH_CARD (card, outcome->thrown)
    trace->thrown[card] -= sign;
  for (const HeartsWin *win = outcome->wins; win < outcome->wins + outcome->n_wins; win++) {
    double points = sign * !shoots * points_of(shape, win, event);
    trace->points += points;
    trace->now += win->now * points;
    trace->side_wins_now[choice] += win->now * weight;
    if (win->by_partner) {
      *(win->now ? &trace->partner_now : &trace->partner_later) += points;
    } else if (win->now) {
      trace->wins_now[choice] += weight;
      trace->points_now[choice] += weight * points_of(shape, win, HEARTS_EVENT_SCORE);
    } else {
      trace->later[win->card] += points;
      trace->led[win->card] += win->led * points;
    }
  }
}

static const HeartsWin *first_with_points(const HeartsOutcome *outcome) {
  for (const HeartsWin *win = outcome->wins; win < outcome->wins + outcome->n_wins; win++)
    if (win->hearts || win->high_spades || win->queen)
      return win;
  return NULL;
}

static void add_stops(HeartsTrace *trace, HeartsSeat seat, const HeartsOutcome *worse,
                      const HeartsOutcome *better, int count) {
  int stops = 0;
  for (int i = 0; i < count; i++) {
    if (!worse[i].shooters || hearts_outcome_shoots(&worse[i], seat) || better[i].shooters)
      continue;
    const HeartsWin *win = first_with_points(&better[i]);
    stops++;
    if (win && !win->by_partner)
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
    add_outcome(&trace, &worse->outcomes[i], view, event, 0, 1.0 / count);
    add_outcome(&trace, &better->outcomes[i], view, event, 1, 1.0 / count);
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
