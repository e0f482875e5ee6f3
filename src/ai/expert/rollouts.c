#include "ai/expert/rollouts.h"

#include "ai/expert/thread-pool.h"
#include "ai/expert/utility.h"
#include "rules/score.h"

/* What drawing a world and scoring a play-out count as, beside one for each choice. */
enum {
  WORLD_WORK = 4,
  PLAY_OUT_WORK = 1
};

/* The worlds that one call adds. Threads take them a batch at a time. A world depends only on its
 * number, so it does not matter which thread takes it. */
typedef struct {
  HeartsRollouts *rollouts;
  int moves[HEARTS_MAX_CANDIDATES];
  int n_moves;
  int end;
  int next; /* atomic */
  int work; /* atomic */
} Round;

HeartsRollouts *hearts_rollouts_new(const HeartsSearchContext *context,
                                    const HeartsSearch *search) {
  /* The moves are large, and only as much of them is touched as is used. */
  HeartsRollouts *rollouts = g_new(HeartsRollouts, 1);
  hearts_belief_sampler_init(&rollouts->belief, context);
  rollouts->search = *search;
  rollouts->seed = hearts_random_for_view(context->view, search->seed).state;
  rollouts->observe = NULL;
  rollouts->n_moves = 0;
  return rollouts;
}

void hearts_rollouts_free(HeartsRollouts *rollouts) {
  hearts_belief_sampler_clear(&rollouts->belief);
  g_free(rollouts);
}

int hearts_rollouts_add(HeartsRollouts *rollouts, const HeartsCandidate *candidate) {
  g_assert(rollouts->n_moves < HEARTS_MAX_CANDIDATES);
  rollouts->moves[rollouts->n_moves].candidate = *candidate;
  rollouts->moves[rollouts->n_moves].n_worlds = 0;
  return rollouts->n_moves++;
}

/* Draws worlds in which it is the seat's turn, and returns the work. */
static int draw_worlds(const HeartsRollouts *rollouts, int first, int count, HeartsWorld *worlds) {
  const HeartsSearchContext *context = rollouts->belief.context;
  for (int i = 0; i < count; i++) {
    HeartsRandom random = {hearts_random_mix(rollouts->seed, first + i)};
    hearts_belief_sampler_draw(&rollouts->belief, &random, &worlds[i]);
  }
  return count * WORLD_WORK + (context->state.passing
                                   ? hearts_search_context_play_out(context, worlds, count, TRUE)
                                   : 0);
}

static void choose(const HeartsSearchContext *context, HeartsWorld *world, HeartsCards cards) {
  HEARTS_FOR_EACH_CARD (card, cards)
    hearts_world_act(world, context->view->stakes.direction, card);
}

static void keep_result(HeartsRollouts *rollouts, int move, int number, const HeartsWorld *end) {
  const HeartsView *view = rollouts->belief.context->view;
  int scores[HEARTS_MAX_SEATS], utilities[HEARTS_MAX_SEATS];
  hearts_score_hand(&view->stakes, end->state.tricks.taken, scores);
  hearts_utility(&view->stakes, scores, utilities);
  rollouts->moves[move].utilities[number] = utilities[view->seat];
  if (rollouts->observe)
    rollouts->observe(move, number, end, rollouts->data);
}

static int run_batch(const Round *round, int first, int n_worlds) {
  HeartsRollouts *rollouts = round->rollouts;
  const HeartsSearchContext *context = rollouts->belief.context;
  HeartsWorld drawn[HEARTS_MAX_BATCH], worlds[HEARTS_MAX_BATCH];
  int moves[HEARTS_MAX_BATCH], numbers[HEARTS_MAX_BATCH], count = 0;
  int work = draw_worlds(rollouts, first, n_worlds, drawn);
  for (int i = 0; i < n_worlds * round->n_moves; i++) {
    moves[count] = round->moves[i % round->n_moves];
    numbers[count] = first + i / round->n_moves;
    const HeartsRootMove *move = &rollouts->moves[moves[count]];
    if (numbers[count] < move->n_worlds)
      continue;
    worlds[count] = drawn[i / round->n_moves];
    choose(context, &worlds[count++], move->candidate.cards);
  }
  work += count * PLAY_OUT_WORK + hearts_search_context_play_out(context, worlds, count, FALSE);
  for (int i = 0; i < count; i++)
    keep_result(rollouts, moves[i], numbers[i], &worlds[i]);
  return work;
}

static void take_batches(gpointer data) {
  Round *round = data;
  int size = HEARTS_MAX_BATCH / round->n_moves, first;
  while (!g_cancellable_is_cancelled(round->rollouts->search.cancellable) &&
         (first = g_atomic_int_add(&round->next, size)) < round->end)
    g_atomic_int_add(&round->work, run_batch(round, first, MIN(size, round->end - first)));
}

int hearts_rollouts_run(HeartsRollouts *rollouts, HeartsRootMoves moves, int n_worlds) {
  Round round = {.rollouts = rollouts, .next = n_worlds, .end = n_worlds};
  for (int i = 0; i < rollouts->n_moves; i++) {
    if ((moves >> i & 1) && rollouts->moves[i].n_worlds < n_worlds) {
      round.moves[round.n_moves++] = i;
      round.next = MIN(round.next, rollouts->moves[i].n_worlds);
    }
  }
  if (round.n_moves)
    hearts_thread_pool_run(take_batches, &round, rollouts->search.threads);
  if (!g_cancellable_is_cancelled(rollouts->search.cancellable))
    for (int i = 0; i < round.n_moves; i++)
      rollouts->moves[round.moves[i]].n_worlds = n_worlds;
  return round.work;
}

HeartsWorld hearts_rollouts_get_world(const HeartsRollouts *rollouts, int number) {
  HeartsWorld world;
  draw_worlds(rollouts, number, 1, &world);
  return world;
}

HeartsWorld hearts_rollouts_play_one(const HeartsRollouts *rollouts, int number,
                                     HeartsCards cards) {
  HeartsWorld world = hearts_rollouts_get_world(rollouts, number);
  choose(rollouts->belief.context, &world, cards);
  hearts_search_context_play_out(rollouts->belief.context, &world, 1, FALSE);
  return world;
}
