/* Playing a layout to the end, each seat seeing only its own cards. */
#pragma once

#include "ai/outlook.h"

/* A hand in play with all its cards laid out. A plain value, valid as long as its rules are. */
typedef struct {
  HeartsOutlook outlook; /* only what the whole table knows */
  HeartsCards hands[HEARTS_MAX_SEATS];
  /* Sides, each as its first seat. */
  HeartsSeats scorers;  /* who has taken points */
  HeartsSeats shooters; /* who is going for the moon */
} HeartsPlayout;

/* Starts from the first trick, with the hands as they are after the pass. */
HeartsPlayout hearts_playout_begin(const HeartsRules *rules,
                                   const HeartsCards hands[HEARTS_MAX_SEATS]);

/* Starts from where a view in play stands, with a layout that fits it. */
HeartsPlayout hearts_playout_resume(const HeartsView *view,
                                    const HeartsCards hands[HEARTS_MAX_SEATS]);

/* Settles whether the side of `seat` sets out to shoot. */
void hearts_playout_plan(HeartsPlayout *playout, HeartsSeat seat, gboolean shoots);

/* The seat on turn plays a legal card. */
void hearts_playout_play(HeartsPlayout *playout, HeartsCard card);

/* Plays until no card can change a score, after which only the tricks mean anything. Seats go
 * by Normal's habits, and all but `steady` now and then at random, as `seed` says. */
void hearts_playout_finish(HeartsPlayout *playout, HeartsSeat steady, guint64 seed);
