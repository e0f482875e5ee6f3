/* Learning by self-play, a round at a time: play a hand at every table, then take one step. */
#pragma once

#include "train/belief.h"
#include "train/policy.h"
#include "train/table.h"

enum {
  TRAIN_N_TABLES = 96,
  /* The last card of each hand is forced, and so is the first of all. */
  TRAIN_MAX_CHOICES = HEARTS_N_SEATS * (HEARTS_PASS_SIZE + HEARTS_HAND_SIZE - 1),
  /* The belief gathers its batch over this many rounds. */
  TRAIN_BELIEF_ROUNDS = 4,
  TRAIN_N_TENSORS = 3 * TRAIN_N_LAYER_TENSORS + 1,
};

/* One choice made in a round. Its number is its sample's, for the policy and the critic alike. */
typedef struct {
  int table;
  HeartsSeat seat;
  int picked;
  float advantage;
} TrainStep;

typedef struct {
  gint64 round; /* how many are done */
  HeartsRandom random;
  TrainPolicy policy;
  TrainNet critic;
  TrainBelief belief;
  TrainTable tables[TRAIN_N_TABLES];
  TrainStep steps[TRAIN_N_TABLES * TRAIN_MAX_CHOICES];
} Trainer;

/* Sums over rounds, to be divided by `rounds`. */
typedef struct {
  int rounds;
  double entropy;      /* of a choice */
  double critic_error; /* root mean square, in points */
  double moons;        /* a hand */
  int belief_rounds;
  double belief_loss; /* to be divided by `belief_rounds` */
} TrainReport;

Trainer *trainer_new(guint64 seed);
void trainer_free(Trainer *trainer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trainer, trainer_free)

/* Every tensor that is learnt, by number. */
TrainTensor *trainer_tensor(Trainer *trainer, int index);

/* Plays and learns one round. `progress` runs from 0 to 1 over the whole training. */
void trainer_run_round(Trainer *trainer, float progress, TrainReport *report);
