#include "train/worker.h"

#include "rules/score.h"
#include "train/critic.h"
#include "train/exploit.h"

#include <cblas.h>
#include <math.h>
#include <string.h>

/* How much of a return comes from what happened next, and not from the critic, at each choice. */
static const float LAMBDA = 0.87F;

/* Most samples teach little. One whose slopes are smaller than this is studied only with a chance
 * in proportion, and then counts for that much more, which leaves the gradient's mean as it was. */
static const float POLICY_FULL_SLOPE = 0.4F;
static const float CRITIC_FULL_SLOPE = 12;

enum {
  /* The belief studies one choice in so many. */
  BELIEF_SHARE = 4
};

TrainWorker *train_worker_new(guint64 seed) {
  TrainWorker *worker = g_new0(TrainWorker, 1);
  int capacity = G_N_ELEMENTS(worker->steps);
  worker->random.state = seed;
  train_policy_init(&worker->policy, capacity, &worker->random);
  train_critic_init(&worker->critic, capacity, &worker->random);
  train_belief_init(&worker->belief, capacity, &worker->random);
  return worker;
}

void train_worker_free(TrainWorker *worker) {
  train_policy_clear(&worker->policy);
  train_net_clear(&worker->critic);
  train_belief_clear(&worker->belief);
  g_free(worker);
}

TrainTensor *train_worker_tensor(TrainWorker *worker, int index) {
  TrainNet *nets[] = {&worker->policy.net, &worker->critic, &worker->belief.net};
  if (index-- == 0)
    return &worker->policy.card_rows;
  return &nets[index / TRAIN_N_LAYER_TENSORS]->tensors[index % TRAIN_N_LAYER_TENSORS];
}

