/* Plays each candidate move to the end of the hand in many worlds. All moves get the same worlds,
 * so that luck cancels out between them. */
#pragma once

#include "ai/expert/candidates.h"
#include "ai/expert/inference.h"

#include <gio/gio.h>

enum {
  HEARTS_MAX_WORLDS = 4096
};

/* How a search is run. */
typedef struct {
  guint64 seed; /* mixed with the view */
  int threads;  /* 0 is one for each core. Never changes the result. */
  /* The most work to do, though 32 worlds are always tried. A unit is about one network
   * evaluation. With 0 the network chooses alone. */
  int work;
  GCancellable *cancellable; /* or NULL. Once it is cancelled, the result means nothing. */
} HeartsSearch;

/* A candidate, and its utility to the seat in each world so far. */
typedef struct {
  HeartsCandidate candidate;
  int n_worlds;
  int utilities[HEARTS_MAX_WORLDS]; /* in 1/HEARTS_POINT */
} HeartsRootMove;

/* A set of root moves: bit n stands for move n. */
typedef guint HeartsRootMoves;

/* Is shown the end of each play-out, from any thread. */
typedef void (*HeartsRolloutFunc)(int move, int world, const HeartsWorld *end, gpointer data);

typedef struct {
  HeartsSearch search;
  const HeartsSearchContext *context;
  HeartsInference inference;
  guint64 seed;
  HeartsRolloutFunc observe; /* or NULL */
  gpointer data;
  int n_moves;
  HeartsRootMove moves[HEARTS_MAX_CANDIDATES];
} HeartsRollouts;

/* With no moves yet. `context` must outlive it. */
HeartsRollouts *hearts_rollouts_new(const HeartsSearchContext *context, const HeartsSearch *search);
void hearts_rollouts_free(HeartsRollouts *rollouts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeartsRollouts, hearts_rollouts_free)

/* Adds a move that has had no world yet, and returns its number. */
int hearts_rollouts_add(HeartsRollouts *rollouts, const HeartsCandidate *candidate);

/* Brings each of `moves` up to `n_worlds`, and returns the work that it took. A search that is
 * cancelled stops within a few worlds, and leaves the moves' counts as they were. */
int hearts_rollouts_run(HeartsRollouts *rollouts, HeartsRootMoves moves, int n_worlds);

/* The worlds from number `first`, a multiple of HEARTS_WORLDS_AT_ONCE, as they stand when the seat
 * is to choose. Returns the work that it took. */
int hearts_rollouts_draw(const HeartsRollouts *rollouts, int first,
                         HeartsWorld worlds[HEARTS_WORLDS_AT_ONCE]);

/* The end of one play-out: `cards` are chosen in world number `number`. */
HeartsWorld hearts_rollouts_play_one(const HeartsRollouts *rollouts, int number, HeartsCards cards);
