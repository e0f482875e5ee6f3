/* A network in floating point (see ai/expert/network-shape.h), and a batch running through it.
 */
#pragma once

#include "ai/expert/network-shape.h"
#include "train/tensor.h"

#define TRAIN_UNIT_MAX ((float)HEARTS_UNIT_MAX / HEARTS_UNIT_ONE)

/* A network's tensors: its rows, then each dense layer's weights and biases. */
enum {
  TRAIN_ROWS = 0,
  TRAIN_N_LAYER_TENSORS = 1 + 2 * HEARTS_N_DENSE,
};

/* The widths of the dense layers in a network that is shipped. */
extern const int TRAIN_SHIPPED_WIDTHS[HEARTS_N_DENSE];

typedef struct {
  TrainTensor tensors[TRAIN_N_LAYER_TENSORS];
  int capacity;
  int count;     /* how many samples the batch has */
  int computed;  /* how many of them have outputs */
  int *starts;   /* where each sample's rows begin in `rows`, and where the last one's end */
  guint16 *rows; /* the inputs of all samples, end to end */
  float *units[HEARTS_N_DENSE]; /* what goes into each dense layer, sample by sample */
  float *outputs;               /* overwritten with the loss's slopes before train_net_backward() */
  gboolean *skipped;            /* set for a sample that is to add nothing to the gradient */
} TrainNet;

/* A new network with room for `capacity` samples. */
void train_net_init(TrainNet *net, int n_rows, const int widths[HEARTS_N_DENSE], int capacity,
                    HeartsRandom *random);
void train_net_clear(TrainNet *net);

/* A dense layer's weights, which its biases follow. */
static inline TrainTensor *train_net_layer(TrainNet *net, int layer) {
  return &net->tensors[1 + 2 * layer];
}

/* Adds a sample to the batch, and returns its number. */
int train_net_add(TrainNet *net, const HeartsInputs *inputs);

/* Computes the outputs of the samples added since the last call. */
void train_net_forward(TrainNet *net);

static inline float *train_net_outputs(const TrainNet *net, int sample) {
  return net->outputs + (size_t)sample * net->tensors[TRAIN_N_LAYER_TENSORS - 1].columns;
}

/* Adds the batch's gradient to the tensors, and empties the batch. */
void train_net_backward(TrainNet *net);

/* Empties the batch. */
static inline void train_net_forget(TrainNet *net) {
  net->count = net->computed = 0;
}

static inline float train_clip(float sum) {
  float positive = sum > 0 ? sum : 0;
  return positive < TRAIN_UNIT_MAX ? positive : TRAIN_UNIT_MAX;
}

/* The slope before the clip, given the unit after it. */
static inline float train_unclip(float unit, float slope) {
  return ((unit > 0) & (unit < TRAIN_UNIT_MAX)) ? slope : 0;
}