/* Puts a game's next choice to the networks, and returns the cards to choose from. */
static HeartsCards ask(TrainWorker *worker, int index, const TrainOrders *orders) {
  TrainSelfPlay *game = &worker->games[index];
  const HeartsStakes *stakes = &game->match.stakes;
  HeartsWorld *world = &game->world;
  HeartsCards choices =
      orders->exploit ? train_exploit_advance(game) : hearts_world_advance(world, stakes);
  if (!choices)
    return 0;

  HeartsSeat seat = world->state.tricks.turn;
  HeartsQuestion question;
  hearts_question_ask(&question, &game->of_stakes[seat], stakes, &world->state, &world->seats[seat],
                      choices);
  worker->steps[train_policy_add(&worker->policy, &question)] = (TrainStep){index, seat};
  train_critic_add(&worker->critic, game);
  if (orders->gather_belief && !world->state.passing &&
      !hearts_random_below(&worker->random, BELIEF_SHARE))
    train_belief_add(&worker->belief, &question.inputs, stakes, world);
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
static void act(TrainWorker *worker, int sample, HeartsCards choices) {
  TrainStep *step = &worker->steps[sample];
  TrainSelfPlay *game = &worker->games[step->game];
  const HeartsStakes *stakes = &game->match.stakes;
  step->picked = draw_card(&worker->policy.choices[sample], &worker->random);
  HeartsCards equals = hearts_public_state_equals(&game->world.state, &stakes->rules,
                                                  game->world.seats[step->seat].held,
                                                  nth_card(choices, step->picked));
  int which = hearts_random_below(&worker->random, hearts_cards_count(equals));
  hearts_world_act(&game->world, stakes->direction, nth_card(equals, which));
}

/* All games move together, so that the policy always has a batch to answer. */
static void play(TrainWorker *worker, const TrainOrders *orders) {
  for (int i = 0; i < TRAIN_N_GAMES; i++) {
    if (orders->exploit)
      train_exploit_deal(&worker->games[i], &worker->random);
    else
      train_self_play_deal(&worker->games[i], orders->tables, &worker->random);
  }
  const TrainNet *net = &worker->policy.net;
  int start;
  do {
    HeartsCards choices[TRAIN_N_GAMES];
    start = net->count;
    for (int i = 0; i < TRAIN_N_GAMES; i++)
      choices[i] = ask(worker, i, orders);
    train_policy_forward(&worker->policy);
    for (int sample = start; sample < net->count; sample++)
      act(worker, sample, choices[worker->steps[sample].game]);
  } while (net->count > start);
}

/* Returns what a sample counts for, given its slopes' size as a share of the full size. */
static float thin(TrainNet *net, int sample, float share, HeartsRandom *random) {
  net->skipped[sample] = train_uniform(random) >= share;
  return net->skipped[sample] ? 0 : 1 / MIN(share, 1);
}

/* Compares a step's values with the λ-return that follows it, leaves the differences in their
 * place, and moves that return back. */
static void judge_step(const HeartsShape *shape, TrainStep *step, float *values, float *returns) {
  float surprises[HEARTS_MAX_SEATS] = {0};
  HEARTS_FOR_EACH_SEAT (i, shape) {
    int slot = train_critic_slot(shape, i);
    float *later = &returns[hearts_seat_after(shape, step->seat, i)];
    surprises[slot] = *later - values[slot] * TRAIN_CRITIC_POINTS;
    *later -= (1 - LAMBDA) * surprises[slot];
  }
  step->advantage = surprises[0];
  memcpy(values, surprises, sizeof surprises);
}

/* Gives each step its advantage and the critic its gradient. Returns the advantages' size. */
static float judge(TrainWorker *worker, TrainReport *report) {
  float returns[TRAIN_N_GAMES][HEARTS_MAX_SEATS];
  for (int i = 0; i < TRAIN_N_GAMES; i++) {
    TrainSelfPlay *game = &worker->games[i];
    train_self_play_settle(game, returns[i]);
    if (hearts_score_shooters(game->world.state.tricks.shape, game->world.state.tricks.taken))
      report->moons += 1.0 / TRAIN_N_GAMES;
  }

  float weight = 1.0F / worker->critic.count, square = 0;
  train_net_forward(&worker->critic);
  for (int sample = worker->critic.count - 1; sample >= 0; sample--) {
    TrainStep *step = &worker->steps[sample];
    float *values = train_net_outputs(&worker->critic, sample);
    judge_step(worker->games[step->game].world.state.tricks.shape, step, values,
               returns[step->game]);
    float size = sqrtf(cblas_sdot(HEARTS_MAX_SEATS, values, 1, values, 1));
    float counts =
        weight * thin(&worker->critic, sample, size / CRITIC_FULL_SLOPE, &worker->random);
    for (int i = 0; i < HEARTS_MAX_SEATS; i++)
      values[i] *= -counts / TRAIN_CRITIC_POINTS;
    square += step->advantage * step->advantage * weight;
  }
  train_net_backward(&worker->critic);
  report->critic_error += sqrtf(square);
  return sqrtf(square);
}

static void blame(TrainWorker *worker, float typical_advantage, float bonus, TrainReport *report) {
  float weight = 1.0F / worker->policy.net.count;
  for (int sample = 0; sample < worker->policy.net.count; sample++) {
    const TrainStep *step = &worker->steps[sample];
    float slopes[HEARTS_MAX_HAND_SIZE];
    const TrainChoice *choice = &worker->policy.choices[sample];
    report->entropy +=
        weight * train_choice_slopes(choice, step->picked, step->advantage / typical_advantage,
                                     bonus, slopes);
    float size = sqrtf(cblas_sdot(choice->n_cards, slopes, 1, slopes, 1));
    /* What follows the choice of a seat with habits is not the policy's doing. */
    if (worker->games[step->game].world.by_habit & HEARTS_SEAT(step->seat))
      size = 0;
    float counts =
        weight * thin(&worker->policy.net, sample, size / POLICY_FULL_SLOPE, &worker->random);
    if (counts > 0)
      train_policy_blame(&worker->policy, sample, slopes, counts);
  }
  train_net_backward(&worker->policy.net);
}

void train_worker_work(TrainWorker *worker, const TrainOrders *orders, TrainReport *report) {
  play(worker, orders);
  blame(worker, judge(worker, report), orders->bonus, report);
  report->rounds++;
  if (orders->learn_belief) {
    TrainBeliefLoss loss = train_belief_learn(&worker->belief);
    report->belief_loss += loss.per_swap;
    report->habit_loss += loss.per_seat;
    report->belief_rounds++;
  }
}
