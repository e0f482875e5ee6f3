#include "train/belief.h"

#include <math.h>
#include <string.h>

enum {
  MAX_OUTPUTS = HEARTS_MAX_READINGS * HEARTS_WIDTH
};

typedef struct {
  float slopes[MAX_OUTPUTS];
  double loss;
  int n_swaps;
} Lesson;

void train_belief_init(TrainBelief *belief, int capacity, HeartsRandom *random) {
  train_net_init(&belief->net, HEARTS_BELIEF_ROWS, TRAIN_SHIPPED_WIDTHS, capacity, random);
  belief->layouts = g_new(TrainLayout, capacity);
  belief->n_layouts = 0;
}

void train_belief_clear(TrainBelief *belief) {
  train_net_clear(&belief->net);
  g_free(belief->layouts);
}

void train_belief_add(TrainBelief *belief, const HeartsInputs *of_policy,
                      const HeartsStakes *stakes, const HeartsWorld *world) {
  const HeartsShape *shape = world->state.tricks.shape;
  if (belief->net.count + hearts_belief_readings(shape) > belief->net.capacity)
    return;
  HeartsSeat seat = world->state.tricks.turn;
  TrainLayout *layout = &belief->layouts[belief->n_layouts++];
  *layout = (TrainLayout){belief->net.count, hearts_belief_readings(shape), shape->n_seats - 1};
  for (int reading = 0; reading < layout->n_readings; reading++) {
    HeartsInputs inputs = *of_policy;
    hearts_inputs_add_history(&inputs, stakes, &world->state, &world->seats[seat], world->plays,
                              reading);
    train_net_add(&belief->net, &inputs);
  }
  HEARTS_FOR_EACH_SEAT (other, shape) {
    int step = hearts_seat_after(shape, other, -seat);
    if (step == 0)
      continue;
    layout->others[step - 1] = (TrainHiddenSeat){
        hearts_belief_seat(shape, step), world->seats[other].held,
        hearts_public_state_possible(&world->state, stakes->direction, &world->seats[seat], other),
        (world->by_habit & HEARTS_SEAT(other)) != 0};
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

static void learn_pair(Lesson *lesson, const float *scores, const TrainHiddenSeat *a,
                       const TrainHiddenSeat *b) {
  HEARTS_FOR_EACH_CARD (from_a, a->held & b->possible) {
    double right = 1;
    HEARTS_FOR_EACH_CARD (from_b, b->held & a->possible) {
      int gained[6], lost[6];
      hearts_belief_trade(&a->outputs, a->held, from_a, from_b, gained, lost);
      hearts_belief_trade(&b->outputs, b->held, from_b, from_a, gained + 3, lost + 3);
      right *= learn_swap(lesson, scores, gained, lost);
    }
    lesson->loss -= log(right);
  }
}

/* Sets the slope of one seat's log odds in `slopes`, and returns the loss. */
static double learn_habit(const float *scores, const TrainHiddenSeat *seat, float *slopes) {
  float chance = 1 / (1 + expf(CLAMP(-scores[seat->outputs.habit], -15, 15)));
  slopes[seat->outputs.habit] = chance - (float)seat->by_habit;
  return -logf(seat->by_habit ? chance : 1 - chance);
}

/* Sums over a batch. */
typedef struct {
  double objective, swap_loss, n_swaps, habit_loss, n_seats;
} Sums;

/* Replaces a layout's scores with their slopes, for a batch of `count`. */
static void learn_layout(const TrainLayout *layout, float *scores, int count, Sums *sums) {
  Lesson lesson = {0};
  float habit_slopes[MAX_OUTPUTS] = {0};
  double habit_loss = 0;
  for (int a = 0; a < layout->n_others; a++) {
    for (int b = 0; b < a; b++)
      learn_pair(&lesson, scores, &layout->others[a], &layout->others[b]);
    habit_loss += learn_habit(scores, &layout->others[a], habit_slopes);
  }
  /* Early in a hand there are many more swaps, but each card is in many of them. */
  float weight = 1 / (sqrtf(lesson.n_swaps + 4) * count);
  for (int i = 0; i < layout->n_readings * HEARTS_WIDTH; i++)
    scores[i] = lesson.slopes[i] * weight + habit_slopes[i] / count;
  sums->objective += lesson.loss * weight + habit_loss / count;
  sums->swap_loss += lesson.loss;
  sums->n_swaps += lesson.n_swaps;
  sums->habit_loss += habit_loss;
  sums->n_seats += layout->n_others;
}

TrainBeliefLoss train_belief_learn(TrainBelief *belief) {
  Sums sums = {0};
  train_net_forward(&belief->net);
  for (int i = 0; i < belief->n_layouts; i++)
    learn_layout(&belief->layouts[i],
                 train_net_outputs(&belief->net, belief->layouts[i].first_sample),
                 belief->n_layouts, &sums);
  train_net_backward(&belief->net);
  belief->n_layouts = 0;
  return (TrainBeliefLoss){sums.objective, sums.swap_loss / MAX(sums.n_swaps, 1),
                           sums.habit_loss / MAX(sums.n_seats, 1)};
}
