/* A club player's habits: how Normal plays, and how Hard plays on in its simulations. */
#pragma once

#include "ai/outlook.h"

/* The card for the seat on turn, which holds `held`. */
HeartsCard hearts_habits_play(const HeartsOutlook *outlook, HeartsCards held);
