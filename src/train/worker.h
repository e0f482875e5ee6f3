/* One thread's share of a round: its games, its copy of the networks, and the gradient they give.
 */
#pragma once

#include "train/belief.h"
#include "train/policy.h"
#include "train/self-play.h"

enum {
  TRAIN_N_GAMES = 192,
  /* Each seat's last card is forced. */
  TRAIN_MAX_CHOICES = HEARTS_N_CARDS + HEARTS_MAX_SEATS * (HEARTS_PASS_SIZE - 1),
  /* Tensors are numbered: the policy's card rows, then the layers of policy, critic and belief. */
  TRAIN_FIRST_CRITIC_TENSOR = 1 + TRAIN_N_LAYER_TENSORS,
  TRAIN_FIRST_BELIEF_TENSOR = TRAIN_FIRST_CRITIC_TENSOR + TRAIN_N_LAYER_TENSORS,
  TRAIN_N_TENSORS = TRAIN_FIRST_BELIEF_TENSOR + TRAIN_N_LAYER_TENSORS,
};

/* One choice made in a round. Its number is its sample's, for the policy and the critic alike. */
typedef struct {
  int game;
  HeartsSeat seat;
  int picked;
  float advantage;
} TrainStep;

typedef struct {
  HeartsRandom random;
  TrainPolicy policy;
  TrainNet critic;
  TrainBelief belief;
  TrainSelfPlay games[TRAIN_N_GAMES];
  TrainStep steps[TRAIN_N_GAMES * TRAIN_MAX_CHOICES];
} TrainWorker;

/* What a round asks of a worker. */
typedef struct {
  HeartsTables tables;
  gboolean exploit; /* against the shipped policy, not itself */
  float bonus;      /* for entropy */
  gboolean gather_belief;
  gboolean learn_belief;
} TrainOrders;

/* Sums over rounds, to be divided by `rounds`. */
typedef struct {
  int rounds;
  double entropy;      /* of a choice */
  double critic_error; /* root mean square, in points */
  double moons;        /* a hand */
  int belief_rounds;
  double belief_loss; /* these two are to be divided by `belief_rounds` */
  double habit_loss;
} TrainReport;

TrainWorker *train_worker_new(guint64 seed);
void train_worker_free(TrainWorker *worker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrainWorker, train_worker_free)

/* Every tensor that is learnt, by number. */
TrainTensor *train_worker_tensor(TrainWorker *worker, int index);

/* Plays a hand in every game, and adds what it teaches to the tensors' gradients. */
void train_worker_work(TrainWorker *worker, const TrainOrders *orders, TrainReport *report);
