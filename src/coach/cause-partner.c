/* Why a play costs points in the partner's tricks. */
#include "coach/cause-private.h"

static gboolean leads_at_partners_queen(const Plays *plays, HeartsSeat partner) {
  return plays->event == HEARTS_EVENT_QUEEN && !plays->tricks->trick &&
         hearts_card_suit(plays->card) == HEARTS_SPADES && !in_one_suit(plays->card, plays->best) &&
         hearts_facts_holder(plays->view, HEARTS_QUEEN_OF_SPADES) == partner;
}

gboolean hearts_cause_explain_partner(Plays *plays) {
  const HeartsTrace *trace = plays->trace;
  HeartsSeat partner = hearts_shape_partner(plays->shape, plays->view->seat);
  gboolean now = trace->now > 0 && trace->now >= trace->points / 2;
  double share = now ? trace->partner_now : trace->partner_later;
  if (share <= 0 || share <= (now ? trace->now : trace->points - trace->now) / 2)
    return FALSE;
  gboolean holds_queen = plays->event == HEARTS_EVENT_QUEEN && (plays->kept & HEARTS_THE_QUEEN);
  /* A chance to be rid of her is the reason, whichever partner she would end up with. */
  if (holds_queen && plays->best == HEARTS_QUEEN_OF_SPADES)
    return FALSE;
  plays->cause.seat = partner;
  if (leads_at_partners_queen(plays, partner))
    return say(plays, HEARTS_CAUSE_LEADS_AT_PARTNER, plays->card, 0);
  if (!now)
    return say(plays, holds_queen ? HEARTS_CAUSE_QUEEN_TO_PARTNER : HEARTS_CAUSE_PARTNER_WINS_LATER,
               HEARTS_NO_CARD, 0);
  gboolean feeds = !is_ahead(plays, plays->card) &&
                   plays->shape->points[plays->card] > MAX(0, plays->shape->points[plays->best]);
  return say(plays, feeds ? HEARTS_CAUSE_FEEDS_PARTNER : HEARTS_CAUSE_PARTNER_WINS_NOW, plays->card,
             0);
}
