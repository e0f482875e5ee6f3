/* The belief's own inputs: how each of the other seats' cards came to be played. */
#include "ai/expert/inputs.h"

typedef enum {
  LED,
  DUCKED,
  OVERTOOK,
  TOOK_LAST,
  DISCARDED,
  N_MANNERS
} Manner;

/* The first row of each group. */
enum {
  UNSEEN = HEARTS_POLICY_ROWS,
  GOT = UNSEEN + 52,
  PLAYED = GOT + 3 * 52,
  TIMING = PLAYED + 3 * N_MANNERS * 52,
  FOLLOWED = TIMING + 3 * N_MANNERS * 4 * 6,
  OPENER = FOLLOWED + 3 * 2 * 52,
  END = OPENER + 3 * 4,
};
G_STATIC_ASSERT((int)END == HEARTS_BELIEF_ROWS);

static Manner manner_of(const HeartsTricks *tricks, HeartsCard card) {
  if (!tricks->trick)
    return LED;
  if (hearts_card_suit(card) != hearts_card_suit(tricks->winning))
    return DISCARDED;
  if (card < tricks->winning)
    return DUCKED;
  return hearts_tricks_position(tricks) == 3 ? TOOK_LAST : OVERTOOK;
}

static void add_play(HeartsInputs *inputs, const HeartsTricks *tricks, int other, HeartsCard card) {
  Manner manner = manner_of(tricks, card);
  int kind = other * N_MANNERS + manner;
  int queen_gone = hearts_cards_has(tricks->played, HEARTS_QUEEN_OF_SPADES);
  int timing = queen_gone * 3 + MIN(tricks->count / 12, 2);
  hearts_inputs_add(inputs, PLAYED + kind * 52 + card);
  hearts_inputs_add(inputs, TIMING + (kind * 4 + hearts_card_suit(card)) * 6 + timing);
  hearts_inputs_add_if(inputs, manner != LED && manner != DISCARDED,
                       FOLLOWED + (other * 2 + (manner == DUCKED)) * 52 + tricks->winning);
}

void hearts_inputs_add_history(HeartsInputs *inputs, const HeartsStakes *stakes,
                               const HeartsPublicState *state, const HeartsHolding *holding,
                               const HeartsPlay *plays) {
  HeartsSeat seat = state->tricks.turn;
  HEARTS_FOR_EACH_CARD (card, HEARTS_DECK & ~(state->tricks.played | holding->held | holding->gave))
    hearts_inputs_add(inputs, UNSEEN + card);
  HEARTS_FOR_EACH_CARD (card, holding->got)
    hearts_inputs_add(inputs, GOT + stakes->direction * 52 + card);
  if (state->tricks.count == 0)
    return;

  hearts_inputs_add_if(inputs, stakes->direction != HEARTS_PASS_NONE,
                       OPENER + stakes->direction * 4 +
                           hearts_seat_after(HEARTS_ASSUMED_SHAPE, plays[0].seat, -seat));
  HeartsTricks tricks = hearts_tricks_begin(HEARTS_ASSUMED_SHAPE, plays[0].seat);
  for (int i = 0; i < state->tricks.count; i++) {
    if (tricks.turn != seat)
      add_play(inputs, &tricks, hearts_seat_after(HEARTS_ASSUMED_SHAPE, tricks.turn, -seat) - 1,
               plays[i].card);
    hearts_tricks_play(&tricks, plays[i].card);
  }
}
