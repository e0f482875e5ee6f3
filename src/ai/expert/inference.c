#include "ai/expert/inference.h"

#include "ai/expert/fixed-point.h"

/* The figures are those under which the true layout was likeliest, in hands played by a mix of
 * levels. */
enum {
  PROPOSALS_PER_WORLD = 3,
  N_PROPOSALS = PROPOSALS_PER_WORLD * HEARTS_WORLDS_AT_ONCE,
  /* What drawing a world counts as, beside one for each evaluation. */
  WORLD_WORK = 4,

  /* A seat is read in two ways. In one it follows the policy, at this temperature, except for a
   * share of cards that could be any. In the other it has Normal's card a share of the time. */
  TEMPERATURE = 2,
  ANY_CARD_PERCENT = 5,
  HABIT_PERCENT = 70,

  /* How far each piece of evidence is trusted. */
  POLICY_TRUST_PERCENT = 60,
  HABIT_TRUST_PERCENT = 35,
  BELIEF_TRUST_PERCENT = 60,

  /* Of equal cards that win, the first kind of seat plays the lowest and the second mostly the
   * highest. These are what it adds to a log chance that a seat kept the lower or the higher. */
  POLICY_KEPT_LOWER = -4 * 256,
  POLICY_KEPT_HIGHER = 128,
  HABIT_KEPT_HIGHER = -307,
};

/* The log chance of a seat's replayed cards in one world, by each reading. */
typedef struct {
  int by_policy;
  int by_habit;
} Fit;

/* Questions that wait for the network. */
typedef struct {
  int count;
  HeartsQuestion questions[HEARTS_MAX_BATCH];
  struct {
    Fit *fit;
    int chosen;        /* which of the question's cards stands for the one played */
    gboolean habitual; /* Normal would have played it */
  } plays[HEARTS_MAX_BATCH];
} Batch;

void hearts_inference_init(HeartsInference *self, const HeartsSearchContext *context) {
  const HeartsView *view = context->view;
  *self = (HeartsInference){0};
  hearts_belief_sampler_init(&self->proposer, context);
  int end = view->tricks.count, first = MAX(end - HEARTS_MAX_REPLAYED, 0);
  while (first < end && view->plays[first].seat != view->seat)
    first++;
  if (first == end)
    return;

  for (const HeartsPlay *play = view->plays + first; play < view->plays + end; play++)
    self->since[play->seat] |= HEARTS_CARD(play->card);
  HeartsPublicState state = hearts_public_state_at(view, first);
  HeartsHolding holding = context->holding;
  holding.held |= self->since[view->seat];
  hearts_belief_read(&self->earlier, context, &state, &holding);
  for (const HeartsPlay *play = view->plays + first; play < view->plays + end; play++) {
    if (play->seat != view->seat)
      self->evidence[self->n_evidence++] =
          (HeartsEvidence){state, play->card, self->since[play->seat] & ~state.tricks.played};
    hearts_public_state_play(&state, play->card);
  }
}

void hearts_inference_clear(HeartsInference *self) {
  hearts_belief_sampler_clear(&self->proposer);
}

static int policy_chance(const int *logits, int n_cards, int chosen) {
  int best = G_MININT, total = 0, weights[HEARTS_MAX_HAND_SIZE] = {0};
  for (int i = 0; i < n_cards; i++)
    best = MAX(best, logits[i]);
  for (int i = 0; i < n_cards; i++)
    total += weights[i] = hearts_decay((best - logits[i]) / TEMPERATURE);
  g_assert(total > 0);
  int chance = (gint64)weights[chosen] * HEARTS_CERTAIN / total;
  return (chance * (100 - ANY_CARD_PERCENT) + HEARTS_CERTAIN / n_cards * ANY_CARD_PERCENT) / 100;
}

/* Empties the batch into its fits, and returns the work. */
static int answer(const HeartsNetwork *network, Batch *batch) {
  HeartsLogits logits[HEARTS_MAX_BATCH];
  int count = batch->count;
  hearts_network_answer(network, batch->questions, count, logits);
  for (int i = 0; i < count; i++) {
    int chance = policy_chance(logits[i], batch->questions[i].n_cards, batch->plays[i].chosen);
    int habit = batch->plays[i].habitual ? HEARTS_CERTAIN : 0;
    batch->plays[i].fit->by_policy += hearts_log(chance);
    batch->plays[i].fit->by_habit +=
        hearts_log((habit * HABIT_PERCENT + chance * (100 - HABIT_PERCENT)) / 100);
  }
  batch->count = 0;
  return count;
}

