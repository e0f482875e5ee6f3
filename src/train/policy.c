#include "train/policy.h"

#include <math.h>
#include <string.h>

enum {
  WIDTH = HEARTS_CARD_WIDTH,
  ROW_LANES = WIDTH / TRAIN_LANES,
};

static const float LOGIT_SCALE = 0.25F;

void train_policy_init(TrainPolicy *policy, int capacity, HeartsRandom *random) {
  train_net_init(&policy->net, HEARTS_POLICY_ROWS, TRAIN_SHIPPED_WIDTHS, capacity, random);
  train_tensor_init(&policy->card_rows, HEARTS_CARD_ROWS, WIDTH, 0.05F, random);
  policy->choices = g_new(TrainChoice, capacity);
  policy->card_units = train_floats_new((size_t)capacity * HEARTS_MAX_HAND_SIZE * WIDTH);
  /* Gains of both signs from the start let the cards' own rows learn before the layers have. */
  for (int i = 0; i < WIDTH; i++)
    train_net_layer(&policy->net, HEARTS_N_DENSE - 1)[1].weights[WIDTH + i] = i % 2 ? 0.5F : -0.5F;
}

void train_policy_clear(TrainPolicy *policy) {
  train_net_clear(&policy->net);
  train_tensor_clear(&policy->card_rows);
  g_free(policy->choices);
  g_aligned_free(policy->card_units);
}

int train_policy_add(TrainPolicy *policy, const HeartsQuestion *question) {
  int sample = train_net_add(&policy->net, &question->inputs);
  TrainChoice *choice = &policy->choices[sample];
  choice->n_cards = question->n_cards;
  choice->n_card_inputs = question->n_card_inputs;
  choice->first_card = sample ? choice[-1].first_card + choice[-1].n_cards : 0;
  memcpy(choice->card_rows, question->card_rows, question->n_cards * sizeof *choice->card_rows);
  return sample;
}

static float *units_of(const TrainPolicy *policy, const TrainChoice *choice, int card) {
  return policy->card_units + (size_t)(choice->first_card + card) * WIDTH;
}

TRAIN_WIDE static float card_forward(const float *restrict weights, const guint16 *rows, int n_rows,
                                     const float *restrict outputs, float *restrict units) {
  TrainLanes sums[ROW_LANES] = {0};
  for (int i = 0; i < n_rows; i++) {
#pragma GCC unroll 16
    for (int j = 0; j < ROW_LANES; j++)
      sums[j] += ((const TrainLanes *)weights)[rows[i] * ROW_LANES + j];
  }
#pragma GCC unroll 16
  for (int j = 0; j < ROW_LANES; j++)
    ((TrainLanes *)units)[j] = sums[j];
  float logit = 0;
  for (int j = 0; j < WIDTH; j++) {
    units[j] = train_clip(units[j] + outputs[j]);
    logit += units[j] * outputs[WIDTH + j];
  }
  return logit * LOGIT_SCALE;
}

TRAIN_WIDE static void card_backward(float *restrict gradient, const guint16 *rows, int n_rows,
                                     const float *restrict outputs, const float *restrict units,
                                     float slope, float *restrict output_slopes) {
  float sum_slopes[WIDTH];
  for (int j = 0; j < WIDTH; j++) {
    sum_slopes[j] = train_unclip(units[j], slope * LOGIT_SCALE * outputs[WIDTH + j]);
    output_slopes[j] += sum_slopes[j];
    output_slopes[WIDTH + j] += slope * LOGIT_SCALE * units[j];
  }
  for (int i = 0; i < n_rows; i++)
    for (int j = 0; j < WIDTH; j++)
      gradient[rows[i] * WIDTH + j] += sum_slopes[j];
}

static void normalise(float *logits, int count) {
  float highest = logits[0], sum = 0;
  for (int i = 1; i < count; i++)
    highest = MAX(highest, logits[i]);
  for (int i = 0; i < count; i++)
    sum += expf(logits[i] - highest);
  float offset = highest + logf(sum);
  /* The floor keeps the slopes clear of slow subnormal numbers. */
  for (int i = 0; i < count; i++)
    logits[i] = MAX(logits[i] - offset, -25);
}

void train_policy_forward(TrainPolicy *policy) {
  int start = policy->net.computed;
  train_net_forward(&policy->net);
  for (int sample = start; sample < policy->net.count; sample++) {
    TrainChoice *choice = &policy->choices[sample];
    for (int i = 0; i < choice->n_cards; i++)
      choice->log_chances[i] =
          card_forward(policy->card_rows.weights, choice->card_rows[i], choice->n_card_inputs,
                       train_net_outputs(&policy->net, sample), units_of(policy, choice, i));
    normalise(choice->log_chances, choice->n_cards);
  }
}

float train_choice_slopes(const TrainChoice *choice, int picked, float advantage, float bonus,
                          float slopes[HEARTS_MAX_HAND_SIZE]) {
  float chances[HEARTS_MAX_HAND_SIZE], entropy = 0;
  for (int i = 0; i < choice->n_cards; i++) {
    chances[i] = expf(choice->log_chances[i]);
    entropy -= chances[i] * choice->log_chances[i];
  }
  for (int i = 0; i < choice->n_cards; i++)
    slopes[i] = advantage * (chances[i] - (float)(i == picked)) +
                bonus * chances[i] * (choice->log_chances[i] + entropy);
  return entropy;
}

void train_policy_blame(TrainPolicy *policy, int sample, const float slopes[HEARTS_MAX_HAND_SIZE],
                        float weight) {
  const TrainChoice *choice = &policy->choices[sample];
  float *outputs = train_net_outputs(&policy->net, sample);
  float output_slopes[HEARTS_WIDTH] = {0};
  for (int i = 0; i < choice->n_cards; i++)
    card_backward(policy->card_rows.gradient, choice->card_rows[i], choice->n_card_inputs, outputs,
                  units_of(policy, choice, i), slopes[i] * weight, output_slopes);
  memcpy(outputs, output_slopes, sizeof output_slopes);
}
