#include "rules/shape.h"

#define CARD(suit, rank) (HEARTS_##suit * HEARTS_N_RANKS + (rank))
#define ALL_HEARTS HEARTS_SUIT(HEARTS_HEARTS)
#define QUEEN HEARTS_CARD(HEARTS_QUEEN_OF_SPADES)

/* Each seating leaves out the `clubs` lowest clubs and the `diamonds` lowest diamonds, so that the
 * cards go round evenly. The lowest club that is left opens. */
#define SEATING(partners, seats, clubs, diamonds)                                                  \
  .n_seats = (seats), .n_sides = (partners) && (seats) == 4 ? 2 : (seats),                         \
  .n_cards = HEARTS_N_CARDS - (clubs) - (diamonds),                                                \
  .hand_size = (HEARTS_N_CARDS - (clubs) - (diamonds)) / (seats),                                  \
  .deck =                                                                                          \
      HEARTS_DECK - (HEARTS_CARD(clubs) - 1) - ((HEARTS_CARD(diamonds) - 1) << HEARTS_N_RANKS),    \
  .opening_card = CARD(CLUBS, clubs)

/* Each scale of points. `points` lists the hearts from the two to the ace, and then the spades. */
#define ONE_A_HEART [CARD(HEARTS, HEARTS_TWO)] = 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1
#define RANK_A_HEART [CARD(HEARTS, HEARTS_TWO)] = 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14
#define SCALE(omnibus, spades, ones, sum, ...)                                                     \
  .penalty_cards = ALL_HEARTS | (spades), .one_point_cards = (ones), .moon_points = (sum),         \
  .bonus_cards = (omnibus) ? HEARTS_CARD(HEARTS_JACK_OF_DIAMONDS) : 0,                             \
  .points = {[HEARTS_JACK_OF_DIAMONDS] = (omnibus) ? -10 : 0, __VA_ARGS__}
#define STANDARD(omnibus)                                                                          \
  SCALE(omnibus, QUEEN, ALL_HEARTS, 26, ONE_A_HEART, [HEARTS_QUEEN_OF_SPADES] = 13)
#define SPOT(omnibus) SCALE(omnibus, QUEEN, 0, 129, RANK_A_HEART, [HEARTS_QUEEN_OF_SPADES] = 25)
#define BLACK_MARIA(omnibus)                                                                       \
  SCALE(omnibus, QUEEN | QUEEN << 1 | QUEEN << 2, ALL_HEARTS, 43,                                  \
        ONE_A_HEART, [HEARTS_QUEEN_OF_SPADES] = 13, 10, 7)

/* Every combination, in the order of the array's indices. */
#define BY_PARTNERS(scale, omnibus, ...)                                                           \
  {                                                                                                \
    {SEATING(FALSE, __VA_ARGS__), scale(omnibus)}, {                                               \
      SEATING(TRUE, __VA_ARGS__), scale(omnibus)                                                   \
    }                                                                                              \
  }
#define BY_OMNIBUS(scale, ...)                                                                     \
  { BY_PARTNERS(scale, FALSE, __VA_ARGS__), BY_PARTNERS(scale, TRUE, __VA_ARGS__) }
#define SHAPES(...)                                                                                \
  {                                                                                                \
    BY_OMNIBUS(STANDARD, __VA_ARGS__), BY_OMNIBUS(SPOT, __VA_ARGS__),                              \
        BY_OMNIBUS(BLACK_MARIA, __VA_ARGS__)                                                       \
  }

const HeartsShape hearts_shapes[HEARTS_N_SEATINGS][HEARTS_N_POINT_SCALES][2][2] = {
    /* Seats, clubs left out, diamonds left out. */
    [HEARTS_SEATING_THREE] = SHAPES(3, 0, 1),
    [HEARTS_SEATING_FOUR] = SHAPES(4, 0, 0),
    [HEARTS_SEATING_FIVE] = SHAPES(5, 1, 1),
    [HEARTS_SEATING_SIX] = SHAPES(6, 2, 2),
};
