#include "ai/outlook.h"

enum {
  /* A moon is a threat once the scorer's hearts, plus a set number for the queen, reach a limit. */
  MOON_QUEEN = 3,
  MOON_ALARM = 4,
  /* Partners shoot far more easily. */
  PARTNERS_MOON_ALARM = 1,
};

#define THRICE(x) x, x, x
#define FOR_EACH_RANK(x) x, THRICE(x), THRICE(x), THRICE(x), THRICE(x)

const HeartsCards hearts_card_suits[HEARTS_N_CARDS] = {
    FOR_EACH_RANK(HEARTS_SUIT(0)), FOR_EACH_RANK(HEARTS_SUIT(1)), FOR_EACH_RANK(HEARTS_SUIT(2)),
    FOR_EACH_RANK(HEARTS_SUIT(3))};

/* The sizes of all sets of so many cards, each plus n. */
#define SIZES_2(n) (n), (n) + 1, (n) + 1, (n) + 2
#define SIZES_4(n) SIZES_2(n), SIZES_2((n) + 1), SIZES_2((n) + 1), SIZES_2((n) + 2)
#define SIZES_6(n) SIZES_4(n), SIZES_4((n) + 1), SIZES_4((n) + 1), SIZES_4((n) + 2)
#define SIZES_8(n) SIZES_6(n), SIZES_6((n) + 1), SIZES_6((n) + 1), SIZES_6((n) + 2)
#define SIZES_10(n) SIZES_8(n), SIZES_8((n) + 1), SIZES_8((n) + 1), SIZES_8((n) + 2)
#define SIZES_12(n) SIZES_10(n), SIZES_10((n) + 1), SIZES_10((n) + 1), SIZES_10((n) + 2)

const guint8 hearts_suit_sizes[1 << HEARTS_N_RANKS] = {SIZES_12(0), SIZES_12(1)};

HeartsSeat hearts_tricks_threat(const HeartsTricks *tricks) {
  HeartsSeat seat = hearts_tricks_sole_scorer(tricks);
  if (seat == HEARTS_NO_SEAT)
    return HEARTS_NO_SEAT;
  const HeartsShape *shape = tricks->shape;
  HeartsCards points = hearts_shape_pool(shape, tricks->taken, seat) & shape->penalty_cards;
  int progress = hearts_suit_count(points & HEARTS_SUIT(HEARTS_HEARTS)) +
                 MOON_QUEEN * hearts_suit_count(points & HEARTS_SUIT(HEARTS_SPADES));
  int alarm = shape->n_sides < shape->n_seats ? PARTNERS_MOON_ALARM : MOON_ALARM;
  return progress >= alarm && points != shape->penalty_cards ? seat : HEARTS_NO_SEAT;
}
