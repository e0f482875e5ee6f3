#include "train/import.h"

/* The first `lacked` rows start at zero. */
static void take_shorts(TrainTensor *tensor, const gint16 *numbers, int lacked, float one) {
  size_t first = (size_t)lacked * tensor->columns;
  for (size_t i = 0; i < train_tensor_size(tensor); i++)
    tensor->weights[i] = i < first ? 0 : numbers[i] / one;
}

static void take_net(TrainNet *net, const HeartsNet *from, HeartsTables tables) {
  take_shorts(&net->tensors[TRAIN_ROWS], from->rows, hearts_weights_rows_lacked(tables),
              HEARTS_ROW_ONE);
  for (int i = 0; i < HEARTS_N_DENSE; i++) {
    TrainTensor *layer = train_net_layer(net, i);
    take_shorts(layer, from->dense[i].plain, 0, HEARTS_WEIGHT_ONE);
    for (int j = 0; j < HEARTS_WIDTH; j++)
      layer[1].weights[j] = (float)from->dense[i].biases[j] / HEARTS_OUTPUT_ONE;
  }
}

void train_import(Trainer *trainer, const HeartsWeights *weights) {
  TrainWorker *worker = trainer->workers[0];
  take_net(&worker->policy.net, &weights->policy, weights->tables);
  take_shorts(&worker->policy.card_rows, weights->card_rows,
              hearts_weights_card_rows_lacked(weights->tables), HEARTS_ROW_ONE);
  take_net(&worker->belief.net, &weights->belief, weights->tables);
  trainer->head_start = TRUE;
  trainer_share_weights(trainer);
}
