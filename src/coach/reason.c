#include "coach/reason.h"

#include "coach/facts.h"
#include "coach/rule-of-thumb.h"

static const HeartsTopic event_topics[HEARTS_N_EVENTS] = {
    [HEARTS_EVENT_OWN_MOON] = HEARTS_TOPIC_SHOOT,    [HEARTS_EVENT_OTHER_MOON] = HEARTS_TOPIC_STOP,
    [HEARTS_EVENT_MATCH_LOST] = HEARTS_TOPIC_SCORE,  [HEARTS_EVENT_MATCH_WON] = HEARTS_TOPIC_SCORE,
    [HEARTS_EVENT_RIVAL_SCORE] = HEARTS_TOPIC_SCORE,
};

static HeartsCause cause_in_match(const HeartsView *view, const HeartsDifference *difference) {
  const int *totals = view->stakes.totals;
  HeartsSeat seat = difference->seat;
  if (difference->event == HEARTS_EVENT_RIVAL_SCORE)
    return (HeartsCause){HEARTS_CAUSE_RIVAL, HEARTS_NO_CARD, seat, totals[seat],
                         totals[view->seat]};
  /* The seat that is nearest to ending the match, counting the points taken so far. */
  int highest = G_MININT;
  HEARTS_FOR_EACH_SEAT (other, hearts_view_shape(view)) {
    int total = totals[other] + hearts_facts_side_penalty(&view->tricks, other);
    if (total > highest) {
      highest = total;
      seat = hearts_facts_is_ours(view, other) ? view->seat : other;
    }
  }
  return (HeartsCause){HEARTS_CAUSE_NEAR_TARGET, HEARTS_NO_CARD, seat, totals[seat],
                       view->stakes.rules.target};
}

HeartsReason hearts_reason_find(const HeartsView *view, const HeartsOutcomes *worse,
                                const HeartsOutcomes *better, gboolean for_match) {
  HeartsDifference difference = hearts_difference_find(view, worse, better, for_match);
  if (event_topics[difference.event] == HEARTS_TOPIC_SCORE)
    return (HeartsReason){difference, cause_in_match(view, &difference)};
  HeartsTrace trace = hearts_trace_of(view, worse, better, difference.event);
  if (view->phase == HEARTS_PHASE_PASSING)
    return (HeartsReason){
        difference, hearts_cause_of_pass(view, worse->cards, better->cards, &difference, &trace)};
  return (HeartsReason){difference, hearts_cause_of_play(view, hearts_cards_lowest(worse->cards),
                                                         hearts_cards_lowest(better->cards),
                                                         &difference, &trace)};
}

