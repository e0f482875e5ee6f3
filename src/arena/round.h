/* A round: one deal, or one match, played twice. The second time the players exchange seats, so
 * each has held every seat's cards once. */
#pragma once

#include "arena/contestant.h"

enum {
  HEARTS_N_CONTESTANTS = 2,
  /* A win in parts that any number of winners can share. */
  HEARTS_WIN_PARTS = 60,
};

/* With the two players, all that decides how a round comes out. */
typedef struct {
  HeartsRules rules;
  const char *seed;
  gboolean matches; /* whole matches, not single deals */
} HeartsTerms;

/* What is counted for each player, in the order of the log. Times are in nanoseconds. */
typedef enum {
  HEARTS_TALLY_HANDS,
  HEARTS_TALLY_SEATS,  /* those it held, summed over the hands */
  HEARTS_TALLY_POINTS, /* the scores of those seats */
  HEARTS_TALLY_MOONS,
  HEARTS_TALLY_WINS,    /* of matches, in parts */
  HEARTS_TALLY_CHOICES, /* passes, and plays with more than one legal card */
  HEARTS_TALLY_WALL,
  HEARTS_TALLY_CPU,
  HEARTS_TALLY_SLOWEST_WALL,
  HEARTS_TALLY_SLOWEST_CPU,
  HEARTS_N_TALLIES
} HeartsTally;

typedef struct {
  gint64 tallies[HEARTS_N_CONTESTANTS][HEARTS_N_TALLIES];
} HeartsRound;

static inline gboolean hearts_round_is_played(const HeartsRound *round) {
  return round->tallies[0][HEARTS_TALLY_HANDS] > 0;
}

/* How a round begins. */
typedef struct {
  HeartsSeats seats; /* the first player's, the first time */
  HeartsDirection direction;
} HeartsDraw;

/* Deals go through every way to share the sides between two players, under every pass. Matches go
 * through the even ways, or the nearest to even. Rounds count from 0. */
HeartsDraw hearts_round_draw(const HeartsTerms *terms, int number);

gboolean hearts_round_play(HeartsRound *round, const HeartsTerms *terms, int number,
                           HeartsContestant *const contestants[HEARTS_N_CONTESTANTS],
                           GError **error);
