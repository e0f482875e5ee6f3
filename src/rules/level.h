/* The nine strengths of the computer players. Four of them have names. */
#pragma once

#include <glib.h>

/* From the weakest. Players count them from 1. */
typedef enum {
  HEARTS_LEVEL_EASY,
  HEARTS_LEVEL_2,
  HEARTS_LEVEL_3,
  HEARTS_LEVEL_NORMAL,
  HEARTS_LEVEL_5,
  HEARTS_LEVEL_HARD,
  HEARTS_LEVEL_7,
  HEARTS_LEVEL_8,
  HEARTS_LEVEL_EXPERT,
  HEARTS_N_LEVELS,
} HeartsLevel;

static inline int hearts_level_number(HeartsLevel level) {
  return (int)level + 1;
}

static inline gboolean hearts_level_is_named(HeartsLevel level) {
  return level == HEARTS_LEVEL_EASY || level == HEARTS_LEVEL_NORMAL || level == HEARTS_LEVEL_HARD ||
         level == HEARTS_LEVEL_EXPERT;
}

/* Whether the level plays from the trained network, and so needs its weights. */
static inline gboolean hearts_level_uses_network(HeartsLevel level) {
  return level > HEARTS_LEVEL_HARD;
}

/* "easy", "normal", "hard" or "expert" for a named level, and the number for any other. */
const char *hearts_level_code(HeartsLevel level);

/* Reads a name in either case, or any level's number. */
gboolean hearts_level_parse(const char *code, HeartsLevel *level, GError **error);
