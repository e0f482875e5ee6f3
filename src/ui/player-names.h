/* The players' names, from the preferences. */
#pragma once

#include "game/game.h"

/* The name chosen for a seat, as one short line; or the café regular's own. */
char *hearts_names_get(HeartsSeat seat);

/* Names the game's seats, now and whenever a name is changed. */
void hearts_names_follow_settings(HeartsGame *game);
