#include "train/crew.h"

#include "rules/score.h"
#include "train/critic.h"

#include <cblas.h>
#include <math.h>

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

TrainCrew *train_crew_new(guint64 seed) {
  TrainCrew *crew = g_new0(TrainCrew, 1);
  int capacity = G_N_ELEMENTS(crew->steps);
  crew->random.state = seed;
  train_policy_init(&crew->policy, capacity, &crew->random);
  train_critic_init(&crew->critic, capacity, &crew->random);
  train_belief_init(&crew->belief, capacity, &crew->random);
  return crew;
}

void train_crew_free(TrainCrew *crew) {
  train_policy_clear(&crew->policy);
  train_net_clear(&crew->critic);
  train_belief_clear(&crew->belief);
  g_free(crew);
}

TrainTensor *train_crew_tensor(TrainCrew *crew, int index) {
  TrainNet *nets[] = {&crew->policy.net, &crew->critic, &crew->belief.net};
  if (index-- == 0)
    return &crew->policy.card_rows;
  return &nets[index / TRAIN_N_LAYER_TENSORS]->tensors[index % TRAIN_N_LAYER_TENSORS];
}

/* Puts a table's next choice to the networks, and returns the cards to choose from. */
static HeartsCards ask(TrainCrew *crew, int index, gboolean with_belief) {
  TrainTable *table = &crew->tables[index];
  const HeartsStakes *stakes = &table->match.stakes;
  HeartsWorld *world = &table->world;
  HeartsCards choices = hearts_world_advance(world, stakes);
  if (!choices)
    return 0;

  HeartsSeat seat = world->state.tricks.turn;
  HeartsQuestion question;
  hearts_question_ask(&question, &table->of_stakes[seat], stakes, &world->state,
                      &world->seats[seat], choices);
  crew->steps[train_policy_add(&crew->policy, &question)] = (TrainStep){index, seat};
  train_critic_add(&crew->critic, table);
  if (with_belief && !world->state.passing && !hearts_random_below(&crew->random, BELIEF_SHARE))
    train_belief_add(&crew->belief, &question.inputs, stakes, world);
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
static void act(TrainCrew *crew, int sample, HeartsCards choices) {
  TrainStep *step = &crew->steps[sample];
  TrainTable *table = &crew->tables[step->table];
  const HeartsStakes *stakes = &table->match.stakes;
  step->picked = draw_card(&crew->policy.choices[sample], &crew->random);
  HeartsCards equals = hearts_public_state_equals(&table->world.state, &stakes->rules,
                                                  table->world.seats[step->seat].held,
                                                  nth_card(choices, step->picked));
  int which = hearts_random_below(&crew->random, hearts_cards_count(equals));
  hearts_world_act(&table->world, stakes->direction, nth_card(equals, which));
}

/* All tables move together, so that the policy always has a batch to answer. */
static void play(TrainCrew *crew, gboolean with_belief) {
  for (int i = 0; i < TRAIN_N_TABLES; i++)
    train_table_deal(&crew->tables[i], &crew->random);
  const TrainNet *net = &crew->policy.net;
  int start;
  do {
    HeartsCards choices[TRAIN_N_TABLES];
    start = net->count;
    for (int i = 0; i < TRAIN_N_TABLES; i++)
      choices[i] = ask(crew, i, with_belief);
    train_policy_forward(&crew->policy);
    for (int sample = start; sample < net->count; sample++)
      act(crew, sample, choices[crew->steps[sample].table]);
  } while (net->count > start);
}

/* Returns what a sample counts for, given its slopes' size as a share of the full size. */
static float thin(TrainNet *net, int sample, float share, HeartsRandom *random) {
  net->skipped[sample] = train_uniform(random) >= share;
  return net->skipped[sample] ? 0 : 1 / MIN(share, 1);
}

/* Compares a step's values with the λ-return that follows it, leaves the differences in their
 * place, and moves that return back. */
static void judge_step(TrainStep *step, float *values, float *returns) {
  HEARTS_FOR_EACH_SEAT (i) {
    float *later = &returns[hearts_seat_after(step->seat, i)];
    float surprise = *later - values[i] * TRAIN_CRITIC_POINTS;
    if (i == 0)
      step->advantage = surprise;
    *later -= (1 - LAMBDA) * surprise;
    values[i] = surprise;
  }
}

/* Gives each step its advantage and the critic its gradient. Returns the advantages' size. */
static float judge(TrainCrew *crew, TrainReport *report) {
  float returns[TRAIN_N_TABLES][HEARTS_N_SEATS];
  for (int i = 0; i < TRAIN_N_TABLES; i++) {
    TrainTable *table = &crew->tables[i];
    train_table_settle(table, returns[i]);
    if (hearts_score_shooter(table->world.state.tricks.taken) != HEARTS_NO_SEAT)
      report->moons += 1.0 / TRAIN_N_TABLES;
  }

  float weight = 1.0F / crew->critic.count, square = 0;
  train_net_forward(&crew->critic);
  for (int sample = crew->critic.count - 1; sample >= 0; sample--) {
    TrainStep *step = &crew->steps[sample];
    float *values = train_net_outputs(&crew->critic, sample);
    judge_step(step, values, returns[step->table]);
    float size = sqrtf(cblas_sdot(HEARTS_N_SEATS, values, 1, values, 1));
    float counts = weight * thin(&crew->critic, sample, size / CRITIC_FULL_SLOPE, &crew->random);
    HEARTS_FOR_EACH_SEAT (i)
      values[i] *= -counts / TRAIN_CRITIC_POINTS;
    square += step->advantage * step->advantage * weight;
  }
  train_net_backward(&crew->critic);
  report->critic_error += sqrtf(square);
  return sqrtf(square);
}

static void blame(TrainCrew *crew, float typical_advantage, float bonus, TrainReport *report) {
  float weight = 1.0F / crew->policy.net.count;
  for (int sample = 0; sample < crew->policy.net.count; sample++) {
    const TrainStep *step = &crew->steps[sample];
    float slopes[HEARTS_HAND_SIZE];
    const TrainChoice *choice = &crew->policy.choices[sample];
    report->entropy +=
        weight * train_choice_slopes(choice, step->picked, step->advantage / typical_advantage,
                                     bonus, slopes);
    float size = sqrtf(cblas_sdot(choice->n_cards, slopes, 1, slopes, 1));
    /* What follows the choice of a seat with habits is not the policy's doing. */
    if (crew->tables[step->table].world.by_habit & HEARTS_SEAT(step->seat))
      size = 0;
    float counts =
        weight * thin(&crew->policy.net, sample, size / POLICY_FULL_SLOPE, &crew->random);
    if (counts > 0)
      train_policy_blame(&crew->policy, sample, slopes, counts);
  }
  train_net_backward(&crew->policy.net);
}

void train_crew_work(TrainCrew *crew, const TrainOrders *orders, TrainReport *report) {
  play(crew, orders->gather_belief);
  blame(crew, judge(crew, report), orders->bonus, report);
  report->rounds++;
  if (orders->learn_belief) {
    TrainBeliefLoss loss = train_belief_learn(&crew->belief);
    report->belief_loss += loss.per_swap;
    report->habit_loss += loss.per_seat;
    report->belief_rounds++;
  }
}
