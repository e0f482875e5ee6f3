#include "train/net.h"

#include <cblas.h>
#include <math.h>
#include <string.h>

enum {
  WIDTH = HEARTS_FIRST_WIDTH,
  /* Samples go through all the layers in runs short enough to stay in the cache. */
  RUN = 192,
  /* Rows are added a tile of vectors at a time, which fits AVX2's registers. */
  LANES = 8,
  TILE = 8,
  ROW_LANES = WIDTH / LANES,
};

typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), may_alias));

void train_net_init(TrainNet *net, int n_rows, int second_width, int n_outputs, int capacity,
                    HeartsRandom *random) {
  *net = (TrainNet){.capacity = capacity,
                    .starts = g_new0(int, capacity + 1),
                    .rows = g_new(guint16, (size_t)capacity * HEARTS_MAX_INPUTS),
                    .first = train_floats_new((size_t)capacity * WIDTH),
                    .second = train_floats_new((size_t)capacity * second_width),
                    .outputs = train_floats_new((size_t)capacity * n_outputs)};
  TrainTensor *tensors = net->tensors;
  train_tensor_init(&tensors[TRAIN_ROWS], n_rows, WIDTH, 0.04F, random);
  train_tensor_init(&tensors[TRAIN_SECOND], WIDTH, second_width, sqrtf(2.0F / WIDTH), random);
  train_tensor_init(&tensors[TRAIN_SECOND_BIAS], 1, second_width, 0, random);
  train_tensor_init(&tensors[TRAIN_THIRD], second_width, n_outputs, 0.04F, random);
  train_tensor_init(&tensors[TRAIN_THIRD_BIAS], 1, n_outputs, 0, random);
  tensors[TRAIN_SECOND].dense = tensors[TRAIN_THIRD].dense = TRUE;
}

void train_net_clear(TrainNet *net) {
  for (int i = 0; i < TRAIN_N_LAYER_TENSORS; i++)
    train_tensor_clear(&net->tensors[i]);
  g_free(net->starts);
  g_free(net->rows);
  g_aligned_free(net->first);
  g_aligned_free(net->second);
  g_aligned_free(net->outputs);
}

int train_net_add(TrainNet *net, const HeartsInputs *inputs) {
  g_assert(net->count < net->capacity);
  int start = net->starts[net->count];
  memcpy(net->rows + start, inputs->rows, inputs->count * sizeof *net->rows);
  net->starts[net->count + 1] = start + inputs->count;
  return net->count++;
}

TRAIN_WIDE static void sum_rows(TrainNet *net, int sample) {
  const guint16 *rows = net->rows + net->starts[sample], *end = net->rows + net->starts[sample + 1];
  for (int start = 0; start < ROW_LANES; start += TILE) {
    const Lanes *weights = (const Lanes *)net->tensors[TRAIN_ROWS].weights + start;
    Lanes sums[TILE] = {0};
    for (const guint16 *row = rows; row < end; row++) {
#pragma GCC unroll 16
      for (int j = 0; j < TILE; j++)
        sums[j] += weights[*row * ROW_LANES + j];
    }
    Lanes *units = (Lanes *)net->first + (size_t)sample * ROW_LANES + start;
#pragma GCC unroll 16
    for (int j = 0; j < TILE; j++)
      units[j] = sums[j];
  }
}

TRAIN_WIDE static void spread_to_rows(TrainNet *net, int sample, const float *slopes) {
  const guint16 *rows = net->rows + net->starts[sample], *end = net->rows + net->starts[sample + 1];
  for (int start = 0; start < ROW_LANES; start += TILE) {
    Lanes *gradient = (Lanes *)net->tensors[TRAIN_ROWS].gradient + start;
    Lanes held[TILE];
#pragma GCC unroll 16
    for (int j = 0; j < TILE; j++)
      held[j] = ((const Lanes *)slopes)[start + j];
    for (const guint16 *row = rows; row < end; row++) {
      Lanes *sums = gradient + *row * ROW_LANES;
#pragma GCC unroll 16
      for (int j = 0; j < TILE; j++)
        sums[j] += held[j];
    }
  }
}

TRAIN_WIDE static void clip_all(float *units, int count) {
  for (int i = 0; i < count; i++)
    units[i] = train_clip(units[i]);
}

TRAIN_WIDE static void unclip_all(const float *restrict units, float *restrict slopes, int count) {
  for (int i = 0; i < count; i++)
    slopes[i] = train_unclip(units[i], slopes[i]);
}

TRAIN_WIDE static void add_to(float *restrict sums, const float *restrict terms, int count) {
  for (int i = 0; i < count; i++)
    sums[i] += terms[i];
}

/* `layer` is a dense tensor, and its bias follows it. */
static void dense_forward(const TrainTensor *layer, const float *in, float *out, int count) {
  int m = layer->rows, n = layer->columns;
  for (int i = 0; i < count; i++)
    memcpy(out + i * n, layer[1].weights, n * sizeof *out);
  cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, count, n, m, 1, in, m, layer->weights, n,
              1, out, n);
}

static void dense_backward(TrainTensor *layer, const float *in, const float *out_slopes,
                           float *in_slopes, int count) {
  int m = layer->rows, n = layer->columns;
  for (int i = 0; i < count; i++)
    add_to(layer[1].gradient, out_slopes + i * n, n);
  cblas_sgemm(CblasRowMajor, CblasTrans, CblasNoTrans, m, n, count, 1, in, m, out_slopes, n, 1,
              layer->gradient, n);
  cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasTrans, count, m, n, 1, out_slopes, n,
              layer->weights, n, 0, in_slopes, m);
  unclip_all(in, in_slopes, count * m);
}

void train_net_forward(TrainNet *net) {
  int second_width = net->tensors[TRAIN_SECOND].columns;
  for (int start = net->computed; start < net->count; start += RUN) {
    int count = MIN(RUN, net->count - start);
    float *first = net->first + (size_t)start * WIDTH;
    float *second = net->second + (size_t)start * second_width;
    for (int i = 0; i < count; i++)
      sum_rows(net, start + i);
    clip_all(first, count * WIDTH);
    dense_forward(&net->tensors[TRAIN_SECOND], first, second, count);
    clip_all(second, count * second_width);
    dense_forward(&net->tensors[TRAIN_THIRD], second, train_net_outputs(net, start), count);
  }
  net->computed = net->count;
}

void train_net_backward(TrainNet *net) {
  int second_width = net->tensors[TRAIN_SECOND].columns;
  float *first_slopes = train_floats_new((size_t)RUN * (WIDTH + second_width));
  float *second_slopes = first_slopes + RUN * WIDTH;
  for (int start = 0; start < net->count; start += RUN) {
    int count = MIN(RUN, net->count - start);
    dense_backward(&net->tensors[TRAIN_THIRD], net->second + (size_t)start * second_width,
                   train_net_outputs(net, start), second_slopes, count);
    dense_backward(&net->tensors[TRAIN_SECOND], net->first + (size_t)start * WIDTH, second_slopes,
                   first_slopes, count);
    for (int i = 0; i < count; i++)
      spread_to_rows(net, start + i, first_slopes + i * WIDTH);
  }
  g_aligned_free(first_slopes);
  train_net_forget(net);
}
