#include "ai/expert/rollouts.h"

#include "ai/expert/thread-pool.h"
#include "ai/expert/utility.h"
#include "rules/score.h"

/* What scoring a play-out counts as, beside one for each choice. */
enum {
  PLAY_OUT_WORK = 1
};

/* The worlds that one call adds. Threads take them a draw at a time. A world depends only on its
 * number, so it does not matter which thread takes it. */
typedef struct {
  HeartsRollouts *rollouts;
  int moves[HEARTS_MAX_CANDIDATES];
  int n_moves;
  int end;
  int next; /* atomic */
  int work; /* atomic */
} Round;

/* What a play-out is of: a move, in the worlds from `first` up to `end`, which are twins. */
typedef struct {
  int move;
  int first, end;
} Trial;

/* Play-outs that go through the network together. */
typedef struct {
  int count;
  Trial trials[HEARTS_MAX_BATCH];
  HeartsWorld worlds[HEARTS_MAX_BATCH];
} Batch;

HeartsRollouts *hearts_rollouts_new(const HeartsSearchContext *context,
                                    const HeartsSearch *search) {
  /* The moves are large, and only as much of them is touched as is used. */
  HeartsRollouts *rollouts = g_new(HeartsRollouts, 1);
  rollouts->context = context;
  hearts_inference_init(&rollouts->inference, context);
  rollouts->search = *search;
  rollouts->seed = hearts_random_for_view(context->view, search->seed).state;
  rollouts->observe = NULL;
  rollouts->n_moves = 0;
  return rollouts;
}

void hearts_rollouts_free(HeartsRollouts *rollouts) {
  hearts_inference_clear(&rollouts->inference);
  g_free(rollouts);
}

int hearts_rollouts_add(HeartsRollouts *rollouts, const HeartsCandidate *candidate) {
  g_assert(rollouts->n_moves < HEARTS_MAX_CANDIDATES);
  rollouts->moves[rollouts->n_moves].candidate = *candidate;
  rollouts->moves[rollouts->n_moves].n_worlds = 0;
  return rollouts->n_moves++;
}

int hearts_rollouts_draw(const HeartsRollouts *rollouts, int first,
                         HeartsWorld worlds[HEARTS_WORLDS_AT_ONCE]) {
  HeartsRandom random = {hearts_random_mix(rollouts->seed, first)};
  int work = hearts_inference_draw(&rollouts->inference, &random, worlds);
  if (rollouts->context->state.passing)
    work += hearts_search_context_play_out(rollouts->context, worlds, HEARTS_WORLDS_AT_ONCE, TRUE);
  return work;
}

static void choose(const HeartsSearchContext *context, HeartsWorld *world, HeartsCards cards) {
  HEARTS_FOR_EACH_CARD (card, cards)
    hearts_world_act(world, context->view->stakes.direction, card);
}

static void keep_result(HeartsRollouts *rollouts, const Trial *trial, const HeartsWorld *end) {
  const HeartsView *view = rollouts->context->view;
  int scores[HEARTS_MAX_SEATS], utilities[HEARTS_MAX_SEATS];
  hearts_score_hand(&view->stakes, end->state.tricks.taken, scores);
  hearts_utility(&view->stakes, scores, utilities);
  for (int number = trial->first; number < trial->end; number++) {
    rollouts->moves[trial->move].utilities[number] = utilities[view->seat];
    if (rollouts->observe)
      rollouts->observe(trial->move, number, end, rollouts->data);
  }
}

/* Plays a batch out, empties it, and returns the work. */
static int play_batch(HeartsRollouts *rollouts, Batch *batch) {
  int work = hearts_search_context_play_out(rollouts->context, batch->worlds, batch->count, FALSE);
  for (int i = 0; i < batch->count; i++) {
    keep_result(rollouts, &batch->trials[i], &batch->worlds[i]);
    work += (batch->trials[i].end - batch->trials[i].first) * PLAY_OUT_WORK;
  }
  batch->count = 0;
  return work;
}

/* Draws the worlds from number `first`, and plays each move out in those that it still lacks. Twins
 * end alike, so one is played for them all. */
static int run_draw(const Round *round, int first) {
  HeartsRollouts *rollouts = round->rollouts;
  HeartsWorld drawn[HEARTS_WORLDS_AT_ONCE];
  int work = hearts_rollouts_draw(rollouts, first, drawn);
  Batch batch;
  batch.count = 0;
  for (int n = 0; n < HEARTS_WORLDS_AT_ONCE; n += 1 + drawn[n].twins) {
    for (int i = 0; i < round->n_moves; i++) {
      const HeartsRootMove *move = &rollouts->moves[round->moves[i]];
      Trial trial = {round->moves[i], MAX(first + n, move->n_worlds),
                     MIN(first + n + 1 + drawn[n].twins, round->end)};
      if (trial.first >= trial.end)
        continue;
      batch.trials[batch.count] = trial;
      batch.worlds[batch.count] = drawn[n];
      choose(rollouts->context, &batch.worlds[batch.count++], move->candidate.cards);
      if (batch.count == HEARTS_MAX_BATCH)
        work += play_batch(rollouts, &batch);
    }
  }
  return work + play_batch(rollouts, &batch);
}

static void take_draws(gpointer data) {
  Round *round = data;
  int first;
  while (!g_cancellable_is_cancelled(round->rollouts->search.cancellable) &&
         (first = g_atomic_int_add(&round->next, HEARTS_WORLDS_AT_ONCE)) < round->end)
    g_atomic_int_add(&round->work, run_draw(round, first));
}

int hearts_rollouts_run(HeartsRollouts *rollouts, HeartsRootMoves moves, int n_worlds) {
  Round round = {.rollouts = rollouts, .next = n_worlds, .end = n_worlds};
  for (int i = 0; i < rollouts->n_moves; i++) {
    if ((moves >> i & 1) && rollouts->moves[i].n_worlds < n_worlds) {
      round.moves[round.n_moves++] = i;
      round.next = MIN(round.next, rollouts->moves[i].n_worlds);
    }
  }
  round.next -= round.next % HEARTS_WORLDS_AT_ONCE;
  if (round.n_moves)
    hearts_thread_pool_run(take_draws, &round, rollouts->search.threads);
  if (!g_cancellable_is_cancelled(rollouts->search.cancellable))
    for (int i = 0; i < round.n_moves; i++)
      rollouts->moves[round.moves[i]].n_worlds = n_worlds;
  return round.work;
}

HeartsWorld hearts_rollouts_play_one(const HeartsRollouts *rollouts, int number,
                                     HeartsCards cards) {
  HeartsWorld drawn[HEARTS_WORLDS_AT_ONCE];
  hearts_rollouts_draw(rollouts, number - number % HEARTS_WORLDS_AT_ONCE, drawn);
  HeartsWorld world = drawn[number % HEARTS_WORLDS_AT_ONCE];
  choose(rollouts->context, &world, cards);
  hearts_search_context_play_out(rollouts->context, &world, 1, FALSE);
  return world;
}
