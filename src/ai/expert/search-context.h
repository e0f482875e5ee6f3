/* What stays fixed during one search: the network, and the seat's view in the form that the
 * network takes. With it the policy can be asked for a choice, or play worlds to their end. */
#pragma once

#include "ai/expert/network.h"

typedef struct {
  HeartsNetwork network;
  const HeartsView *view;
  HeartsPublicState state;
  HeartsHolding holding;
  HeartsInputs of_stakes[HEARTS_MAX_SEATS];
} HeartsSearchContext;

/* For a view that must act, which has to outlive the context. */
void hearts_search_context_init(HeartsSearchContext *context, const HeartsNetwork *network,
                                const HeartsView *view);

/* The question that the seat faces if it has `holding`. */
void hearts_search_context_ask(const HeartsSearchContext *context, const HeartsHolding *holding,
                               HeartsQuestion *question);

/* Lets every seat make the policy's favourite choice, from its own holding, in up to
 * HEARTS_MAX_BATCH worlds. Each runs until it is settled or, with `to_own_turn`, until the
 * searching seat has to choose. Returns how many choices that took, where a world counts
 * for its twins too. */
int hearts_search_context_play_out(const HeartsSearchContext *context, HeartsWorld *worlds,
                                   int count, gboolean to_own_turn);
