#include "train/trainer.h"

#include "rules/score.h"
#include "train/critic.h"

#include <math.h>

/* The learning rate falls evenly to 0 over the run, and the entropy bonus to its last value. */
static const float RATE = 2e-3F;
static const float FIRST_BONUS = 0.12F;
static const float LAST_BONUS = 0.015F;
/* How much of a return comes from what happened next, and not from the critic, at each choice. */
static const float LAMBDA = 0.87F;
/* The belief waits until the policy plays much as it will in the end. */
static const float BELIEF_START = 0.45F;

enum {
  /* The belief studies one choice in so many. */
  BELIEF_SHARE = 8,
  WARM_UP_ROUNDS = 50,
};

Trainer *trainer_new(guint64 seed) {
  Trainer *trainer = g_new0(Trainer, 1);
  int capacity = G_N_ELEMENTS(trainer->steps);
  trainer->random.state = seed;
  train_policy_init(&trainer->policy, capacity, &trainer->random);
  train_critic_init(&trainer->critic, capacity, &trainer->random);
  train_belief_init(&trainer->belief, capacity, &trainer->random);
  return trainer;
}

void trainer_free(Trainer *trainer) {
  train_policy_clear(&trainer->policy);
  train_net_clear(&trainer->critic);
  train_belief_clear(&trainer->belief);
  g_free(trainer);
}

TrainTensor *trainer_tensor(Trainer *trainer, int index) {
  TrainNet *nets[] = {&trainer->policy.net, &trainer->critic, &trainer->belief.net};
  if (index == TRAIN_N_TENSORS - 1)
    return &trainer->policy.card_rows;
  return &nets[index / TRAIN_N_LAYER_TENSORS]->tensors[index % TRAIN_N_LAYER_TENSORS];
}

/* Puts a table's next choice to the networks, and returns the cards to choose from. */
static HeartsCards ask(Trainer *trainer, int index, gboolean with_belief) {
  TrainTable *table = &trainer->tables[index];
  const HeartsStakes *stakes = &table->match.stakes;
  HeartsWorld *world = &table->world;
  HeartsCards choices = hearts_world_advance(world, stakes);
  if (!choices)
    return 0;

  HeartsSeat seat = world->scene.tricks.turn;
  HeartsQuestion question;
  hearts_question_ask(&question, &table->of_stakes[seat], stakes, &world->scene,
                      &world->seats[seat], choices);
  trainer->steps[train_policy_add(&trainer->policy, &question)] = (TrainStep){index, seat};
  train_critic_add(&trainer->critic, &table->of_stakes[seat], stakes, world);
  if (with_belief && !world->scene.passing && !hearts_random_below(&trainer->random, BELIEF_SHARE))
    train_belief_add(&trainer->belief, &question.inputs, stakes, world);
  return choices;
}

static int draw_card(const TrainChoice *choice, HeartsRandom *random) {
  float left = train_uniform(random);
  int picked = 0;
  while (picked < choice->n_cards - 1 && (left -= expf(choice->log_chances[picked])) > 0)
    picked++;
  return picked;
}

static HeartsCard nth_card(HeartsCards cards, int n) {
  for (int i = 0; i < n; i++)
    cards &= cards - 1;
  return hearts_cards_lowest(cards);
}

/* Any of a run of equal cards may go, so that the belief reads nothing into which. */
static void act(Trainer *trainer, int sample, HeartsCards choices) {
  TrainStep *step = &trainer->steps[sample];
  TrainTable *table = &trainer->tables[step->table];
  const HeartsStakes *stakes = &table->match.stakes;
  step->picked = draw_card(&trainer->policy.choices[sample], &trainer->random);
  HeartsCards equals =
      hearts_scene_equals(&table->world.scene, &stakes->rules, table->world.seats[step->seat].held,
                          nth_card(choices, step->picked));
  int which = hearts_random_below(&trainer->random, hearts_cards_count(equals));
  hearts_world_act(&table->world, stakes->direction, nth_card(equals, which));
}

