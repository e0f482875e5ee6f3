#include "ai/defence.h"

/* Signs that a side is shooting. The values are fitted against players who do. */
enum {
  SIGN_PARTNERS = 30,
  /* What it has taken, and the tricks that it has let go. */
  SIGN_HEART = 10,
  SIGN_QUEEN = 30,
  SIGN_TRICK = 4,
  SIGN_MISSED = 5,
  /* It has led a card that was meant to win. */
  SIGN_HIGH_LEAD = 20,
  /* Four hearts, the queen and a heart, or the first point of two partners. */
  URGENT = 4 * SIGN_HEART,
};

static gboolean led_high(const HeartsTricks *tricks, HeartsSeat side, HeartsCards unseen) {
  return tricks->trick && tricks->winner == hearts_tricks_leader(tricks) &&
         hearts_tricks_winning_side(tricks) == side &&
         hearts_suit_count(unseen & hearts_cards_under(tricks->winning)) >=
             hearts_suit_count(unseen & hearts_cards_over(tricks->winning));
}

static int points_signs(const HeartsShape *shape, HeartsCards taken) {
  return SIGN_PARTNERS * (shape->n_sides < shape->n_seats) +
         SIGN_HEART * hearts_suit_count(taken & HEARTS_SUIT(HEARTS_HEARTS)) +
         SIGN_QUEEN * ((taken & HEARTS_THE_QUEEN) != 0);
}

static int count_signs(const HeartsTricks *tricks, HeartsSeat side, HeartsCards unseen) {
  const HeartsShape *shape = tricks->shape;
  HeartsCards taken = hearts_shape_pool(shape, tricks->taken, side);
  int won = hearts_cards_count(taken) / shape->n_seats;
  return points_signs(shape, taken) + SIGN_TRICK * won -
         SIGN_MISSED * (hearts_tricks_finished(tricks) - won) +
         SIGN_HIGH_LEAD * led_high(tricks, side, unseen);
}

/* Before the first point, the side to watch is the one that is winning the trick. */
HeartsAlarm hearts_defence_alarm(const HeartsTricks *tricks, HeartsCards unseen) {
  HeartsCards gone = tricks->shape->penalty_cards & tricks->played & ~tricks->trick;
  HeartsSeat own = hearts_side_of(tricks->shape, tricks->turn);
  HeartsSeat side = gone ? hearts_tricks_sole_scorer(tricks) : hearts_tricks_winning_side(tricks);
  if (side == HEARTS_NO_SEAT || side == own || gone == tricks->shape->penalty_cards)
    return (HeartsAlarm){HEARTS_NO_SEAT, 0};
  int level = count_signs(tricks, side, unseen);
  return (HeartsAlarm){gone ? side : HEARTS_NO_SEAT, MAX(level, 0)};
}

gboolean hearts_defence_is_urgent(const HeartsTricks *tricks) {
  const HeartsShape *shape = tricks->shape;
  HeartsSeat side = hearts_tricks_sole_scorer(tricks);
  return side != HEARTS_NO_SEAT && side != hearts_side_of(shape, tricks->turn) &&
         points_signs(shape, hearts_shape_pool(shape, tricks->taken, side)) >= URGENT;
}
