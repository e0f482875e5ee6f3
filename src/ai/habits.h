/* A club player's habits: how Normal plays, and how the seats play in Hard's simulations. */
#pragma once

#include "ai/outlook.h"

/* The card for the seat on turn, which holds `held`. */
HeartsCard hearts_habits_play(const HeartsOutlook *outlook, HeartsCards held);
