/* One seat's fixed knowledge during a search, and the policy put to work with it. */
#pragma once

#include "ai/expert/network.h"

typedef struct {
  HeartsNetwork network;
  const HeartsView *view;
  HeartsScene scene;
  HeartsHolding holding;
  HeartsInputs of_stakes[HEARTS_N_SEATS];
} HeartsMind;

/* For a view that must act, which has to outlive the mind. */
void hearts_mind_init(HeartsMind *mind, const HeartsNetwork *network, const HeartsView *view);

/* The question that the seat faces if it has `holding`. */
void hearts_mind_ask(const HeartsMind *mind, const HeartsHolding *holding,
                     HeartsQuestion *question);

/* Lets every seat make the policy's favourite choice, from its own holding, in up to
 * HEARTS_MAX_BATCH worlds. Each runs until it is settled or, with `to_own_turn`, until the mind's
 * seat has to choose. Returns how many choices that took. */
int hearts_mind_play_out(const HeartsMind *mind, HeartsWorld *worlds, int count,
                         gboolean to_own_turn);
