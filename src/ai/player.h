/* A computer player: a seat's view in, a choice out. */
#pragma once

#include "rules/setup.h"

#include <gio/gio.h>

typedef struct {
  HeartsLevel level;
  guint64 seed;       /* mixed with the view; never the deal's seed */
  int threads;        /* for Expert's search; 0 is one for each core. Never changes the choice. */
  gboolean no_search; /* levels 8 and 9 play from the network alone */
  GCancellable *cancellable; /* or NULL. It ends Expert's search early, with any legal choice. */
} HeartsPlayer;

/* The three cards to pass or the one to play, for a seat that must act. The same player and view
 * always give the same answer. Safe to call from several threads at once. */
HeartsCards hearts_player_choose(const HeartsPlayer *player, const HeartsView *view);
