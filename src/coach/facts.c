#include "coach/facts.h"

int hearts_facts_side_penalty(const HeartsTricks *tricks, HeartsSeat seat) {
  return hearts_shape_penalty(tricks->shape, hearts_shape_pool(tricks->shape, tricks->taken, seat));
}

HeartsSeat hearts_facts_holder(const HeartsView *view, HeartsCard card) {
  HeartsSeats seats = 0;
  HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(view))
    seats |= hearts_cards_has(view->possible[seat], card) << seat;
  return hearts_cards_count(seats) == 1 ? hearts_seats_first(seats) : HEARTS_NO_SEAT;
}
