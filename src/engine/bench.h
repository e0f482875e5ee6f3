/* How fast the players are, and a fingerprint of what they choose. */
#pragma once

#include "ai/player.h"

typedef struct {
  guint64 fingerprint; /* of every choice: the same on every machine */
  int n_choices;       /* leaving out forced plays */
  double seconds;      /* of processor time */
} HeartsBench;

/* Has `player` play all four seats through a fixed set of hands, at several standard tables. */
HeartsBench hearts_bench_choices(const HeartsPlayer *player);

/* The same through one hand at each other kind of table. */
HeartsBench hearts_bench_other_tables(const HeartsPlayer *player);

/* How many whole hands Hard's play-outs finish in a second of processor time. */
double hearts_bench_playouts(void);
