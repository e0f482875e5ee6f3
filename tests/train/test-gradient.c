/* Every tensor's gradient, against the change in the loss when its weights are nudged. */
#include "train/critic.h"
#include "train/trainer.h"

#include <cblas.h>
#include <math.h>
#include <string.h>

enum {
  N_WORLDS = 12
};

/* Runs the batch forward and back, and returns the loss. */
typedef double Loss(Trainer *trainer);

static void ask(const TrainTable *table, HeartsQuestion *question) {
  const HeartsScene *scene = &table->world.scene;
  const HeartsHolding *holding = &table->world.seats[scene->tricks.turn];
  const HeartsStakes *stakes = &table->match.stakes;
  hearts_question_ask(question, &table->of_stakes[scene->tricks.turn], stakes, scene, holding,
                      hearts_scene_choices(scene, &stakes->rules, holding->held));
}

/* Tables stopped at various points of the play. */
static Trainer *trainer_with_tables(void) {
  Trainer *trainer = trainer_new(1);
  for (int i = 0; i < N_WORLDS; i++) {
    TrainTable *table = &trainer->tables[i];
    const HeartsStakes *stakes = &table->match.stakes;
    train_table_deal(table, &trainer->random);
    for (HeartsCards choices; (choices = hearts_world_advance(&table->world, stakes)) &&
                              table->world.scene.tricks.count <= 2 * i;)
      hearts_world_act(&table->world, stakes->direction, hearts_cards_lowest(choices));
  }
  return trainer;
}

static double policy_loss(Trainer *trainer) {
  const float bonus = 0.5F;
  double loss = 0;
  for (int i = 0; i < N_WORLDS; i++) {
    HeartsQuestion question;
    ask(&trainer->tables[i], &question);
    train_policy_add(&trainer->policy, &question);
    train_policy_forward(&trainer->policy);
    float advantage = i % 2 ? 1 : -0.7F;
    int picked = i % question.n_cards;
    loss -= advantage * trainer->policy.choices[i].log_chances[picked];
    loss -= bonus * train_policy_blame(&trainer->policy, i, picked, advantage, bonus);
  }
  train_net_backward(&trainer->policy.net);
  return loss;
}

/* Half the squared outputs, whose slopes are the outputs themselves. */
static double critic_loss(Trainer *trainer) {
  for (TrainTable *table = trainer->tables; table < trainer->tables + N_WORLDS; table++)
    train_critic_add(&trainer->critic, &table->of_stakes[table->world.scene.tricks.turn],
                     &table->match.stakes, &table->world);
  train_net_forward(&trainer->critic);
  const float *outputs = trainer->critic.outputs;
  double loss = cblas_dsdot(N_WORLDS * HEARTS_N_SEATS, outputs, 1, outputs, 1) / 2;
  train_net_backward(&trainer->critic);
  return loss;
}

static double belief_loss(Trainer *trainer) {
  for (TrainTable *table = trainer->tables; table < trainer->tables + N_WORLDS; table++) {
    HeartsQuestion question;
    ask(table, &question);
    train_belief_add(&trainer->belief, &question.inputs, &table->match.stakes, &table->world);
  }
  return train_belief_learn(&trainer->belief).objective;
}

/* Moves along the gradient, where the slope must be the gradient's length. */
static void check_tensor(Trainer *trainer, TrainTensor *tensor, Loss *loss) {
  const float nudge = 4e-3F;
  int size = train_tensor_size(tensor);
  memset(tensor->gradient, 0, size * sizeof(float));
  loss(trainer);
  g_autofree float *gradient = g_memdup2(tensor->gradient, size * sizeof(float));
  float length = cblas_snrm2(size, gradient, 1);
  g_assert_cmpfloat(length, >, 0.01);

  cblas_saxpy(size, nudge / length, gradient, 1, tensor->weights, 1);
  double above = loss(trainer);
  cblas_saxpy(size, -2 * nudge / length, gradient, 1, tensor->weights, 1);
  double slope = (above - loss(trainer)) / (2 * nudge);
  g_assert_cmpfloat_with_epsilon(slope / length, 1, 0.02);
}

static void check_net(Trainer *trainer, TrainNet *net, Loss *loss) {
  for (int i = 0; i < TRAIN_N_LAYER_TENSORS; i++)
    check_tensor(trainer, &net->tensors[i], loss);
}

static void test_policy(void) {
  g_autoptr(Trainer) trainer = trainer_with_tables();
  check_net(trainer, &trainer->policy.net, policy_loss);
  check_tensor(trainer, &trainer->policy.card_rows, policy_loss);
}

static void test_critic(void) {
  g_autoptr(Trainer) trainer = trainer_with_tables();
  check_net(trainer, &trainer->critic, critic_loss);
}

static void test_belief(void) {
  g_autoptr(Trainer) trainer = trainer_with_tables();
  check_net(trainer, &trainer->belief.net, belief_loss);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  openblas_set_num_threads(1);
  g_test_add_func("/train/gradient/policy", test_policy);
  g_test_add_func("/train/gradient/critic", test_critic);
  g_test_add_func("/train/gradient/belief", test_belief);
  return g_test_run();
}
