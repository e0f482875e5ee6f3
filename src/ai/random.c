#include "ai/random.h"

guint64 hearts_random_seed(const char *text) {
  guint64 hash = 0;
  for (; *text; text++)
    hash = hearts_random_mix(hash, (guchar)*text);
  return hash;
}

HeartsRandom hearts_random_for_view(const HeartsView *view, guint64 seed) {
  const guint64 known[] = {view->seat, view->stakes.direction, view->dealt, view->gave, view->got};
  guint64 hash = hearts_random_mix(0, seed);
  for (size_t i = 0; i < G_N_ELEMENTS(known); i++)
    hash = hearts_random_mix(hash, known[i]);
  for (int i = 0; i < view->tricks.count; i++)
    hash = hearts_random_mix(hash, view->plays[i].card);
  return (HeartsRandom){hash};
}
