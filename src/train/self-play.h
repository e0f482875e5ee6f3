/* One game of self-play: lone hands and whole matches, under every option. Normal takes some seats,
 * so that the networks also learn players who are not like themselves. */
#pragma once

#include "ai/expert/inputs.h"
#include "ai/random.h"

typedef struct {
  HeartsStakes stakes;
  HeartsSeats by_habit; /* the seats that Normal holds */
  int hand;             /* of the match, from 0 */
  gboolean due;         /* the match goes on */
} TrainMatch;

typedef struct {
  TrainMatch match;
  HeartsWorld world;
  HeartsInputs of_stakes[HEARTS_MAX_SEATS];
} TrainSelfPlay;

/* Deals the next hand of the game's match, or else begins a new match or a lone hand at one of
 * `tables`. */
void train_self_play_deal(TrainSelfPlay *game, HeartsTables tables, HeartsRandom *random);

/* Scores a hand that is settled, and gives its utility to each seat, in points where a moon is 26.
 */
void train_self_play_settle(TrainSelfPlay *game, float utility[HEARTS_MAX_SEATS]);
