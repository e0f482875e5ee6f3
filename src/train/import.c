#include "train/import.h"

static void take_shorts(TrainTensor *tensor, const gint16 *numbers, float one) {
  for (size_t i = 0; i < train_tensor_size(tensor); i++)
    tensor->weights[i] = numbers[i] / one;
}

static void take_net(TrainNet *net, const HeartsNet *from) {
  take_shorts(&net->tensors[TRAIN_ROWS], from->rows, HEARTS_ROW_ONE);
  for (int i = 0; i < HEARTS_N_DENSE; i++) {
    TrainTensor *layer = train_net_layer(net, i);
    take_shorts(layer, from->dense[i].plain, HEARTS_WEIGHT_ONE);
    for (int j = 0; j < HEARTS_WIDTH; j++)
      layer[1].weights[j] = (float)from->dense[i].biases[j] / HEARTS_OUTPUT_ONE;
  }
}

void train_import(Trainer *trainer, const HeartsWeights *weights) {
  TrainWorker *worker = trainer->workers[0];
  take_net(&worker->policy.net, &weights->policy);
  take_shorts(&worker->policy.card_rows, weights->card_rows, HEARTS_ROW_ONE);
  take_net(&worker->belief.net, &weights->belief);
  trainer->head_start = TRUE;
  trainer_share_weights(trainer);
}
