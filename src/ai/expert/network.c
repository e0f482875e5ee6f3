#include "ai/expert/network.h"

#include <string.h>

typedef struct {
  _Alignas(64) guint8 first[HEARTS_MAX_BATCH * HEARTS_FIRST_WIDTH];
  _Alignas(64) guint8 second[HEARTS_MAX_BATCH * HEARTS_SECOND_WIDTH];
  _Alignas(64) gint32 outputs[HEARTS_MAX_BATCH * HEARTS_SECOND_WIDTH];
} Scratch;
G_STATIC_ASSERT(HEARTS_POLICY_OUTPUTS <= HEARTS_SECOND_WIDTH);
G_STATIC_ASSERT(HEARTS_KERNEL_STRIDE *HEARTS_BELIEF_OUTPUTS <=
                HEARTS_MAX_BATCH * HEARTS_SECOND_WIDTH);

HeartsNetwork hearts_network_shipped(void) {
  return (HeartsNetwork){hearts_weights_shipped(), hearts_kernel_get(0)};
}

/* From the first layer's units to the outputs. */
static void finish(const HeartsKernel *kernel, const HeartsNet *net, Scratch *scratch, int count) {
  size_t spare = (guint)-count % HEARTS_KERNEL_STRIDE;
  memset(scratch->first + count * HEARTS_FIRST_WIDTH, 0, spare * HEARTS_FIRST_WIDTH);
  memset(scratch->second + count * HEARTS_SECOND_WIDTH, 0, spare * HEARTS_SECOND_WIDTH);
  kernel->multiply(&net->second, scratch->first, count, scratch->outputs);
  kernel->clip(scratch->outputs, count * HEARTS_SECOND_WIDTH, scratch->second);
  kernel->multiply(&net->third, scratch->second, count, scratch->outputs);
}

void hearts_network_answer(const HeartsNetwork *network, const HeartsQuestion *questions, int count,
                           HeartsLogits *logits) {
  const HeartsKernel *kernel = network->kernel;
  const HeartsWeights *weights = network->weights;
  Scratch scratch;
  for (int i = 0; i < count; i++)
    kernel->sum_rows(weights->policy.rows, &questions[i].inputs,
                     scratch.first + i * HEARTS_FIRST_WIDTH);
  finish(kernel, &weights->policy, &scratch, count);
  for (int i = 0; i < count; i++)
    kernel->score_cards(weights->card_rows, &questions[i],
                        scratch.outputs + i * HEARTS_POLICY_OUTPUTS, logits[i]);
}

void hearts_network_believe(const HeartsNetwork *network, const HeartsInputs *inputs,
                            gint32 scores[HEARTS_BELIEF_OUTPUTS]) {
  Scratch scratch;
  network->kernel->sum_rows(network->weights->belief.rows, inputs, scratch.first);
  finish(network->kernel, &network->weights->belief, &scratch, 1);
  memcpy(scores, scratch.outputs, HEARTS_BELIEF_OUTPUTS * sizeof *scores);
}
