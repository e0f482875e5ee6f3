#include "train/trainer.h"

#include "ai/expert/thread-pool.h"

/* The learning rate falls evenly to 0 over the run, and the entropy bonus to its last value. */
static const float RATE = 2e-3F;
static const float FIRST_BONUS = 0.12F;
static const float LAST_BONUS = 0.015F;
/* The belief waits until the policy plays much as it will in the end. */
static const float BELIEF_START = 0.45F;
/* Networks that were trained before start this far down both slopes, and their belief learns for
 * that much less of the run. */
static const float HEAD_START = 0.5F;

enum {
  WARM_UP_ROUNDS = 50,
  /* A policy that was trained before waits this long, until the new critic's advice is sound. */
  CRITIC_ROUNDS = 150,
};

/* What the threads share. They take workers, and then tensors, in turn. */
typedef struct {
  Trainer *trainer;
  TrainOrders orders;
  float policy_rate;
  float rate; /* of the critic and the belief */
  TrainReport reports[TRAIN_N_WORKERS];
  int next; /* atomic */
} Round;

Trainer *trainer_new(HeartsTables tables, guint64 seed) {
  Trainer *trainer = g_new0(Trainer, 1);
  trainer->tables = tables;
  for (int i = 0; i < TRAIN_N_WORKERS; i++)
    trainer->workers[i] = train_worker_new(hearts_random_mix(seed, i));
  trainer_share_weights(trainer);
  return trainer;
}

void trainer_free(Trainer *trainer) {
  for (int i = 0; i < TRAIN_N_WORKERS; i++)
    train_worker_free(trainer->workers[i]);
  g_free(trainer);
}

static void share_tensor(Trainer *trainer, int index) {
  for (int i = 1; i < TRAIN_N_WORKERS; i++)
    train_tensor_copy_weights(train_worker_tensor(trainer->workers[i], index),
                              train_worker_tensor(trainer->workers[0], index));
}

void trainer_share_weights(Trainer *trainer) {
  for (int i = 0; i < TRAIN_N_TENSORS; i++)
    share_tensor(trainer, i);
}

static void take_workers(gpointer data) {
  Round *round = data;
  for (int i; (i = g_atomic_int_add(&round->next, 1)) < TRAIN_N_WORKERS;)
    train_worker_work(round->trainer->workers[i], &round->orders, &round->reports[i]);
}

static void take_tensors(gpointer data) {
  Round *round = data;
  Trainer *trainer = round->trainer;
  int count = round->orders.learn_belief ? TRAIN_N_TENSORS : TRAIN_FIRST_BELIEF_TENSOR;
  for (int index; (index = g_atomic_int_add(&round->next, 1)) < count;) {
    TrainTensor *tensor = train_worker_tensor(trainer->workers[0], index);
    float rate = index < TRAIN_FIRST_CRITIC_TENSOR ? round->policy_rate : round->rate;
    int period = index < TRAIN_FIRST_BELIEF_TENSOR ? 1 : TRAIN_BELIEF_ROUNDS;
    for (int i = 1; i < TRAIN_N_WORKERS; i++)
      train_tensor_take_gradient(tensor, train_worker_tensor(trainer->workers[i], index));
    train_tensor_step(tensor, rate, trainer->round / period);
    share_tensor(trainer, index);
  }
}

static void run_threads(void (*take)(gpointer), Round *round) {
  int threads = round->trainer->threads;
  round->next = 0;
  hearts_thread_pool_run(take, round, threads > 0 ? threads : TRAIN_N_WORKERS);
}

static float warmth(gint64 rounds) {
  return CLAMP((float)rounds / WARM_UP_ROUNDS, 0, 1);
}

void trainer_run_round(Trainer *trainer, float progress, TrainReport *report) {
  gint64 number = ++trainer->round;
  float share = trainer->head_start ? 1 - HEAD_START : 1, left = (1 - progress) * share;
  gboolean with_belief = 1 - progress <= (1 - BELIEF_START) * share && !trainer->exploit;
  Round round = {.trainer = trainer,
                 .orders = {.tables = trainer->tables,
                            .exploit = trainer->exploit,
                            .bonus = LAST_BONUS + (FIRST_BONUS - LAST_BONUS) * left,
                            .gather_belief = with_belief,
                            .learn_belief = with_belief && number % TRAIN_BELIEF_ROUNDS == 0},
                 .policy_rate =
                     RATE * left * warmth(number - (trainer->head_start ? CRITIC_ROUNDS : 0)),
                 .rate = RATE * (1 - progress) * warmth(number),
                 .reports = {*report}};
  run_threads(take_workers, &round);
  run_threads(take_tensors, &round);
  *report = round.reports[0];
}
