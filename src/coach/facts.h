/* Questions that the coach asks at any table. Without partners, a side is one seat. */
#pragma once

#include "ai/outlook.h"

/* The points in the deck, as a multiple of standard Hearts'. The coach's margins grow with it. */
static inline double hearts_facts_scale(const HeartsShape *shape) {
  return (double)shape->moon_points / HEARTS_STANDARD_SHAPE->moon_points;
}

static inline gboolean hearts_facts_partnered(const HeartsShape *shape) {
  return shape->n_sides < shape->n_seats;
}

/* Whether `other`, which may be HEARTS_NO_SEAT, is the view's seat or its partner. */
static inline gboolean hearts_facts_is_ours(const HeartsView *view, HeartsSeat other) {
  const HeartsShape *shape = hearts_view_shape(view);
  return hearts_side_of(shape, other) == hearts_side_of(shape, view->seat);
}

/* The spades that can be played in place of Q♠ at no cost. */
static inline HeartsCards hearts_facts_queen_guards(const HeartsShape *shape) {
  return HEARTS_SUIT(HEARTS_SPADES) & ~shape->penalty_cards;
}

/* What the tricks of a seat's side cost so far. */
int hearts_facts_side_penalty(const HeartsTricks *tricks, HeartsSeat seat);

/* The seat that must hold an unplayed card, or HEARTS_NO_SEAT if several may. */
HeartsSeat hearts_facts_holder(const HeartsView *view, HeartsCard card);
