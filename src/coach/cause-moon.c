/* Why a play decides a moon. */
#include "coach/cause-private.h"

gboolean hearts_cause_explain_other_moon(Plays *plays) {
  const HeartsTrace *trace = plays->trace;
  HeartsCard card = plays->card, best = plays->best;
  HeartsSeat scorer = plays->cause.seat = hearts_tricks_sole_scorer(plays->tricks);
  int points = scorer == HEARTS_NO_SEAT ? 0 : hearts_cards_penalty(plays->tricks->taken[scorer]);
  HeartsCard stopper = hearts_trace_top(trace->stopped_by, plays->view->held);
  if (trace->stopped_now >= 0.4)
    return say(plays, HEARTS_CAUSE_STOPS_MOON, best, points);
  if (stopper == card && trace->stopped_by[card] >= 0.3)
    return say(plays, HEARTS_CAUSE_SPENDS_STOPPER, card, points);
  if (is_point(best) && !is_point(card) && trace->stopped_by[stopper] < 0.4)
    return say(plays, HEARTS_CAUSE_SPLITS_POINTS, best, points);
  if (is_point(card) && !is_point(best) && !is_ahead(plays, card))
    return say(plays, HEARTS_CAUSE_FEEDS_MOON, card, points);
  return trace->stopped_by[stopper] >= 0.3 &&
         say(plays, HEARTS_CAUSE_LATER_STOPPER, stopper, points);
}

gboolean hearts_cause_explain_own_moon(Plays *plays) {
  const HeartsTrace *trace = plays->trace;
  HeartsCard card = plays->card, best = plays->best;
  gboolean loses_more = trace->wins_now[0] < trace->wins_now[1] - 0.1;
  gboolean has_point = (plays->tricks->trick & HEARTS_PENALTY_CARDS) != 0;
  int above_best = count_out(plays, hearts_cards_over(best));
  if ((has_point || is_point(card)) && (loses_more || !is_ahead(plays, card)))
    return say(plays, HEARTS_CAUSE_GIVES_POINT, card, 0);
  if (loses_more && trace->wins_now[1] >= 0.7)
    return say(plays, HEARTS_CAUSE_KEEPS_CONTROL, best, 0);
  if (above_best && !has_point && !is_point(best) &&
      above_best > count_out(plays, hearts_cards_over(card)))
    return say(plays, HEARTS_CAUSE_SHEDS_LOSER, best, above_best);
  return (!is_ahead(plays, card) || (in_one_suit(card, best) && card > best)) &&
         count_out(plays, hearts_cards_over(card)) <= 1 &&
         say(plays, HEARTS_CAUSE_SPENDS_WINNER, card, 0);
}
