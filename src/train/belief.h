/* The belief in training. It learns to tell the true layout of the hidden cards from each layout
 * that differs by one swap, which is just what the search's sampler asks of it, and to tell which
 * seats play by habit. */
#pragma once

#include "train/net.h"

/* One of the other seats in a sample. */
typedef struct {
  HeartsBeliefSeat outputs;
  HeartsCards held;
  HeartsCards possible;
  gboolean by_habit;
} TrainHiddenSeat;

/* The truth behind one position. Its readings are samples in a row. */
typedef struct {
  int first_sample;
  int n_readings;
  int n_others;
  TrainHiddenSeat others[HEARTS_MAX_SEATS - 1];
} TrainLayout;

typedef struct {
  TrainNet net;
  TrainLayout *layouts;
  int n_layouts;
} TrainBelief;

void train_belief_init(TrainBelief *belief, int capacity, HeartsRandom *random);
void train_belief_clear(TrainBelief *belief);

/* Adds a world in play to the batch, if there is room. `of_policy` are the policy's inputs. */
void train_belief_add(TrainBelief *belief, const HeartsInputs *of_policy,
                      const HeartsStakes *stakes, const HeartsWorld *world);

typedef struct {
  double objective; /* what the gradient is of */
  double per_swap;  /* log 2 for a network that knows nothing */
  double per_seat;  /* the same, for who plays by habit */
} TrainBeliefLoss;

/* Adds the batch's gradient to the tensors, and empties it. */
TrainBeliefLoss train_belief_learn(TrainBelief *belief);