/* Adds the choice that the seat had in `world`, unless its card was forced. */
static void ask(const HeartsSearchContext *context, const HeartsEvidence *evidence,
                const HeartsWorld *world, Fit fits[HEARTS_MAX_SEATS], Batch *batch) {
  const HeartsStakes *stakes = &context->view->stakes;
  const HeartsPublicState *state = &evidence->state;
  HeartsSeat seat = state->tricks.turn;
  HeartsHolding holding = world->seats[seat];
  holding.held |= evidence->since;
  HeartsCards choices = hearts_public_state_choices(state, &stakes->rules, holding.held);
  if (!(choices & (choices - 1)))
    return;
  hearts_question_ask(&batch->questions[batch->count], &context->of_stakes[seat], stakes, state,
                      &holding, choices);
  /* A choice is the lowest of a run of equals. */
  HeartsCards up_to_card = choices & (HEARTS_CARD(evidence->card) * 2 - 1);
  HeartsCards habit = hearts_public_state_habit(state, stakes, &holding);
  batch->plays[batch->count].fit = &fits[seat];
  batch->plays[batch->count].chosen = hearts_cards_count(up_to_card) - 1;
  batch->plays[batch->count++].habitual = (choices & (habit * 2 - 1)) == up_to_card;
}

/* What the seat's choices between equal winners add to each reading, if it holds `held`. */
static Fit fit_of_tells(const HeartsTells *tells, HeartsCards held) {
  int lower = hearts_cards_count((held | tells->played) & tells->below_winners);
  int higher = hearts_cards_count((held | tells->played) & tells->above_winners);
  return (Fit){lower * POLICY_KEPT_LOWER + higher * POLICY_KEPT_HIGHER, higher * HABIT_KEPT_HIGHER};
}

/* Settles whether a seat goes on by habit in a proposed world, and returns the log of how much more
 * often the world should come up for that seat's hand. The replayed cards take the place of what
 * the belief has read into them since the replay's start. */
static int weigh_seat(const HeartsInference *self, HeartsSeat seat, Fit replay,
                      HeartsRandom *random, HeartsWorld *world) {
  HeartsCards held = world->seats[seat].held;
  Fit rest = fit_of_tells(&self->proposer.tells[seat], held);
  rest.by_habit += hearts_belief_habit_odds(&self->earlier, seat);

  int odds = replay.by_habit + rest.by_habit - replay.by_policy - rest.by_policy;
  world->by_habit &= ~HEARTS_SEAT(seat);
  if ((int)hearts_random_below(random, HEARTS_CERTAIN) < hearts_chance_at(odds))
    world->by_habit |= HEARTS_SEAT(seat);

  int before = hearts_belief_score(&self->earlier, seat, held | self->since[seat]);
  int now = hearts_belief_score(&self->proposer.belief, seat, held);
  return (before - now) * BELIEF_TRUST_PERCENT / 100 +
         hearts_log_sum(rest.by_policy + replay.by_policy * POLICY_TRUST_PERCENT / 100,
                        rest.by_habit + replay.by_habit * HABIT_TRUST_PERCENT / 100);
}

/* Lays the proposals end to end, each as long as its weight, and keeps those at even steps. */
static void keep_by_weight(const HeartsWorld *proposals, const int *logs, HeartsRandom *random,
                           HeartsWorld *worlds) {
  int highest = G_MININT, ends[N_PROPOSALS], total = 0;
  for (int i = 0; i < N_PROPOSALS; i++)
    highest = MAX(highest, logs[i]);
  for (int i = 0; i < N_PROPOSALS; i++)
    ends[i] = total += hearts_decay(highest - logs[i]);
  int step = total / HEARTS_WORLDS_AT_ONCE, place = hearts_random_below(random, step);
  for (int kept = 0, i = 0; kept < HEARTS_WORLDS_AT_ONCE; i++) {
    int first = kept;
    for (; kept < HEARTS_WORLDS_AT_ONCE && place < ends[i]; kept++, place += step)
      worlds[kept] = proposals[i];
    for (int copy = first; copy < kept; copy++)
      worlds[copy].twins = kept - first - 1;
  }
}

int hearts_inference_draw(const HeartsInference *self, HeartsRandom *random,
                          HeartsWorld worlds[HEARTS_WORLDS_AT_ONCE]) {
  const HeartsSearchContext *context = self->proposer.context;
  int work = HEARTS_WORLDS_AT_ONCE * WORLD_WORK;
  if (self->n_evidence == 0) {
    for (int i = 0; i < HEARTS_WORLDS_AT_ONCE; i++)
      hearts_belief_sampler_draw(&self->proposer, random, &worlds[i], 1);
    return work;
  }

  HeartsWorld proposals[N_PROPOSALS];
  for (int i = 0; i < N_PROPOSALS; i += PROPOSALS_PER_WORLD)
    hearts_belief_sampler_draw(&self->proposer, random, &proposals[i], PROPOSALS_PER_WORLD);
  Fit fits[N_PROPOSALS][HEARTS_MAX_SEATS] = {0};
  Batch batch;
  batch.count = 0;
  for (int play = 0; play < self->n_evidence; play++) {
    for (int i = 0; i < N_PROPOSALS; i++) {
      ask(context, &self->evidence[play], &proposals[i], fits[i], &batch);
      if (batch.count == HEARTS_MAX_BATCH)
        work += answer(&context->network, &batch);
    }
  }
  work += answer(&context->network, &batch);

  int logs[N_PROPOSALS] = {0};
  for (int i = 0; i < N_PROPOSALS; i++)
    HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(context->view))
      if (seat != context->view->seat)
        logs[i] += weigh_seat(self, seat, fits[i][seat], random, &proposals[i]);
  keep_by_weight(proposals, logs, random, worlds);
  return work + N_PROPOSALS;
}
