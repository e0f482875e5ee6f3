/* Every tensor's gradient, against the change in the loss when its weights are nudged. */
#include "train/crew.h"
#include "train/critic.h"

#include <cblas.h>
#include <math.h>
#include <string.h>

enum {
  N_WORLDS = 12
};

/* Runs the batch forward and back, and returns the loss. */
typedef double Loss(TrainCrew *crew);

static void ask(const TrainTable *table, HeartsQuestion *question) {
  const HeartsPublicState *state = &table->world.state;
  const HeartsHolding *holding = &table->world.seats[state->tricks.turn];
  const HeartsStakes *stakes = &table->match.stakes;
  hearts_question_ask(question, &table->of_stakes[state->tricks.turn], stakes, state, holding,
                      hearts_public_state_choices(state, &stakes->rules, holding->held));
}

/* Tables stopped at various points of the play. */
static TrainCrew *crew_with_tables(void) {
  TrainCrew *crew = train_crew_new(1);
  for (int i = 0; i < N_WORLDS; i++) {
    TrainTable *table = &crew->tables[i];
    const HeartsStakes *stakes = &table->match.stakes;
    train_table_deal(table, &crew->random);
    for (HeartsCards choices; (choices = hearts_world_advance(&table->world, stakes)) &&
                              table->world.state.tricks.count <= 2 * i;)
      hearts_world_act(&table->world, stakes->direction, hearts_cards_lowest(choices));
  }
  return crew;
}

static double policy_loss(TrainCrew *crew) {
  const float bonus = 0.5F;
  double loss = 0;
  for (int i = 0; i < N_WORLDS; i++) {
    HeartsQuestion question;
    ask(&crew->tables[i], &question);
    train_policy_add(&crew->policy, &question);
    train_policy_forward(&crew->policy);
    float advantage = i % 2 ? 1 : -0.7F;
    int picked = i % question.n_cards;
    loss -= advantage * crew->policy.choices[i].log_chances[picked];
    float slopes[HEARTS_HAND_SIZE];
    loss -= bonus * train_choice_slopes(&crew->policy.choices[i], picked, advantage, bonus, slopes);
    train_policy_blame(&crew->policy, i, slopes, 1);
  }
  train_net_backward(&crew->policy.net);
  return loss;
}

/* Half the squared outputs, whose slopes are the outputs themselves, with some samples skipped. */
static double critic_loss(TrainCrew *crew) {
  for (TrainTable *table = crew->tables; table < crew->tables + N_WORLDS; table++)
    train_critic_add(&crew->critic, table);
  train_net_forward(&crew->critic);
  double loss = 0;
  for (int i = 0; i < N_WORLDS; i++) {
    const float *outputs = train_net_outputs(&crew->critic, i);
    crew->critic.skipped[i] = i % 3 == 2;
    if (!crew->critic.skipped[i])
      loss += cblas_dsdot(HEARTS_N_SEATS, outputs, 1, outputs, 1) / 2;
  }
  train_net_backward(&crew->critic);
  return loss;
}

static double belief_loss(TrainCrew *crew) {
  for (TrainTable *table = crew->tables; table < crew->tables + N_WORLDS; table++) {
    HeartsQuestion question;
    ask(table, &question);
    train_belief_add(&crew->belief, &question.inputs, &table->match.stakes, &table->world);
  }
  return train_belief_learn(&crew->belief).objective;
}

/* Moves along the gradient, where the slope must be the gradient's length. */
static void check_tensor(TrainCrew *crew, TrainTensor *tensor, Loss *loss) {
  const float nudge = 4e-3F;
  int size = train_tensor_size(tensor);
  memset(tensor->gradient, 0, size * sizeof(float));
  loss(crew);
  g_autofree float *gradient = g_memdup2(tensor->gradient, size * sizeof(float));
  float length = cblas_snrm2(size, gradient, 1);
  g_assert_cmpfloat(length, >, 0.01);

  cblas_saxpy(size, nudge / length, gradient, 1, tensor->weights, 1);
  double above = loss(crew);
  cblas_saxpy(size, -2 * nudge / length, gradient, 1, tensor->weights, 1);
  double slope = (above - loss(crew)) / (2 * nudge);
  g_assert_cmpfloat_with_epsilon(slope / length, 1, 0.02);
}

static void check_net(TrainCrew *crew, TrainNet *net, Loss *loss) {
  for (int i = 0; i < TRAIN_N_LAYER_TENSORS; i++)
    check_tensor(crew, &net->tensors[i], loss);
}

static void test_policy(void) {
  g_autoptr(TrainCrew) crew = crew_with_tables();
  check_net(crew, &crew->policy.net, policy_loss);
  check_tensor(crew, &crew->policy.card_rows, policy_loss);
}

static void test_critic(void) {
  g_autoptr(TrainCrew) crew = crew_with_tables();
  check_net(crew, &crew->critic, critic_loss);
}

static void test_belief(void) {
  g_autoptr(TrainCrew) crew = crew_with_tables();
  check_net(crew, &crew->belief.net, belief_loss);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  openblas_set_num_threads(1);
  g_test_add_func("/train/gradient/policy", test_policy);
  g_test_add_func("/train/gradient/critic", test_critic);
  g_test_add_func("/train/gradient/belief", test_belief);
  return g_test_run();
}
