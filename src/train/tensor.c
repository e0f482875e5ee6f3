#include "train/tensor.h"

#include "ai/expert/network-shape.h"

#include <cblas.h>
#include <math.h>
#include <string.h>

static const float MOMENTUM = 0.9F;
static const float VARIANCE_MEMORY = 0.999F;
static const float DECAY = 0.05F;
static const float MUON_MOMENTUM = 0.95F;
static const float MUON_PACE = 0.2F;
static const float ROW_LIMIT = 4;
static const float DENSE_LIMIT = 127.0F / HEARTS_WEIGHT_ONE;
/* Added to each gradient, so that unused rows never decay into slow subnormal numbers. */
static const float TINY = 1e-15F;

float *train_floats_new(size_t count) {
  return g_aligned_alloc0(count, sizeof(float), 64);
}

void train_tensor_init(TrainTensor *tensor, int rows, int columns, float deviation,
                       HeartsRandom *random) {
  size_t size = (size_t)rows * columns;
  *tensor = (TrainTensor){.rows = rows,
                          .columns = columns,
                          .weights = train_floats_new(size),
                          .gradient = train_floats_new(size),
                          .momentum = train_floats_new(size),
                          .variance = train_floats_new(size)};
  for (size_t i = 0; i < size; i++)
    tensor->weights[i] = (2 * train_uniform(random) - 1) * sqrtf(3) * deviation;
}

void train_tensor_clear(TrainTensor *tensor) {
  g_aligned_free(tensor->weights);
  g_aligned_free(tensor->gradient);
  g_aligned_free(tensor->momentum);
  g_aligned_free(tensor->variance);
}

void train_tensor_copy_weights(TrainTensor *tensor, const TrainTensor *from) {
  memcpy(tensor->weights, from->weights, train_tensor_size(tensor) * sizeof(float));
}

void train_tensor_take_gradient(TrainTensor *tensor, TrainTensor *from) {
  cblas_saxpy(train_tensor_size(tensor), 1, from->gradient, 1, tensor->gradient, 1);
  memset(from->gradient, 0, train_tensor_size(tensor) * sizeof(float));
}

TRAIN_WIDE static void step_adam(TrainTensor *tensor, float rate, gint64 step) {
  float *restrict weights = tensor->weights, *restrict gradient = tensor->gradient;
  float *restrict momentum = tensor->momentum, *restrict variance = tensor->variance;
  float stride = rate * sqrtf(1 - powf(VARIANCE_MEMORY, step)) / (1 - powf(MOMENTUM, step));
  float limit = tensor->dense ? DENSE_LIMIT : ROW_LIMIT;
  for (size_t i = 0, size = train_tensor_size(tensor); i < size; i++) {
    float slope = gradient[i] + TINY;
    gradient[i] = 0;
    momentum[i] += (1 - MOMENTUM) * (slope - momentum[i]);
    variance[i] += (1 - VARIANCE_MEMORY) * (slope * slope - variance[i]);
    float moved =
        weights[i] * (1 - rate * DECAY) - stride * momentum[i] / (sqrtf(variance[i]) + 1e-6F);
    weights[i] = CLAMP(moved, -limit, limit);
  }
}

/* Brings all the singular values of a matrix near 1, by Newton-Schulz iteration. */
static void orthogonalise(float *matrix, int rows, int columns) {
  int size = rows * columns, n = columns;
  g_autofree float *scratch = g_new(float, 2 * n * n + size);
  float *gram = scratch, *factor = gram + n * n, *product = factor + n * n;
  cblas_sscal(size, 1 / (sqrtf(cblas_sdot(size, matrix, 1, matrix, 1)) + 1e-12F), matrix, 1);
  for (int round = 0; round < 5; round++) {
    cblas_sgemm(CblasRowMajor, CblasTrans, CblasNoTrans, n, n, rows, 1, matrix, n, matrix, n, 0,
                gram, n);
    cblas_scopy(n * n, gram, 1, factor, 1);
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, n, n, n, 2.0315F, gram, n, gram, n,
                -4.775F, factor, n);
    cblas_scopy(size, matrix, 1, product, 1);
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, rows, n, n, 1, product, n, factor, n,
                3.4445F, matrix, n);
  }
}

/* Muon: momentum, with an equal step in every direction that it spans. */
TRAIN_WIDE static void step_muon(TrainTensor *tensor, float rate) {
  float *restrict weights = tensor->weights, *restrict gradient = tensor->gradient;
  float *restrict momentum = tensor->momentum;
  size_t size = train_tensor_size(tensor);
  for (size_t i = 0; i < size; i++) {
    momentum[i] = MUON_MOMENTUM * momentum[i] + gradient[i] + TINY;
    gradient[i] += MUON_MOMENTUM * momentum[i];
  }
  orthogonalise(gradient, tensor->rows, tensor->columns);
  float stride = rate * MUON_PACE * sqrtf(MAX(tensor->rows, tensor->columns));
  for (size_t i = 0; i < size; i++) {
    float moved = weights[i] * (1 - rate * DECAY) - stride * gradient[i];
    weights[i] = CLAMP(moved, -DENSE_LIMIT, DENSE_LIMIT);
    gradient[i] = 0;
  }
}

void train_tensor_step(TrainTensor *tensor, float rate, gint64 step) {
  if (tensor->dense && tensor->columns >= 64)
    step_muon(tensor, rate);
  else
    step_adam(tensor, rate, step);
}
