/* A trial: one level sits in the player's seat through matches, and the coach judges it. */
#pragma once

#include "rating/choice.h"

enum {
  HEARTS_TRIAL_HANDS = 30
};

typedef struct {
  int n_choices;
  HeartsRatedChoice choices[HEARTS_MAX_HAND_SIZE + 1];
} HeartsTrialHand;

/* Trials come in rounds, from level 1 to 9. No two have a deal in common. */
static inline HeartsLevel hearts_trial_level(int number) {
  return (HeartsLevel)(number % HEARTS_N_LEVELS);
}

typedef struct {
  int number;
  int n_matches;
  HeartsRecord *match; /* NULL before the first hand */
} HeartsTrial;

void hearts_trial_clear(HeartsTrial *trial);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HeartsTrial, hearts_trial_clear)

/* Plays the next hand, which depends on the trial's number and the hands before it alone. */
void hearts_trial_play(HeartsTrial *trial);

/* South's real choices in the hand just played. */
HeartsTrialHand hearts_trial_judge(const HeartsTrial *trial, const HeartsSearch *search);
