#include "coach/memory.h"

HeartsMemory hearts_memory_of(const HeartsView *view) {
  const HeartsShape *shape = hearts_view_shape(view);
  HeartsMemory memory = {.out = hearts_view_unseen(view),
                         .left_out = HEARTS_DECK & ~shape->deck,
                         .receiver =
                             hearts_direction_receiver(shape, view->stakes.direction, view->seat),
                         .kept = view->gave & ~view->tricks.played,
                         .played = view->gave & view->tricks.played};
  if (view->phase != HEARTS_PHASE_PLAYING)
    return memory;
  HEARTS_FOR_EACH_SEAT (seat, shape)
    for (int suit = 0; suit < HEARTS_N_SUITS; suit++)
      if (seat != view->seat && (memory.out & HEARTS_SUIT(suit)) &&
          !(view->possible[seat] & HEARTS_SUIT(suit)))
        memory.voids[seat] |= 1 << suit;
  return memory;
}
