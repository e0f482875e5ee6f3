#include "coach/example.h"

#include "rules/score.h"

#include <string.h>

/* The play-outs used `option`'s own card. Another of its equals takes that card's place. */
static void swap_equals(HeartsLine *line, HeartsCards played, HeartsCards cards) {
  HeartsCard one = hearts_cards_lowest(played), other = hearts_cards_lowest(cards);
  for (HeartsPlay *play = line->plays; play < line->plays + line->n_plays; play++)
    play->card = play->card == one ? other : play->card == other ? one : play->card;
}

static HeartsLine play_line(const HeartsRollouts *rollouts, int world, const HeartsOption *option,
                            HeartsCards cards) {
  const HeartsSearchContext *context = rollouts->context;
  const HeartsView *view = context->view;
  const HeartsShape *shape = hearts_view_shape(view);
  gboolean passing = view->phase == HEARTS_PHASE_PASSING;
  HeartsWorld end = hearts_rollouts_play_one(
      rollouts, world, passing ? hearts_candidates_normalize_pass(context, cards) : option->cards);
  HeartsLine line = {cards, passing ? hearts_tricks_begin(shape, end.plays[0].seat) : view->tricks,
                     .n_plays = end.state.tricks.count,
                     .shooters = hearts_score_shooters(shape, end.state.tricks.taken)};
  hearts_score_hand(&view->stakes, end.state.tricks.taken, line.scores);
  memcpy(line.plays, end.plays, sizeof line.plays);
  memcpy(line.plays, view->plays, line.start.count * sizeof *line.plays);
  HEARTS_FOR_EACH_SEAT (seat, shape)
    line.hands[seat] = end.seats[seat].held;
  for (int i = line.start.count; i < line.n_plays; i++)
    line.hands[line.plays[i].seat] |= HEARTS_CARD(line.plays[i].card);
  if (passing)
    line.cards = end.seats[view->seat].gave;
  else
    swap_equals(&line, option->cards, cards);
  return line;
}

HeartsExample hearts_example_find(const HeartsSearch *search, const HeartsAnalysis *analysis,
                                  HeartsCards cards) {
  HeartsNetwork network = hearts_network_shipped(&analysis->view.stakes.rules);
  HeartsSearchContext context;
  hearts_search_context_init(&context, &network, &analysis->view);
  g_autoptr(HeartsRollouts) rollouts = hearts_rollouts_new(&context, search);
  const HeartsOption *best = analysis->options;
  const HeartsOption *worse = &analysis->options[hearts_analysis_locate(analysis, cards)];
  int world = worse->reason.difference.example;
  return (HeartsExample){
      analysis->view,
      {play_line(rollouts, world, worse, cards), play_line(rollouts, world, best, best->cards)}};
}