/* All tables move together, so that the policy always has a batch to answer. */
static void play(Trainer *trainer, gboolean with_belief) {
  for (int i = 0; i < TRAIN_N_TABLES; i++)
    train_table_deal(&trainer->tables[i], &trainer->random);
  const TrainNet *net = &trainer->policy.net;
  int start;
  do {
    HeartsCards choices[TRAIN_N_TABLES];
    start = net->count;
    for (int i = 0; i < TRAIN_N_TABLES; i++)
      choices[i] = ask(trainer, i, with_belief);
    train_policy_forward(&trainer->policy);
    for (int sample = start; sample < net->count; sample++)
      act(trainer, sample, choices[trainer->steps[sample].table]);
  } while (net->count > start);
}

/* Compares a step's values with the λ-return that follows it, then moves that return back. */
static void judge_step(TrainStep *step, float *values, float *returns, float weight) {
  HEARTS_FOR_EACH_SEAT (i) {
    float *later = &returns[hearts_seat_after(step->seat, i)];
    float surprise = *later - values[i] * TRAIN_CRITIC_POINTS;
    if (i == 0)
      step->advantage = surprise;
    *later -= (1 - LAMBDA) * surprise;
    values[i] = -surprise / TRAIN_CRITIC_POINTS * weight;
  }
}

/* Gives each step its advantage and the critic its gradient. Returns the advantages' size. */
static float judge(Trainer *trainer, TrainReport *report) {
  float returns[TRAIN_N_TABLES][HEARTS_N_SEATS];
  for (int i = 0; i < TRAIN_N_TABLES; i++) {
    TrainTable *table = &trainer->tables[i];
    train_table_settle(table, returns[i]);
    if (hearts_score_shooter(table->world.scene.tricks.taken) != HEARTS_NO_SEAT)
      report->moons += 1.0 / TRAIN_N_TABLES;
  }

  float weight = 1.0F / trainer->critic.count, square = 0;
  train_net_forward(&trainer->critic);
  for (int sample = trainer->critic.count - 1; sample >= 0; sample--) {
    TrainStep *step = &trainer->steps[sample];
    judge_step(step, train_net_outputs(&trainer->critic, sample), returns[step->table], weight);
    square += step->advantage * step->advantage * weight;
  }
  train_net_backward(&trainer->critic);
  report->critic_error += sqrtf(square);
  return sqrtf(square);
}

static void blame(Trainer *trainer, float typical_advantage, float bonus, TrainReport *report) {
  float weight = 1.0F / trainer->policy.net.count;
  for (int sample = 0; sample < trainer->policy.net.count; sample++) {
    const TrainStep *step = &trainer->steps[sample];
    float advantage = step->advantage / typical_advantage;
    report->entropy += weight * train_policy_blame(&trainer->policy, sample, step->picked,
                                                   weight * advantage, weight * bonus);
  }
  train_net_backward(&trainer->policy.net);
}

static void step_net(TrainNet *net, float rate, gint64 step) {
  for (int i = 0; i < TRAIN_N_LAYER_TENSORS; i++)
    train_tensor_step(&net->tensors[i], rate, step);
}

void trainer_run_round(Trainer *trainer, float progress, TrainReport *report) {
  gint64 round = ++trainer->round;
  float rate = RATE * (1 - progress) * MIN(1, (float)round / WARM_UP_ROUNDS);
  gboolean with_belief = progress >= BELIEF_START;
  play(trainer, with_belief);
  blame(trainer, judge(trainer, report), LAST_BONUS + (FIRST_BONUS - LAST_BONUS) * (1 - progress),
        report);
  step_net(&trainer->policy.net, rate, round);
  train_tensor_step(&trainer->policy.card_rows, rate, round);
  step_net(&trainer->critic, rate, round);
  report->rounds++;

  if (with_belief && round % TRAIN_BELIEF_ROUNDS == 0) {
    report->belief_loss += train_belief_learn(&trainer->belief).per_swap;
    report->belief_rounds++;
    step_net(&trainer->belief.net, rate, round / TRAIN_BELIEF_ROUNDS);
  }
}
