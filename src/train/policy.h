/* The policy in training: a network, and the head that turns its outputs into chances of cards. */
#pragma once

#include "train/net.h"

typedef struct {
  int n_cards;
  int n_card_inputs;
  guint16 card_rows[HEARTS_MAX_HAND_SIZE][HEARTS_MAX_CARD_INPUTS];
  float log_chances[HEARTS_MAX_HAND_SIZE]; /* after train_policy_forward() */
  int first_card;                          /* where its cards' units begin */
} TrainChoice;

typedef struct {
  TrainNet net;
  TrainTensor card_rows;
  TrainChoice *choices; /* one for each sample */
  float *card_units;
} TrainPolicy;

void train_policy_init(TrainPolicy *policy, int capacity, HeartsRandom *random);
void train_policy_clear(TrainPolicy *policy);

/* Adds a question to the batch, and returns its number. */
int train_policy_add(TrainPolicy *policy, const HeartsQuestion *question);

/* Answers the questions added since the last call. */
void train_policy_forward(TrainPolicy *policy);

/* Finds the slope at each card's logit of the loss −advantage × log chance of `picked` − bonus ×
 * entropy, and returns the entropy. */
float train_choice_slopes(const TrainChoice *choice, int picked, float advantage, float bonus,
                          float slopes[HEARTS_MAX_HAND_SIZE]);

/* Takes those slopes, times `weight`, back through a sample's head. Once every sample has had this
 * or is skipped, train_net_backward() finishes the gradient. */
void train_policy_blame(TrainPolicy *policy, int sample, const float slopes[HEARTS_MAX_HAND_SIZE],
                        float weight);
