/* Chances and their logarithms in integers, which come out the same on every machine. Logarithms
 * are natural, and in 1/256. */
#pragma once

#include <glib.h>

/* The unit of chances. */
enum {
  HEARTS_CERTAIN = 1 << 16
};

/* The chance whose logarithm is −x, for an x of 0 or more. */
static inline int hearts_decay(int x) {
  if (x >= 12 * 256)
    return 0;
  /* (1 - x / 4096)^4096, in 30 bits. */
  gint64 power = (1 << 30) - x * (1 << 10);
  for (int i = 0; i < 12; i++)
    power = (power * power) >> 30;
  return power >> 14;
}

/* The logarithm of a chance of 1 or more, which may be over HEARTS_CERTAIN, to within 3/256. */
static inline int hearts_log(int chance) {
  int octave = 31 - __builtin_clz(chance);
  int rest = (guint)chance << (31 - octave) >> 19 & 4095;
  /* In 1/4096: log₂(1 + r) is close to r + 0.346 r (1 − r), and ln 2 to 2839 / 4096. */
  int log2 = (octave - 16) * 4096 + rest + (rest * (4096 - rest) / 4096) * 1417 / 4096;
  return log2 * 2839 / 65536;
}

/* The chance at these log odds. */
static inline int hearts_chance_at(int odds) {
  int likelier =
      (gint64)HEARTS_CERTAIN * HEARTS_CERTAIN / (HEARTS_CERTAIN + hearts_decay(ABS(odds)));
  return odds > 0 ? likelier : HEARTS_CERTAIN - likelier;
}

/* The logarithm of the sum of two chances, from theirs. */
static inline int hearts_log_sum(int a, int b) {
  return MAX(a, b) + hearts_log(HEARTS_CERTAIN + hearts_decay(ABS(a - b)));
}
