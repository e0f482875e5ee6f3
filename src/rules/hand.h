/* The whole truth of one hand: the seats' views, kept in step. Only the dealer has one. */
#pragma once

#include "rules/view.h"

typedef enum {
  HEARTS_ACTION_PASS,
  HEARTS_ACTION_PLAY
} HeartsActionKind;

typedef struct {
  HeartsActionKind kind;
  HeartsSeat seat;
  HeartsCards cards; /* three to pass, or one to play */
} HeartsAction;

typedef struct {
  HeartsView views[HEARTS_MAX_SEATS];
} HeartsHand;

/* The action by which the owner of `view` passes or plays `cards`. */
HeartsAction hearts_action_for(const HeartsView *view, HeartsCards cards);

/* Starts a hand from a whole deal. Without a pass, play opens at once. */
void hearts_hand_begin(HeartsHand *hand, const HeartsStakes *stakes,
                       const HeartsCards dealt[HEARTS_MAX_SEATS]);

/* The seats that have to act: several during the pass, one in play, none at the end. */
HeartsSeats hearts_hand_waiting(const HeartsHand *hand);

/* Applies an action, or refuses it and changes nothing. The last pass opens play. */
gboolean hearts_hand_act(HeartsHand *hand, const HeartsAction *action, GError **error);

static inline const HeartsShape *hearts_hand_shape(const HeartsHand *hand) {
  return hearts_view_shape(&hand->views[0]);
}

static inline HeartsPhase hearts_hand_phase(const HeartsHand *hand) {
  return hand->views[0].phase;
}

static inline const HeartsTricks *hearts_hand_tricks(const HeartsHand *hand) {
  return &hand->views[0].tricks;
}
