#include "ai/expert/tells.h"

/* `neighbour`, one card or none, if playing it would have come to the same as playing `card`. */
static HeartsCards if_equal(const HeartsPublicState *state, const HeartsRules *rules,
                            HeartsCard card, HeartsCards neighbour) {
  HeartsCards both = HEARTS_CARD(card) | neighbour;
  return hearts_cards_if(
      hearts_public_state_equals(state, rules, both, hearts_cards_lowest(both)) == both &&
          hearts_public_state_choices(state, rules, both) == (both & -both),
      neighbour);
}

void hearts_tells_read(const HeartsView *view, HeartsTells tells[HEARTS_MAX_SEATS]) {
  const HeartsRules *rules = &view->stakes.rules;
  HeartsPublicState state = hearts_public_state_at(view, 0);
  memset(tells, 0, HEARTS_MAX_SEATS * sizeof *tells);
  for (const HeartsPlay *play = view->plays; play < view->plays + view->tricks.count; play++) {
    HeartsTells *own = &tells[play->seat];
    HeartsCards over = hearts_unplayed(&state) & hearts_cards_over(play->card);
    HeartsCards under = hearts_unplayed(&state) & hearts_cards_under(play->card);
    HeartsCards above = if_equal(&state, rules, play->card, over & -over);
    if (hearts_tricks_beaten_by(&state.tricks, play->card)) {
      own->above_winners |= above;
      own->below_winners |=
          if_equal(&state, rules, play->card, under ? HEARTS_CARD(hearts_cards_highest(under)) : 0);
    } else {
      own->above_losers |= above;
    }
    own->played |= HEARTS_CARD(play->card);
    hearts_public_state_play(&state, play->card);
  }
  HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(view))
    if (tells[seat].above_losers & tells[seat].played)
      tells[seat].above_losers = 0;
}
