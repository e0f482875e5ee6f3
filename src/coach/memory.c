#include "coach/memory.h"

HeartsMemory hearts_memory_of(const HeartsView *view) {
  HeartsMemory memory = {.out = hearts_view_unseen(view),
                         .receiver = hearts_direction_receiver(HEARTS_ASSUMED_SHAPE,
                                                               view->stakes.direction, view->seat),
                         .kept = view->gave & ~view->tricks.played,
                         .played = view->gave & view->tricks.played};
  if (view->phase != HEARTS_PHASE_PLAYING)
    return memory;
  HEARTS_FOR_EACH_SEAT (seat, HEARTS_ASSUMED_SHAPE)
    for (int suit = 0; suit < HEARTS_N_SUITS; suit++)
      if (seat != view->seat && (memory.out & HEARTS_SUIT(suit)) &&
          !(view->possible[seat] & HEARTS_SUIT(suit)))
        memory.voids[seat] |= 1 << suit;
  return memory;
}
