/* Cards, sets of cards and seats, as plain numbers. */
#pragma once

#include <glib.h>

enum {
  HEARTS_N_SUITS = 4,
  HEARTS_N_RANKS = 13,
  HEARTS_N_CARDS = 52,
  HEARTS_MAX_SEATS = 6,
  HEARTS_MAX_HAND_SIZE = 17,
  HEARTS_PASS_SIZE = 3,
};

typedef enum {
  HEARTS_CLUBS,
  HEARTS_DIAMONDS,
  HEARTS_SPADES,
  HEARTS_HEARTS
} HeartsSuit;

/* Ranks run from 0, the two, to 12, the ace. */
enum {
  HEARTS_TWO = 0,
  HEARTS_TEN = 8,
  HEARTS_JACK,
  HEARTS_QUEEN,
  HEARTS_KING,
  HEARTS_ACE
};

/* 13 × suit + rank. */
typedef int HeartsCard;
enum {
  HEARTS_NO_CARD = -1,
  HEARTS_JACK_OF_DIAMONDS = HEARTS_DIAMONDS * HEARTS_N_RANKS + HEARTS_JACK,
  HEARTS_QUEEN_OF_SPADES = HEARTS_SPADES * HEARTS_N_RANKS + HEARTS_QUEEN,
};

/* A set of cards: bit n stands for card n. */
typedef guint64 HeartsCards;
#define HEARTS_CARD(card) ((HeartsCards)1 << (card))
#define HEARTS_SUIT(suit) ((HeartsCards)0x1fff << (HEARTS_N_RANKS * (suit)))
#define HEARTS_DECK (HEARTS_CARD(HEARTS_N_CARDS) - 1)

/* Seats run clockwise from South. The other three names hold at a table of four. */
typedef int HeartsSeat;
enum {
  HEARTS_NO_SEAT = -1,
  HEARTS_SOUTH,
  HEARTS_WEST,
  HEARTS_NORTH,
  HEARTS_EAST
};

/* A set of seats: bit n stands for seat n. */
typedef guint HeartsSeats;
#define HEARTS_SEAT(seat) ((HeartsSeats)1 << (seat))

/* Visits the cards of a set, lowest first. `break` and `continue` work as in any loop. */
#define HEARTS_FOR_EACH_CARD(card, cards)                                                          \
  for (gint64 card##_rest = (gint64)(cards), card;                                                 \
       card##_rest && (card = hearts_cards_lowest(card##_rest), TRUE);                             \
       card##_rest &= card##_rest - 1)

static inline HeartsCard hearts_card(HeartsSuit suit, int rank) {
  return (int)suit * HEARTS_N_RANKS + rank;
}

static inline HeartsSuit hearts_card_suit(HeartsCard card) {
  return (guint)card / HEARTS_N_RANKS;
}

static inline int hearts_card_rank(HeartsCard card) {
  return (guint)card % HEARTS_N_RANKS;
}

static inline gboolean hearts_cards_has(HeartsCards cards, HeartsCard card) {
  return (cards >> card) & 1;
}

static inline int hearts_cards_count(HeartsCards cards) {
  return __builtin_popcountll(cards);
}

/* The first card of a set that is not empty. Within a suit it is the lowest. */
static inline HeartsCard hearts_cards_lowest(HeartsCards cards) {
  return __builtin_ctzll(cards);
}

/* The last card of a set that is not empty. Within a suit it is the highest. */
static inline HeartsCard hearts_cards_highest(HeartsCards cards) {
  return 63 - __builtin_clzll(cards);
}

/* The first seat of a set that is not empty. */
static inline HeartsSeat hearts_seats_first(HeartsSeats seats) {
  return __builtin_ctz(seats);
}

/* The two-letter code of a card, such as "QS" or "TH". */
const char *hearts_card_code(HeartsCard card);

/* Reads a code in either case, with "10" for "T". HEARTS_NO_CARD if it is not one. */
HeartsCard hearts_card_parse(const char *code);

/* The codes of a set in order, with commas between, or "-" for none. */
char *hearts_cards_format(HeartsCards cards);

/* Reads at most `room` codes with commas between, or "-". Returns how many, or -1. */
int hearts_card_list_parse(const char *text, HeartsCard *cards, int room, GError **error);

/* Reads such a list as a set, refusing a card named twice. */
gboolean hearts_cards_parse(const char *text, HeartsCards *cards, GError **error);
