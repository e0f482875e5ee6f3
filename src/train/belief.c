#include "train/belief.h"

#include <math.h>
#include <string.h>

enum {
  N_OTHERS = HEARTS_N_SEATS - 1
};

typedef struct {
  float slopes[HEARTS_WIDTH];
  double loss;
  int n_swaps;
} Lesson;

void train_belief_init(TrainBelief *belief, int capacity, HeartsRandom *random) {
  train_net_init(&belief->net, HEARTS_BELIEF_ROWS, TRAIN_SHIPPED_WIDTHS, capacity, random);
  belief->layouts = g_new(TrainLayout, capacity);
}

void train_belief_clear(TrainBelief *belief) {
  train_net_clear(&belief->net);
  g_free(belief->layouts);
}

void train_belief_add(TrainBelief *belief, const HeartsInputs *of_policy,
                      const HeartsStakes *stakes, const HeartsWorld *world) {
  if (belief->net.count == belief->net.capacity)
    return;
  HeartsSeat seat = world->state.tricks.turn;
  HeartsInputs inputs = *of_policy;
  hearts_inputs_add_history(&inputs, stakes, &world->state, &world->seats[seat], world->plays);
  TrainLayout *layout = &belief->layouts[train_net_add(&belief->net, &inputs)];
  for (int i = 0; i < N_OTHERS; i++) {
    HeartsSeat other = hearts_seat_after(HEARTS_ASSUMED_SHAPE, seat, i + 1);
    layout->held[i] = world->seats[other].held;
    layout->possible[i] = hearts_world_possible(world, stakes->direction, other);
    layout->by_habit[i] = (world->by_habit & HEARTS_SEAT(other)) != 0;
  }
}

/* Returns the chance given to the true layout against this one. */
static inline float learn_swap(Lesson *lesson, const float *scores, const int gained[6],
                               const int lost[6]) {
  float gain = 0;
  for (int i = 0; i < 6; i++)
    gain += scores[gained[i]] - scores[lost[i]];
  float right = 1 / (1 + expf(MIN(gain, 15)));
  for (int i = 0; i < 6; i++) {
    lesson->slopes[gained[i]] += 1 - right;
    lesson->slopes[lost[i]] -= 1 - right;
  }
  lesson->n_swaps++;
  return right;
}

static void learn_pair(Lesson *lesson, const float *scores, const TrainLayout *layout, int a,
                       int b) {
  HEARTS_FOR_EACH_CARD (from_a, layout->held[a] & layout->possible[b]) {
    double right = 1;
    HEARTS_FOR_EACH_CARD (from_b, layout->held[b] & layout->possible[a]) {
      int gained[6], lost[6];
      hearts_belief_trade(a + 1, layout->held[a], from_a, from_b, gained, lost);
      hearts_belief_trade(b + 1, layout->held[b], from_b, from_a, gained + 3, lost + 3);
      right *= learn_swap(lesson, scores, gained, lost);
    }
    lesson->loss -= log(right);
  }
}

/* Sets the slope of one seat's log odds in `slopes`, and returns the loss. */
static double learn_habit(const float *scores, const TrainLayout *layout, int other,
                          float *slopes) {
  int output = hearts_belief_habit(other + 1);
  float chance = 1 / (1 + expf(CLAMP(-scores[output], -15, 15)));
  slopes[output] = chance - (float)layout->by_habit[other];
  return -logf(layout->by_habit[other] ? chance : 1 - chance);
}

TrainBeliefLoss train_belief_learn(TrainBelief *belief) {
  TrainNet *net = &belief->net;
  double objective = 0, loss = 0, n_swaps = 0, habit_loss = 0;
  int count = net->count;
  train_net_forward(net);
  for (int sample = 0; sample < net->count; sample++) {
    Lesson lesson = {0};
    float *scores = train_net_outputs(net, sample);
    float habit_slopes[HEARTS_WIDTH] = {0};
    for (int a = 0; a < N_OTHERS; a++) {
      learn_pair(&lesson, scores, &belief->layouts[sample], a, (a + 1) % N_OTHERS);
      habit_loss += learn_habit(scores, &belief->layouts[sample], a, habit_slopes) / count;
    }
    /* Early in a hand there are many more swaps, but each card is in many of them. */
    float weight = 1 / (sqrtf(lesson.n_swaps + 4) * count);
    for (int i = 0; i < HEARTS_WIDTH; i++)
      scores[i] = lesson.slopes[i] * weight + habit_slopes[i] / count;
    objective += lesson.loss * weight;
    loss += lesson.loss;
    n_swaps += lesson.n_swaps;
  }
  train_net_backward(net);
  return (TrainBeliefLoss){objective + habit_loss, loss / MAX(n_swaps, 1), habit_loss / N_OTHERS};
}
