/* Shooting the moon by habit. */
#pragma once

#include "ai/outlook.h"

/* Whether the side of `seat` can still shoot: points are left, and no other side has taken any. */
gboolean hearts_moon_open(const HeartsTricks *tricks, HeartsSeat seat);

/* Whether `seat`, holding `held`, has a moon open and few enough losers to go for it. */
gboolean hearts_moon_tempts(const HeartsTricks *tricks, HeartsSeat seat, HeartsCards held);

/* The three cards that a shooter can best spare. */
HeartsCards hearts_moon_pass(const HeartsShape *shape, HeartsCards held);

/* The card for the seat on turn, which holds `held` and wants every point for its side. */
HeartsCard hearts_moon_play(const HeartsOutlook *outlook, HeartsCards held);
