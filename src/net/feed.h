/* Keeps the game that the player sees in step with a witness. */
#pragma once

#include "net/witness.h"

typedef struct {
  HeartsGame *game;
  GStrv names; /* the game's own, from before */
  int match;   /* that the game shows; 0 until it is taken over */
  guint told;  /* news of that match */
} HeartsFeed;

void hearts_feed_init(HeartsFeed *feed, HeartsGame *game);

/* Tells the game what is new: move by move if that is little, and otherwise all at once. */
void hearts_feed_update(HeartsFeed *feed, const HeartsWitness *witness);

/* Gives the game its names back. */
void hearts_feed_clear(HeartsFeed *feed);
