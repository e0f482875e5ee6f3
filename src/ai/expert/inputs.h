/* The networks' inputs. Each is a row of weights that is added when the input is on. Seats count
 * from the one that chooses, and ranks mostly among the cards still in play. Every table is first
 * described as a standard one, so that what is learnt there carries over; the other tables then
 * have rows of their own besides, which come first. Any change here needs new weights. */
#pragma once

#include "ai/expert/bearings.h"
#include "ai/expert/tables.h"
#include "ai/expert/world.h"

enum {
  HEARTS_MAX_INPUTS = 288,
  HEARTS_TABLE_ROWS = 909,
  HEARTS_STAKES_ROWS = HEARTS_TABLE_ROWS + 8 + 4 * 12 + 4 * 9 + 3 * 17,
  HEARTS_STATE_ROWS = 8 + 14 + 4 * 4 * 4 + 16 + 16 + 4 * 14 + 16 + 4 + 4,
  HEARTS_POLICY_ROWS = HEARTS_STAKES_ROWS + HEARTS_STATE_ROWS + 1232,
  HEARTS_BELIEF_ROWS = HEARTS_POLICY_ROWS + 1672,
  HEARTS_STANDARD_CARD_INPUTS = 11,
  HEARTS_MAX_CARD_INPUTS = HEARTS_STANDARD_CARD_INPUTS + 3,
  HEARTS_TABLE_CARD_ROWS = 4128,
  HEARTS_CARD_ROWS = HEARTS_TABLE_CARD_ROWS + 2532,
};

/* The rows that are on. One may be listed twice, and then counts twice. */
typedef struct {
  int count;
  guint16 rows[HEARTS_MAX_INPUTS];
} HeartsInputs;

/* Everything the policy is told of one choice. */
typedef struct {
  HeartsInputs inputs;
  int n_cards;
  int n_card_inputs; /* how many rows each card has */
  guint8 cards[HEARTS_MAX_HAND_SIZE];
  guint16 card_rows[HEARTS_MAX_HAND_SIZE][HEARTS_MAX_CARD_INPUTS];
} HeartsQuestion;

/* Turns on `row` if `on`, without a branch. */
static inline void hearts_inputs_add_if(HeartsInputs *inputs, gboolean on, int row) {
  inputs->rows[inputs->count] = row;
  inputs->count += on != 0;
}

static inline void hearts_inputs_add(HeartsInputs *inputs, int row) {
  hearts_inputs_add_if(inputs, TRUE, row);
}

/* The options and the totals as `seat` sees them: rows below HEARTS_STAKES_ROWS. They hold for a
 * whole hand, so they are worked out once. */
void hearts_inputs_of_stakes(HeartsInputs *inputs, const HeartsStakes *stakes, HeartsSeat seat);

/* Starts from those, and adds the trick and the points taken: the next HEARTS_STATE_ROWS rows. */
void hearts_inputs_of_state(HeartsInputs *inputs, const HeartsInputs *of_stakes,
                            const HeartsStakes *stakes, const HeartsPublicState *state);

/* Adds what the seat on turn knows besides, up to HEARTS_POLICY_ROWS. */
void hearts_inputs_add_holding(HeartsInputs *inputs, const HeartsStakes *stakes,
                               const HeartsPublicState *state, const HeartsHolding *holding);

/* Adds the history of the play, in which the belief reads the hidden cards, to the policy's inputs:
 * up to HEARTS_BELIEF_ROWS. Of the middle seats, only number `reading`, from 0, is told of. */
void hearts_inputs_add_history(HeartsInputs *inputs, const HeartsStakes *stakes,
                               const HeartsPublicState *state, const HeartsHolding *holding,
                               const HeartsPlay *plays, int reading);

/* Lists and describes the cards that the seat on turn chooses from. */
void hearts_question_set_cards(HeartsQuestion *question, const HeartsStakes *stakes,
                               const HeartsPublicState *state, const HeartsHolding *holding,
                               HeartsCards choices);

/* The other tables' own rows. The functions above add them where they are due. */
void hearts_table_inputs_add_rules(HeartsInputs *inputs, const HeartsStakes *stakes);
void hearts_table_inputs_add_tricks(HeartsInputs *inputs, const HeartsRules *rules,
                                    const HeartsTricks *tricks);
void hearts_table_inputs_add_holding(HeartsInputs *inputs, const HeartsRules *rules,
                                     const HeartsPublicState *state, const HeartsHolding *holding);
void hearts_table_inputs_describe_cards(HeartsQuestion *question, const HeartsRules *rules,
                                        const HeartsPublicState *state, HeartsCards held);

/* The whole question for the seat on turn, from the public state and its own holding alone. */
static inline void hearts_question_ask(HeartsQuestion *question, const HeartsInputs *of_stakes,
                                       const HeartsStakes *stakes, const HeartsPublicState *state,
                                       const HeartsHolding *holding, HeartsCards choices) {
  hearts_inputs_of_state(&question->inputs, of_stakes, stakes, state);
  hearts_inputs_add_holding(&question->inputs, stakes, state, holding);
  hearts_question_set_cards(question, stakes, state, holding, choices);
}

/* Where a scoring card is, as far as a seat knows. */
typedef enum {
  HEARTS_PLACE_UNSEEN,
  HEARTS_PLACE_HELD,
  HEARTS_PLACE_GIVEN,
  HEARTS_PLACE_PLAYED,
} HeartsPlace;

static inline HeartsPlace hearts_place_of(const HeartsPublicState *state,
                                          const HeartsHolding *holding, HeartsCard card) {
  if (hearts_cards_has(state->tricks.played, card))
    return HEARTS_PLACE_PLAYED;
  return hearts_cards_has(holding->held, card) + 2 * hearts_cards_has(holding->gave, card);
}

/* How many of a suit's `ranks` lie below or above `rank`. */
static inline int hearts_ranks_below(guint ranks, int rank) {
  return hearts_suit_sizes[ranks & ((1U << rank) - 1)];
}

static inline int hearts_ranks_above(guint ranks, int rank) {
  return hearts_suit_sizes[ranks >> (rank + 1)];
}
