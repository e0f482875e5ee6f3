/* Keeps the game that the player sees in step with the guest. */
#pragma once

#include "game/game.h"
#include "guest/guest.h"

typedef struct {
  HeartsGame *game;
  GStrv names;     /* the game's own, from before */
  int match;       /* that the game shows; 0 until it is taken over */
  guint told;      /* news of that match */
  int next_report; /* the first whose hand the game has not been given */
  HeartsCards
      pending; /* the move that is on its way, which the game learns of only if it is slow */
  guint pending_timer;
} HeartsGameSync;

void hearts_game_sync_init(HeartsGameSync *sync, HeartsGame *game);

/* Tells the game what is new: move by move if that is little, and otherwise all at once. */
void hearts_game_sync_update(HeartsGameSync *sync, const HeartsGuest *guest);

/* Gives the game its names back. */
void hearts_game_sync_clear(HeartsGameSync *sync);

/* The table as a guest that has a state knows it, without the pending move. */
HeartsPresence hearts_presence_of(const HeartsGuest *guest);
