/* Why a play decides a moon. */
#include "coach/cause-private.h"

gboolean hearts_cause_explain_other_moon(Plays *plays) {
  const HeartsTrace *trace = plays->trace;
  HeartsCard card = plays->card, best = plays->best;
  HeartsSeat scorer = plays->cause.seat = hearts_tricks_sole_scorer(plays->tricks);
  int points = scorer == HEARTS_NO_SEAT ? 0 : hearts_facts_side_penalty(plays->tricks, scorer);
  HeartsCard stopper = hearts_trace_top(trace->stopped_by, plays->view->held);
  if (trace->stopped_now >= 0.4)
    return say(plays, HEARTS_CAUSE_STOPS_MOON, best, points);
  if (stopper == card && trace->stopped_by[card] >= 0.3)
    return say(plays, HEARTS_CAUSE_SPENDS_STOPPER, card, points);
  if (is_point(plays, best) && !is_point(plays, card) && trace->stopped_by[stopper] < 0.4)
    return say(plays, HEARTS_CAUSE_SPLITS_POINTS, best, points);
  if (is_point(plays, card) && !is_point(plays, best) && !is_ahead(plays, card))
    return say(plays, HEARTS_CAUSE_FEEDS_MOON, card, points);
  return trace->stopped_by[stopper] >= 0.3 &&
         say(plays, HEARTS_CAUSE_LATER_STOPPER, stopper, points);
}

gboolean hearts_cause_explain_own_moon(Plays *plays) {
  const HeartsTrace *trace = plays->trace;
  HeartsCard card = plays->card, best = plays->best;
  gboolean loses_more = trace->side_wins_now[0] < trace->side_wins_now[1] - 0.1;
  gboolean has_point = (plays->tricks->trick & plays->shape->penalty_cards) != 0;
  gboolean cannot_win = !is_ahead(plays, card) && trace->side_wins_now[0] < 0.5;
  int above_best = count_out(plays, hearts_cards_over(best));
  if ((has_point || is_point(plays, card)) && (loses_more || cannot_win))
    return say(plays, HEARTS_CAUSE_GIVES_POINT, card, 0);
  if (loses_more && trace->wins_now[1] >= 0.7)
    return say(plays, HEARTS_CAUSE_KEEPS_CONTROL, best, 0);
  if (is_point(plays, best) && !is_ahead(plays, best) && trace->side_wins_now[1] >= 0.7)
    return say(plays, HEARTS_CAUSE_POINT_TO_PARTNER, best, 0);
  if (above_best && !has_point && !is_point(plays, best) &&
      above_best > count_out(plays, hearts_cards_over(card)))
    return say(plays, HEARTS_CAUSE_SHEDS_LOSER, best, above_best);
  return (!is_ahead(plays, card) || (in_one_suit(card, best) && card > best)) &&
         count_out(plays, hearts_cards_over(card)) <= 1 &&
         say(plays, HEARTS_CAUSE_SPENDS_WINNER, card, 0);
}
