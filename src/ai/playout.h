/* Playing a layout to the end, every seat going by its habits and its own cards. */
#pragma once

#include "ai/outlook.h"

/* A hand in play with all its cards laid out. A plain value, valid as long as its rules are. */
typedef struct {
  HeartsOutlook outlook; /* only what the whole table knows */
  HeartsCards hands[HEARTS_N_SEATS];
  HeartsSeats shooters; /* who is going for the moon */
} HeartsPlayout;

/* Starts from the first trick, with the hands as they are after the pass. */
HeartsPlayout hearts_playout_begin(const HeartsRules *rules,
                                   const HeartsCards hands[HEARTS_N_SEATS]);

/* Starts from where a view in play stands, with a layout that fits it. */
HeartsPlayout hearts_playout_resume(const HeartsView *view,
                                    const HeartsCards hands[HEARTS_N_SEATS]);

/* The seat on turn plays a legal card. */
void hearts_playout_play(HeartsPlayout *playout, HeartsCard card);

/* Plays to the end. Every seat but `steady` now and then strays from its habits, as `seed` says. */
void hearts_playout_finish(HeartsPlayout *playout, HeartsSeat steady, guint64 seed);
