#include "train/trainer.h"

/* The learning rate falls evenly to 0 over the run, and the entropy bonus to its last value. */
static const float RATE = 2e-3F;
static const float FIRST_BONUS = 0.12F;
static const float LAST_BONUS = 0.015F;
/* The belief waits until the policy plays much as it will in the end. */
static const float BELIEF_START = 0.45F;

enum {
  WARM_UP_ROUNDS = 50
};

/* What the threads share. They take workers, and then tensors, in turn. */
typedef struct {
  Trainer *trainer;
  TrainOrders orders;
  float rate;
  TrainReport reports[TRAIN_N_WORKERS];
  int next; /* atomic */
} Round;

Trainer *trainer_new(guint64 seed) {
  Trainer *trainer = g_new0(Trainer, 1);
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

static gpointer take_workers(gpointer data) {
  Round *round = data;
  for (int i; (i = g_atomic_int_add(&round->next, 1)) < TRAIN_N_WORKERS;)
    train_worker_work(round->trainer->workers[i], &round->orders, &round->reports[i]);
  return NULL;
}

static gpointer take_tensors(gpointer data) {
  Round *round = data;
  Trainer *trainer = round->trainer;
  int count = round->orders.learn_belief ? TRAIN_N_TENSORS : TRAIN_FIRST_BELIEF_TENSOR;
  for (int index; (index = g_atomic_int_add(&round->next, 1)) < count;) {
    TrainTensor *tensor = train_worker_tensor(trainer->workers[0], index);
    int period = index < TRAIN_FIRST_BELIEF_TENSOR ? 1 : TRAIN_BELIEF_ROUNDS;
    for (int i = 1; i < TRAIN_N_WORKERS; i++)
      train_tensor_take_gradient(tensor, train_worker_tensor(trainer->workers[i], index));
    train_tensor_step(tensor, round->rate, trainer->round / period);
    share_tensor(trainer, index);
  }
  return NULL;
}

static void run_threads(GThreadFunc take, Round *round) {
  GThread *threads[TRAIN_N_WORKERS];
  round->next = 0;
  for (int i = 1; i < TRAIN_N_WORKERS; i++)
    threads[i] = g_thread_new("worker", take, round);
  take(round);
  for (int i = 1; i < TRAIN_N_WORKERS; i++)
    g_thread_join(threads[i]);
}

void trainer_run_round(Trainer *trainer, float progress, TrainReport *report) {
  gint64 number = ++trainer->round;
  gboolean with_belief = progress >= BELIEF_START;
  Round round = {.trainer = trainer,
                 .orders = {.bonus = LAST_BONUS + (FIRST_BONUS - LAST_BONUS) * (1 - progress),
                            .gather_belief = with_belief,
                            .learn_belief = with_belief && number % TRAIN_BELIEF_ROUNDS == 0},
                 .rate = RATE * (1 - progress) * MIN(1, (float)number / WARM_UP_ROUNDS),
                 .reports = {*report}};
  run_threads(take_workers, &round);
  run_threads(take_tensors, &round);
  *report = round.reports[0];
}
