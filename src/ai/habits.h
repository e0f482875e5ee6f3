/* A club player's habits: how Normal plays, and how everyone plays in Hard's simulations. */
#pragma once

#include "ai/outlook.h"

/* The other seat whose moon the seat on turn should be stopping, or HEARTS_NO_SEAT. */
HeartsSeat hearts_habits_threat(const HeartsTricks *tricks);

/* The card for the seat on turn, which holds `held`. */
HeartsCard hearts_habits_play(const HeartsOutlook *outlook, HeartsCards held);
