/* One seat's fixed knowledge during a search, and the policy put to work with it. */
#pragma once

#include "ai/expert/network.h"

typedef struct {
  HeartsNetwork network;
  const HeartsView *view;
  HeartsPublicState state;
  HeartsHolding holding;
  HeartsInputs of_stakes[HEARTS_N_SEATS];
} HeartsSearchContext;

/* For a view that must act, which has to outlive the mind. */
void hearts_search_context_init(HeartsSearchContext *context, const HeartsNetwork *network,
                                const HeartsView *view);

/* The question that the seat faces if it has `holding`. */
void hearts_search_context_ask(const HeartsSearchContext *context, const HeartsHolding *holding,
                               HeartsQuestion *question);

/* Lets every seat make the policy's favourite choice, from its own holding, in up to
 * HEARTS_MAX_BATCH worlds. Each runs until it is settled or, with `to_own_turn`, until the mind's
 * seat has to choose. Returns how many choices that took. */
int hearts_search_context_play_out(const HeartsSearchContext *context, HeartsWorld *worlds,
                                   int count, gboolean to_own_turn);
