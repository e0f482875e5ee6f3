#include "train/export.h"

#include "ai/expert/weights.h"

#include <math.h>

static void put_byte(GByteArray *file, long value) {
  guint8 byte = (guint8)value;
  g_byte_array_append(file, &byte, 1);
}

static void put_number(GByteArray *file, gint32 number) {
  for (int i = 0; i < 4; i++)
    put_byte(file, (guint32)number >> (8 * i));
}

/* Each row gets the finest whole scale at which it fits. */
static void put_rows(GByteArray *file, const TrainTensor *tensor, int first) {
  for (int i = first; i < tensor->rows; i++) {
    const float *row = tensor->weights + i * tensor->columns;
    float largest = 0;
    for (int j = 0; j < tensor->columns; j++)
      largest = MAX(largest, fabsf(row[j]));
    int scale = 1 + (int)(largest * HEARTS_ROW_ONE / G_MAXINT8);
    put_byte(file, scale);
    for (int j = 0; j < tensor->columns; j++)
      put_byte(file, lrintf(row[j] * HEARTS_ROW_ONE / scale));
  }
}

static void put_dense(GByteArray *file, const TrainTensor *weights) {
  const TrainTensor *biases = weights + 1;
  for (size_t i = 0; i < train_tensor_size(weights); i++)
    put_byte(file, lrintf(weights->weights[i] * HEARTS_WEIGHT_ONE));
  for (int j = 0; j < biases->columns; j++)
    put_number(file, lrintf(biases->weights[j] * HEARTS_OUTPUT_ONE));
}

static void put_net(GByteArray *file, TrainNet *net, HeartsTables tables) {
  put_rows(file, &net->tensors[TRAIN_ROWS], hearts_weights_rows_lacked(tables));
  for (int i = 0; i < HEARTS_N_DENSE; i++)
    put_dense(file, train_net_layer(net, i));
}

GBytes *train_export(const Trainer *trainer) {
  const HeartsWeightsHeader header = hearts_weights_header(trainer->tables);
  TrainWorker *worker = trainer->workers[0];
  GByteArray *file = g_byte_array_new();
  for (size_t i = 0; i < G_N_ELEMENTS(header.numbers); i++)
    put_number(file, header.numbers[i]);
  put_net(file, &worker->policy.net, trainer->tables);
  put_rows(file, &worker->policy.card_rows, hearts_weights_card_rows_lacked(trainer->tables));
  put_net(file, &worker->belief.net, trainer->tables);
  return g_byte_array_free_to_bytes(file);
}
