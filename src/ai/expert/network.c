#include "ai/expert/network.h"

#include <string.h>

typedef struct {
  _Alignas(64) guint8 units[HEARTS_MAX_BATCH * HEARTS_WIDTH];
  _Alignas(64) gint32 outputs[HEARTS_MAX_BATCH * HEARTS_WIDTH];
} Scratch;

HeartsNetwork hearts_network_shipped(const HeartsRules *rules) {
  return (HeartsNetwork){hearts_weights_shipped(hearts_tables_of(rules)), hearts_kernel_get(0)};
}

/* From the first layer's units to the outputs. */
static void finish(const HeartsKernel *kernel, const HeartsNet *net, Scratch *scratch, int count) {
  size_t spare = (guint)-count % HEARTS_KERNEL_STRIDE;
  memset(scratch->units + count * HEARTS_WIDTH, 0, spare * HEARTS_WIDTH);
  for (int i = 0; i < HEARTS_N_DENSE; i++) {
    if (i > 0)
      kernel->clip(scratch->outputs, count * HEARTS_WIDTH, scratch->units);
    kernel->multiply(&net->dense[i], scratch->units, count, scratch->outputs);
  }
}

void hearts_network_answer(const HeartsNetwork *network, const HeartsQuestion *questions, int count,
                           HeartsLogits *logits) {
  const HeartsKernel *kernel = network->kernel;
  const HeartsWeights *weights = network->weights;
  Scratch scratch;
  for (int i = 0; i < count; i++)
    kernel->sum_rows(weights->policy.rows, &questions[i].inputs, scratch.units + i * HEARTS_WIDTH);
  finish(kernel, &weights->policy, &scratch, count);
  for (int i = 0; i < count; i++)
    kernel->score_cards(weights->card_rows, &questions[i], scratch.outputs + i * HEARTS_WIDTH,
                        logits[i]);
}

void hearts_network_believe(const HeartsNetwork *network, const HeartsInputs *inputs,
                            gint32 scores[HEARTS_WIDTH]) {
  Scratch scratch;
  network->kernel->sum_rows(network->weights->belief.rows, inputs, scratch.units);
  finish(network->kernel, &network->weights->belief, &scratch, 1);
  memcpy(scores, scratch.outputs, HEARTS_WIDTH * sizeof *scores);
}
