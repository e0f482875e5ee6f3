/* Draws the worlds that a search plays out. The belief scores cards one by one, and so misses what
 * only a whole hand explains. So the last few tricks are replayed in each world that it proposes,
 * and a world is kept as often as the other seats would have played as they did in it. */
#pragma once

#include "ai/expert/belief-sampler.h"

enum {
  /* Worlds are drawn this many at a time. */
  HEARTS_WORLDS_AT_ONCE = 16,
  /* The replay starts at the earliest of the seat's turns that is at most this many cards ago. */
  HEARTS_MAX_REPLAYED = 16,
};

/* A card that another seat played, and the hand as it stood then. */
typedef struct {
  HeartsPublicState state;
  HeartsCard card;
  HeartsCards since; /* that card and the seat's later ones */
} HeartsEvidence;

typedef struct {
  HeartsBeliefSampler proposer;
  HeartsBelief earlier;                /* where the replay starts */
  HeartsCards since[HEARTS_MAX_SEATS]; /* what each other seat has played from there on */
  int n_evidence;
  HeartsEvidence evidence[HEARTS_MAX_REPLAYED];
} HeartsInference;

/* `context` must outlive it. Clear it afterwards. */
void hearts_inference_init(HeartsInference *self, const HeartsSearchContext *context);
void hearts_inference_clear(HeartsInference *self);

/* Draws worlds as hearts_belief_sampler_draw() does, and returns the work that it took. Several
 * threads may draw at once. */
int hearts_inference_draw(const HeartsInference *self, HeartsRandom *random,
                          HeartsWorld worlds[HEARTS_WORLDS_AT_ONCE]);
