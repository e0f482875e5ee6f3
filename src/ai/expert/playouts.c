#include "ai/expert/playouts.h"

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
  HeartsTrials *trials;
  HeartsTrial *running[HEARTS_MAX_OPTIONS];
  int n_running;
  int end;
  int next; /* atomic */
  int work; /* atomic */
} Round;

HeartsTrials *hearts_trials_new(const HeartsSearchContext *context,
                                const HeartsCandidate *candidates, int count, guint64 seed) {
  HeartsTrials *trials = g_new(HeartsTrials, 1);
  hearts_belief_sampler_init(&trials->belief, context);
  trials->seed = hearts_random_for_view(context->view, seed).state;
  trials->n_worlds = 0;
  trials->n_trials = count;
  for (int i = 0; i < count; i++) {
    trials->trials[i].candidate = candidates[i];
    trials->trials[i].dropped = FALSE;
    trials->trials[i].n_worlds = 0;
  }
  return trials;
}

static HeartsOutcome outcome_of(const HeartsView *view, const HeartsWorld *world) {
  const HeartsStakes *stakes = &view->stakes;
  int scores[HEARTS_N_SEATS], utility[HEARTS_N_SEATS], chances[HEARTS_N_SEATS] = {0};
  hearts_score_hand(&stakes->rules, world->state.tricks.taken, scores);
  hearts_utility(stakes, scores, utility);
  if (stakes->in_match) {
    int totals[HEARTS_N_SEATS];
    HEARTS_FOR_EACH_SEAT (seat)
      totals[seat] = stakes->totals[seat] + scores[seat];
    hearts_match_chances(&stakes->rules, totals, chances);
  }
  return (HeartsOutcome){utility[view->seat], scores[view->seat], chances[view->seat]};
}

/* Draws worlds in which it is the seat's turn, and returns the work. */
static int draw_worlds(const HeartsTrials *trials, int first, int count, HeartsWorld *worlds) {
  const HeartsSearchContext *context = trials->belief.context;
  for (int i = 0; i < count; i++) {
    HeartsRandom random = {hearts_random_mix(trials->seed, first + i)};
    hearts_belief_sampler_draw(&trials->belief, &random, &worlds[i]);
  }
  return count * WORLD_WORK + (context->state.passing
                                   ? hearts_search_context_play_out(context, worlds, count, TRUE)
                                   : 0);
}

static int run_batch(const Round *round, int first, int n_worlds) {
  const HeartsSearchContext *context = round->trials->belief.context;
  HeartsWorld drawn[HEARTS_MAX_BATCH], worlds[HEARTS_MAX_BATCH];
  int work = draw_worlds(round->trials, first, n_worlds, drawn);
  int width = round->n_running, count = n_worlds * width;
  for (int i = 0; i < count; i++) {
    worlds[i] = drawn[i / width];
    HEARTS_FOR_EACH_CARD (card, round->running[i % width]->candidate.cards)
      hearts_world_act(&worlds[i], context->view->stakes.direction, card);
  }
  work += count * PLAY_OUT_WORK + hearts_search_context_play_out(context, worlds, count, FALSE);
  for (int i = 0; i < count; i++)
    round->running[i % width]->outcomes[first + i / width] = outcome_of(context->view, &worlds[i]);
  return work;
}

static int worlds_per_batch(const Round *round) {
  return HEARTS_MAX_BATCH / MAX(round->n_running, 1);
}

static void take_batches(gpointer data, gpointer unused) {
  Round *round = data;
  int size = worlds_per_batch(round), first;
  while ((first = g_atomic_int_add(&round->next, size)) < round->end)
    g_atomic_int_add(&round->work, run_batch(round, first, MIN(size, round->end - first)));
}

static void share_out(Round *round, int threads) {
  int n_batches = (round->end - round->next - 1) / worlds_per_batch(round) + 1;
  int helpers = MIN(threads > 0 ? threads : (int)g_get_num_processors(), n_batches) - 1;
  GThreadPool *pool =
      helpers > 0 ? g_thread_pool_new(take_batches, NULL, helpers, FALSE, NULL) : NULL;
  /* If a thread cannot start, this one does its share. */
  for (int i = 0; i < helpers; i++)
    g_thread_pool_push(pool, round, NULL);
  take_batches(round, NULL);
  if (pool)
    g_thread_pool_free(pool, TRUE, TRUE);
}

int hearts_trials_run(HeartsTrials *trials, int n_worlds, int threads) {
  Round round = {.trials = trials, .next = trials->n_worlds, .end = n_worlds};
  for (int i = 0; i < trials->n_trials; i++) {
    if (!trials->trials[i].dropped) {
      round.running[round.n_running++] = &trials->trials[i];
      trials->trials[i].n_worlds = n_worlds;
    }
  }
  share_out(&round, threads);
  trials->n_worlds = n_worlds;
  return round.work;
}
