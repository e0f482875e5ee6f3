/* Learning by self-play, a round at a time: the workers play side by side, then all take one step.
 */
#pragma once

#include "train/worker.h"

enum {
  /* Fixed, so that a seed gives the same run on any number of cores. */
  TRAIN_N_WORKERS = 2,
  TRAIN_ROUND_HANDS = TRAIN_N_WORKERS * TRAIN_N_GAMES,
  /* The belief gathers its batch over this many rounds. */
  TRAIN_BELIEF_ROUNDS = 2,
};

typedef struct {
  gint64 round; /* how many are done */
  HeartsTables tables;
  gboolean head_start; /* the run began with trained networks */
  gboolean exploit;    /* it learns only to beat the shipped policy */
  int threads;         /* 0 is one for each worker. Never changes the result. */
  /* The first has the optimiser's memory, and the others copy its weights. */
  TrainWorker *workers[TRAIN_N_WORKERS];
} Trainer;

Trainer *trainer_new(HeartsTables tables, guint64 seed);
void trainer_free(Trainer *trainer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trainer, trainer_free)

/* Gives every worker the first one's weights. */
void trainer_share_weights(Trainer *trainer);

/* Plays and learns one round, and adds the first worker's figures to `report`. `progress` runs from
 * 0 to 1 over the whole training. */
void trainer_run_round(Trainer *trainer, float progress, TrainReport *report);