static const HeartsTopic cause_topics[HEARTS_N_CAUSES] = {
    [HEARTS_CAUSE_QUEEN_WINS] = HEARTS_TOPIC_DANGER,
    [HEARTS_CAUSE_COSTLY_WINS] = HEARTS_TOPIC_DANGER,
    [HEARTS_CAUSE_KEEPS_COSTLY] = HEARTS_TOPIC_DANGER,
    [HEARTS_CAUSE_POINTS_IN_TRICK] = HEARTS_TOPIC_COSTLY,
    [HEARTS_CAUSE_HARDER_TO_BEAT] = HEARTS_TOPIC_COSTLY,
    [HEARTS_CAUSE_ABOVE_QUEEN] = HEARTS_TOPIC_DANGER,
    [HEARTS_CAUSE_SUIT_GONE] = HEARTS_TOPIC_LOW,
    [HEARTS_CAUSE_VOID_BEHIND] = HEARTS_TOPIC_VOID,
    [HEARTS_CAUSE_HIGH_HEART] = HEARTS_TOPIC_LOW,
    [HEARTS_CAUSE_SUIT_SHORT] = HEARTS_TOPIC_VOID,
    [HEARTS_CAUSE_MAY_WIN] = HEARTS_TOPIC_LOW,
    [HEARTS_CAUSE_KEEPS_QUEEN] = HEARTS_TOPIC_DANGER,
    [HEARTS_CAUSE_KEEPS_CATCHER] = HEARTS_TOPIC_DANGER,
    [HEARTS_CAUSE_SPENDS_GUARD] = HEARTS_TOPIC_DANGER,
    [HEARTS_CAUSE_STUCK_ON_LEAD] = HEARTS_TOPIC_LOW,
    [HEARTS_CAUSE_TAKES_LEAD] = HEARTS_TOPIC_LOW,
    [HEARTS_CAUSE_SPENDS_EXIT] = HEARTS_TOPIC_LOW,
    [HEARTS_CAUSE_EXIT_LAST] = HEARTS_TOPIC_LOW,
    [HEARTS_CAUSE_HIGH_FIRST] = HEARTS_TOPIC_LOW,
    [HEARTS_CAUSE_KEEPS_LEAD] = HEARTS_TOPIC_LOW,
    [HEARTS_CAUSE_SURE_EXIT] = HEARTS_TOPIC_LOW,
    [HEARTS_CAUSE_GAINS_LEAD] = HEARTS_TOPIC_DANGER,
    [HEARTS_CAUSE_DRAWS_SPADES] = HEARTS_TOPIC_WEAPON,
    [HEARTS_CAUSE_LEADS_QUEEN] = HEARTS_TOPIC_WEAPON,
    [HEARTS_CAUSE_DEAD_SUIT] = HEARTS_TOPIC_VOID,
    [HEARTS_CAUSE_STUCK_WITH_QUEEN] = HEARTS_TOPIC_DANGER,
    [HEARTS_CAUSE_FORCES_QUEEN] = HEARTS_TOPIC_WEAPON,
    [HEARTS_CAUSE_PASS_STAYS_LONG] = HEARTS_TOPIC_VOID,
    [HEARTS_CAUSE_SAFE_TO_SHED] = HEARTS_TOPIC_CLEAN,
    [HEARTS_CAUSE_KEEPS_HIGH] = HEARTS_TOPIC_LOW,
    [HEARTS_CAUSE_SPENDS_LOW] = HEARTS_TOPIC_LOW,
    [HEARTS_CAUSE_EMPTIES_SUIT] = HEARTS_TOPIC_VOID,
    [HEARTS_CAUSE_SHORTENS_SUIT] = HEARTS_TOPIC_VOID,
    [HEARTS_CAUSE_FLUSHES_QUEEN] = HEARTS_TOPIC_WEAPON,
    [HEARTS_CAUSE_PASS_KEEPS_QUEEN] = HEARTS_TOPIC_DANGER,
    [HEARTS_CAUSE_PASS_GIVES_QUEEN] = HEARTS_TOPIC_WEAPON,
    [HEARTS_CAUSE_PASS_KEEPS_CATCHER] = HEARTS_TOPIC_DANGER,
    [HEARTS_CAUSE_PASS_GIVES_GUARD] = HEARTS_TOPIC_DANGER,
    [HEARTS_CAUSE_PASS_KEEPS_HIGH] = HEARTS_TOPIC_LOW,
    [HEARTS_CAUSE_PASS_GIVES_LOW] = HEARTS_TOPIC_LOW,
    [HEARTS_CAUSE_PASS_KEEPS_SUIT] = HEARTS_TOPIC_VOID,
};

HeartsTopic hearts_reason_topic(const HeartsReason *reason, const HeartsView *view,
                                HeartsCards best) {
  const HeartsCause *cause = &reason->cause;
  if (cause->kind == HEARTS_CAUSE_ABOVE_QUEEN &&
      hearts_cards_has(view->gave, HEARTS_QUEEN_OF_SPADES))
    return HEARTS_TOPIC_PASSED;
  if (event_topics[reason->difference.event])
    return event_topics[reason->difference.event];
  return cause_topics[cause->kind]
             ? cause_topics[cause->kind]
             : hearts_rule_of_thumb_topic(hearts_rule_of_thumb_find(view, best).kind);
}
