#include "ai/expert/belief.h"

enum {
  /* People do not play like the network, so its reading of them is only trusted this far. */
  TRUST_PERCENT = 85,
  /* Nor is it ever surer than about 19 to 1 of whether a seat plays by habit. */
  MAX_HABIT_ODDS = 3 * 256,
  /* Before any play, one seat in three is taken to, as in training. */
  FIRST_HABIT_ODDS = -177,
};

void hearts_belief_read(HeartsBelief *belief, const HeartsSearchContext *context,
                        const HeartsPublicState *state, const HeartsHolding *holding) {
  const HeartsView *view = context->view;
  const HeartsShape *shape = hearts_view_shape(view);
  *belief = (HeartsBelief){0};
  for (int reading = 0; !state->passing && reading < hearts_belief_readings(shape); reading++) {
    HeartsInputs inputs;
    hearts_inputs_of_state(&inputs, &context->of_stakes[view->seat], &view->stakes, state);
    hearts_inputs_add_holding(&inputs, &view->stakes, state, holding);
    hearts_inputs_add_history(&inputs, &view->stakes, state, holding, view->plays, reading);
    gint32 *scores = belief->scores + reading * HEARTS_WIDTH;
    hearts_network_believe(&context->network, &inputs, scores);
    for (int i = 0; i < HEARTS_WIDTH; i++)
      scores[i] = scores[i] / (HEARTS_OUTPUT_ONE / 256) * TRUST_PERCENT / 100;
  }
  for (int step = 1; step < shape->n_seats; step++) {
    HeartsBeliefSeat outputs = hearts_belief_seat(shape, step);
    belief->seats[hearts_seat_after(shape, view->seat, step)] = outputs;
    if (state->passing)
      belief->scores[outputs.habit] = FIRST_HABIT_ODDS;
  }
}

int hearts_belief_score(const HeartsBelief *belief, HeartsSeat seat, HeartsCards cards) {
  const HeartsBeliefSeat *outputs = &belief->seats[seat];
  int score = 0;
  HEARTS_FOR_EACH_CARD (card, cards)
    score += belief->scores[outputs->holder + card];
  for (int suit = 0; suit < HEARTS_N_SUITS; suit++)
    score += belief->scores[hearts_belief_length(
        outputs, suit, hearts_suit_sizes[hearts_suit_ranks(cards, suit)])];
  return score;
}

int hearts_belief_habit_odds(const HeartsBelief *belief, HeartsSeat seat) {
  return CLAMP(belief->scores[belief->seats[seat].habit], -MAX_HABIT_ODDS, MAX_HABIT_ODDS);
}
