#include "train/net.h"

#include <cblas.h>
#include <math.h>
#include <string.h>

enum {
  WIDTH = HEARTS_WIDTH,
  /* Samples go through all the layers in runs short enough to stay in the cache. */
  RUN = 192,
  /* Rows are added a tile of vectors at a time, which stays in registers. */
  TILE = 8,
  ROW_LANES = WIDTH / TRAIN_LANES,
};

const int TRAIN_SHIPPED_WIDTHS[HEARTS_N_DENSE] = {WIDTH, WIDTH, WIDTH};

void train_net_init(TrainNet *net, int n_rows, const int widths[HEARTS_N_DENSE], int capacity,
                    HeartsRandom *random) {
  *net = (TrainNet){.capacity = capacity,
                    .starts = g_new0(int, capacity + 1),
                    .rows = g_new(guint16, (size_t)capacity * HEARTS_MAX_INPUTS),
                    .outputs = train_floats_new((size_t)capacity * widths[HEARTS_N_DENSE - 1]),
                    .skipped = g_new(gboolean, capacity)};
  train_tensor_init(&net->tensors[TRAIN_ROWS], n_rows, WIDTH, 0.04F, random);
  for (int i = 0; i < HEARTS_N_DENSE; i++) {
    TrainTensor *layer = train_net_layer(net, i);
    int n_inputs = i ? widths[i - 1] : WIDTH;
    float deviation = i < HEARTS_N_DENSE - 1 ? sqrtf(2.0F / n_inputs) : 0.03F;
    train_tensor_init(&layer[0], n_inputs, widths[i], deviation, random);
    train_tensor_init(&layer[1], 1, widths[i], 0, random);
    layer->dense = TRUE;
    net->units[i] = train_floats_new((size_t)capacity * n_inputs);
  }
}

void train_net_clear(TrainNet *net) {
  for (int i = 0; i < TRAIN_N_LAYER_TENSORS; i++)
    train_tensor_clear(&net->tensors[i]);
  for (int i = 0; i < HEARTS_N_DENSE; i++)
    g_aligned_free(net->units[i]);
  g_free(net->starts);
  g_free(net->rows);
  g_aligned_free(net->outputs);
  g_free(net->skipped);
}

int train_net_add(TrainNet *net, const HeartsInputs *inputs) {
  g_assert(net->count < net->capacity);
  int start = net->starts[net->count];
  memcpy(net->rows + start, inputs->rows, inputs->count * sizeof *net->rows);
  net->starts[net->count + 1] = start + inputs->count;
  net->skipped[net->count] = FALSE;
  return net->count++;
}

TRAIN_WIDE static void sum_rows(TrainNet *net, int sample) {
  const guint16 *rows = net->rows + net->starts[sample], *end = net->rows + net->starts[sample + 1];
  for (int start = 0; start < ROW_LANES; start += TILE) {
    const TrainLanes *weights = (const TrainLanes *)net->tensors[TRAIN_ROWS].weights + start;
    TrainLanes sums[TILE] = {0};
    for (const guint16 *row = rows; row < end; row++) {
#pragma GCC unroll 16
      for (int j = 0; j < TILE; j++)
        sums[j] += weights[*row * ROW_LANES + j];
    }
    TrainLanes *units = (TrainLanes *)net->units[0] + (size_t)sample * ROW_LANES + start;
#pragma GCC unroll 16
    for (int j = 0; j < TILE; j++)
      units[j] = sums[j];
  }
}

TRAIN_WIDE static void spread_to_rows(TrainNet *net, int sample, const float *slopes) {
  const guint16 *rows = net->rows + net->starts[sample], *end = net->rows + net->starts[sample + 1];
  for (int start = 0; start < ROW_LANES; start += TILE) {
    TrainLanes *gradient = (TrainLanes *)net->tensors[TRAIN_ROWS].gradient + start;
    TrainLanes held[TILE];
#pragma GCC unroll 16
    for (int j = 0; j < TILE; j++)
      held[j] = ((const TrainLanes *)slopes)[start + j];
    for (const guint16 *row = rows; row < end; row++) {
      TrainLanes *sums = gradient + *row * ROW_LANES;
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
  for (int start = net->computed; start < net->count; start += RUN) {
    int count = MIN(RUN, net->count - start);
    for (int i = 0; i < count; i++)
      sum_rows(net, start + i);
    for (int i = 0; i < HEARTS_N_DENSE; i++) {
      const TrainTensor *layer = train_net_layer(net, i);
      float *in = net->units[i] + (size_t)start * layer->rows;
      float *out = i < HEARTS_N_DENSE - 1 ? net->units[i + 1] : net->outputs;
      clip_all(in, count * layer->rows);
      dense_forward(layer, in, out + (size_t)start * layer->columns, count);
    }
  }
  net->computed = net->count;
}

static void gather(float *to, const float *from, int width, const int *samples, int count) {
  for (int i = 0; i < count; i++)
    memcpy(to + i * width, from + (size_t)samples[i] * width, width * sizeof *to);
}

/* `scratch` has room for three runs of the widest layer. */
static void run_backward(TrainNet *net, const int *samples, int count, float *scratch) {
  float *in = scratch, *slopes[] = {in + RUN * WIDTH, in + 2 * RUN * WIDTH};
  gather(slopes[HEARTS_N_DENSE % 2], net->outputs,
         train_net_layer(net, HEARTS_N_DENSE - 1)->columns, samples, count);
  for (int i = HEARTS_N_DENSE - 1; i >= 0; i--) {
    TrainTensor *layer = train_net_layer(net, i);
    gather(in, net->units[i], layer->rows, samples, count);
    dense_backward(layer, in, slopes[(i + 1) % 2], slopes[i % 2], count);
  }
  for (int i = 0; i < count; i++)
    spread_to_rows(net, samples[i], slopes[0] + i * WIDTH);
}

void train_net_backward(TrainNet *net) {
  float *scratch = train_floats_new((size_t)3 * RUN * WIDTH);
  int samples[RUN], count = 0;
  for (int sample = 0; sample < net->count; sample++) {
    samples[count] = sample;
    count += !net->skipped[sample];
    if (count == RUN || (count && sample == net->count - 1)) {
      run_backward(net, samples, count, scratch);
      count = 0;
    }
  }
  g_aligned_free(scratch);
  train_net_forget(net);
}
