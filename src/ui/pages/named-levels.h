/* The levels that have names, numbered from 0 as in New Game and in the "level" setting. */
#pragma once

#include "rules/level.h"

enum {
  HEARTS_N_NAMED_LEVELS = 4
};

static inline HeartsLevel hearts_named_level(int index) {
  static const HeartsLevel levels[HEARTS_N_NAMED_LEVELS] = {HEARTS_LEVEL_EASY, HEARTS_LEVEL_NORMAL,
                                                            HEARTS_LEVEL_HARD, HEARTS_LEVEL_EXPERT};
  return levels[index];
}

/* The number of a level that has a name. */
static inline int hearts_named_level_index(HeartsLevel level) {
  int index = 0;
  while (hearts_named_level(index) < level)
    index++;
  return index;
}
