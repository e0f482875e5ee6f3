/* Candidates played out in imagined worlds: every candidate in the same ones, on several threads.
 */
#pragma once

#include "ai/expert/belief-sampler.h"
#include "ai/expert/candidates.h"

enum {
  HEARTS_MAX_WORLDS = 4096
};

/* How one play-out ended for the seat. */
typedef struct {
  int utility; /* in 1/HEARTS_POINT */
  int points;
  int win_chance; /* out of HEARTS_CERTAIN */
} HeartsOutcome;

typedef struct {
  HeartsCandidate candidate;
  gboolean dropped;
  int n_worlds;
  HeartsOutcome outcomes[HEARTS_MAX_WORLDS]; /* by world */
} HeartsTrial;

typedef struct {
  HeartsBeliefSampler belief;
  guint64 seed;
  int n_worlds; /* that the trials still running have had */
  int n_trials;
  HeartsTrial trials[HEARTS_MAX_OPTIONS];
} HeartsTrials;

/* Trials that have had no world yet. Free with g_free(). */
HeartsTrials *hearts_trials_new(const HeartsSearchContext *context,
                                const HeartsCandidate *candidates, int count, guint64 seed);

/* Takes the trials that are not dropped on to `n_worlds`, and returns the work that it took. */
int hearts_trials_run(HeartsTrials *trials, int n_worlds, int threads);
