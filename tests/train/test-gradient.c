/* Every tensor's gradient, against the change in the loss when its weights are nudged. */
#include "train/critic.h"
#include "train/worker.h"

#include <cblas.h>
#include <math.h>
#include <string.h>

enum {
  N_WORLDS = 12
};

/* Runs the batch forward and back, and returns the loss. */
typedef double Loss(TrainWorker *worker);

static void ask(const TrainSelfPlay *game, HeartsQuestion *question) {
  const HeartsPublicState *state = &game->world.state;
  const HeartsHolding *holding = &game->world.seats[state->tricks.turn];
  const HeartsStakes *stakes = &game->match.stakes;
  hearts_question_ask(question, &game->of_stakes[state->tricks.turn], stakes, state, holding,
                      hearts_public_state_choices(state, &stakes->rules, holding->held));
}

/* Tables stopped at various points of the play. */
static TrainWorker *worker_with_games(void) {
  TrainWorker *worker = train_worker_new(1);
  for (int i = 0; i < N_WORLDS; i++) {
    TrainSelfPlay *game = &worker->games[i];
    const HeartsStakes *stakes = &game->match.stakes;
    train_self_play_deal(game, i % 4 ? HEARTS_TABLES_OTHER : HEARTS_TABLES_STANDARD,
                         &worker->random);
    for (HeartsCards choices; (choices = hearts_world_advance(&game->world, stakes)) &&
                              game->world.state.tricks.count <= 2 * i;)
      hearts_world_act(&game->world, stakes->direction, hearts_cards_lowest(choices));
  }
  return worker;
}

static double policy_loss(TrainWorker *worker) {
  const float bonus = 0.5F;
  double loss = 0;
  for (int i = 0; i < N_WORLDS; i++) {
    HeartsQuestion question;
    ask(&worker->games[i], &question);
    train_policy_add(&worker->policy, &question);
    train_policy_forward(&worker->policy);
    float advantage = i % 2 ? 1 : -0.7F;
    int picked = i % question.n_cards;
    loss -= advantage * worker->policy.choices[i].log_chances[picked];
    float slopes[HEARTS_MAX_HAND_SIZE];
    loss -=
        bonus * train_choice_slopes(&worker->policy.choices[i], picked, advantage, bonus, slopes);
    train_policy_blame(&worker->policy, i, slopes, 1);
  }
  train_net_backward(&worker->policy.net);
  return loss;
}

/* Half the squared outputs, whose slopes are the outputs themselves, with some samples skipped. */
static double critic_loss(TrainWorker *worker) {
  for (TrainSelfPlay *game = worker->games; game < worker->games + N_WORLDS; game++)
    train_critic_add(&worker->critic, game);
  train_net_forward(&worker->critic);
  double loss = 0;
  for (int i = 0; i < N_WORLDS; i++) {
    const float *outputs = train_net_outputs(&worker->critic, i);
    worker->critic.skipped[i] = i % 3 == 2;
    if (!worker->critic.skipped[i])
      loss += cblas_dsdot(HEARTS_MAX_SEATS, outputs, 1, outputs, 1) / 2;
  }
  train_net_backward(&worker->critic);
  return loss;
}

static double belief_loss(TrainWorker *worker) {
  for (TrainSelfPlay *game = worker->games; game < worker->games + N_WORLDS; game++) {
    HeartsQuestion question;
    ask(game, &question);
    train_belief_add(&worker->belief, &question.inputs, &game->match.stakes, &game->world);
  }
  return train_belief_learn(&worker->belief).objective;
}

/* Moves along the gradient, where the slope must be the gradient's length. */
static void check_tensor(TrainWorker *worker, TrainTensor *tensor, Loss *loss) {
  const float nudge = 4e-3F;
  int size = train_tensor_size(tensor);
  memset(tensor->gradient, 0, size * sizeof(float));
  loss(worker);
  g_autofree float *gradient = g_memdup2(tensor->gradient, size * sizeof(float));
  float length = cblas_snrm2(size, gradient, 1);
  g_assert_cmpfloat(length, >, 0.01);

  cblas_saxpy(size, nudge / length, gradient, 1, tensor->weights, 1);
  double above = loss(worker);
  cblas_saxpy(size, -2 * nudge / length, gradient, 1, tensor->weights, 1);
  double slope = (above - loss(worker)) / (2 * nudge);
  g_assert_cmpfloat_with_epsilon(slope / length, 1, 0.02);
}

static void check_net(TrainWorker *worker, TrainNet *net, Loss *loss) {
  for (int i = 0; i < TRAIN_N_LAYER_TENSORS; i++)
    check_tensor(worker, &net->tensors[i], loss);
}

static void test_policy(void) {
  g_autoptr(TrainWorker) worker = worker_with_games();
  check_net(worker, &worker->policy.net, policy_loss);
  check_tensor(worker, &worker->policy.card_rows, policy_loss);
}

static void test_critic(void) {
  g_autoptr(TrainWorker) worker = worker_with_games();
  check_net(worker, &worker->critic, critic_loss);
}

static void test_belief(void) {
  g_autoptr(TrainWorker) worker = worker_with_games();
  check_net(worker, &worker->belief.net, belief_loss);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  openblas_set_num_threads(1);
  g_test_add_func("/train/gradient/policy", test_policy);
  g_test_add_func("/train/gradient/critic", test_critic);
  g_test_add_func("/train/gradient/belief", test_belief);
  return g_test_run();
}
