/* A matrix of weights in training, with its gradient and the optimiser's memory. */
#pragma once

#include "ai/random.h"

/* Compiles a hot loop for each width of vector, to be chosen when the program starts. */
#if defined(__x86_64__) && defined(__GLIBC__)
#define TRAIN_WIDE __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define TRAIN_WIDE
#endif

/* A vector of weights. Sums that are kept in a few of these stay in registers, but GCC
 * spills a vector that is wider than the processor's. */
enum {
  TRAIN_LANES = 8
};
typedef float TrainLanes __attribute__((vector_size(TRAIN_LANES * sizeof(float)), may_alias));

typedef struct {
  int rows;
  int columns;
  gboolean dense; /* multiplies a layer, so it must fit eight bits, and is stepped as a whole */
  float *weights;
  float *gradient;
  float *momentum;
  float *variance;
} TrainTensor;

/* `count` zeros, aligned for vectors. Free with g_aligned_free(). */
float *train_floats_new(size_t count);

/* A number from 0 up to 1. */
static inline float train_uniform(HeartsRandom *random) {
  return (float)(hearts_random_next(random) >> 40) / (1 << 24);
}

/* Fills a new tensor with random weights of this standard deviation. */
void train_tensor_init(TrainTensor *tensor, int rows, int columns, float deviation,
                       HeartsRandom *random);
void train_tensor_clear(TrainTensor *tensor);

static inline size_t train_tensor_size(const TrainTensor *tensor) {
  return (size_t)tensor->rows * tensor->columns;
}

void train_tensor_copy_weights(TrainTensor *tensor, const TrainTensor *from);

/* Adds another tensor's gradient to this one's, and zeroes it there. */
void train_tensor_take_gradient(TrainTensor *tensor, TrainTensor *from);

/* Takes step number `step`, from 1, down the gradient, and zeroes the gradient. */
void train_tensor_step(TrainTensor *tensor, float rate, gint64 step);
