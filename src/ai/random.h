/* The computer players' randomness: SplitMix64, the same on every machine. It deals no cards. */
#pragma once

#include "rules/view.h"

/* Any state will do as a seed: `HeartsRandom random = {seed};`. */
typedef struct {
  guint64 state;
} HeartsRandom;

/* The next 64 random bits. */
static inline guint64 hearts_random_next(HeartsRandom *random) {
  guint64 bits = random->state += 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

/* A number from 0 to `limit` − 1, without bias. `limit` must not be 0. */
static inline guint64 hearts_random_below(HeartsRandom *random, guint64 limit) {
  guint64 mask = G_MAXUINT64 >> __builtin_clzll((limit - 1) | 1);
  guint64 number;
  do
    number = hearts_random_next(random) & mask;
  while (number >= limit);
  return number;
}

/* Folds `value` into a running hash. */
static inline guint64 hearts_random_mix(guint64 hash, guint64 value) {
  HeartsRandom random = {hash ^ value};
  return hearts_random_next(&random);
}

/* A player's seed from any text. */
guint64 hearts_random_seed(const char *text);

/* A generator that depends only on a player's seed and the cards that its seat has seen. */
HeartsRandom hearts_random_for_view(const HeartsView *view, guint64 seed);
