/* Running the trained networks. */
#pragma once

#include "ai/expert/kernel.h"

typedef struct {
  const HeartsWeights *weights;
  const HeartsKernel *kernel;
} HeartsNetwork;

/* For each of a question's cards, in order: the log of its chance plus any constant, in 1/256. */
typedef int HeartsLogits[HEARTS_MAX_HAND_SIZE];

/* The shipped weights for these rules, with the fastest kernel that runs here. */
HeartsNetwork hearts_network_shipped(const HeartsRules *rules);

/* The policy's answers to at most HEARTS_MAX_BATCH questions. */
void hearts_network_answer(const HeartsNetwork *network, const HeartsQuestion *questions, int count,
                           HeartsLogits *logits);

/* The card with the highest logit. */
static inline HeartsCard hearts_question_favourite(const HeartsQuestion *question,
                                                   const int *logits) {
  /* The index rides in the low bits, so that the maximum needs no branch. */
  enum {
    INDICES = 32
  };
  G_STATIC_ASSERT((int)INDICES >= HEARTS_MAX_HAND_SIZE);
  int best = G_MININT;
  for (int i = 0; i < question->n_cards; i++)
    best = MAX(best, logits[i] * INDICES + i);
  return question->cards[best & (INDICES - 1)];
}

/* The belief's scores, in 1/HEARTS_OUTPUT_ONE. */
void hearts_network_believe(const HeartsNetwork *network, const HeartsInputs *inputs,
                            gint32 scores[HEARTS_WIDTH]);
