#include "ai/outlook.h"

enum {
  /* A card gives the lead away if it beats at most this many. */
  EXIT_UNDER = 3,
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

gboolean hearts_has_exit(HeartsCards cards, HeartsCards unseen) {
  while (cards) {
    HeartsCard card = hearts_cards_lowest(cards);
    if ((unseen & hearts_cards_over(card)) &&
        hearts_suit_count(unseen & hearts_cards_under(card)) <= EXIT_UNDER)
      return TRUE;
    cards &= ~hearts_suit_of(card);
  }
  return FALSE;
}
