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
  return hearts_tricks_to_come(tricks) == 0 ? TOOK_LAST : OVERTOOK;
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
                               const HeartsPlay *plays, int reading) {
  const HeartsShape *shape = state->tricks.shape;
  HeartsSeat seat = state->tricks.turn;
  HEARTS_FOR_EACH_CARD (card, hearts_unplayed(state) & ~(holding->held | holding->gave))
    hearts_inputs_add(inputs, UNSEEN + card);
  HEARTS_FOR_EACH_CARD (card, holding->got)
    hearts_inputs_add(inputs, GOT + stakes->direction * 52 + card);
  if (state->tricks.count == 0)
    return;

  int opener = hearts_bearing(shape, hearts_seat_after(shape, plays[0].seat, -seat));
  hearts_inputs_add_if(inputs, stakes->direction != HEARTS_PASS_NONE,
                       OPENER + stakes->direction * 4 + opener);
  HeartsTricks tricks = hearts_tricks_begin(shape, plays[0].seat);
  for (int i = 0; i < state->tricks.count; i++) {
    int step = hearts_seat_after(shape, tricks.turn, -seat), bearing = hearts_bearing(shape, step);
    if (bearing == HEARTS_BEARING_MIDDLE ? step == 2 + reading : step > 0)
      add_play(inputs, &tricks, bearing - 1, plays[i].card);
    hearts_tricks_play(&tricks, plays[i].card);
  }
}
