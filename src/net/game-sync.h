/* Keeps the game that the player sees in step with the guest's state. */
#pragma once

#include "game/game.h"
#include "guest/guest-state.h"

typedef struct {
  HeartsGame *game;
  GStrv names; /* the game's own, from before */
  int match;   /* that the game shows; 0 until it is taken over */
  guint told;  /* news of that match */
} HeartsGameSync;

void hearts_game_sync_init(HeartsGameSync *sync, HeartsGame *game);

/* Tells the game what is new: move by move if that is little, and otherwise all at once. */
void hearts_game_sync_update(HeartsGameSync *sync, const HeartsGuestState *guest_state);

/* Gives the game its names back. */
void hearts_game_sync_clear(HeartsGameSync *sync);
