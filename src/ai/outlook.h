/* What a player without search goes by, and the questions that it asks. Play-outs keep one outlook
 * for the whole table, so it holds nobody's hand. */
#pragma once

#include "rules/view.h"

#define HEARTS_TWOS (HEARTS_DECK / HEARTS_SUIT(0))
#define HEARTS_THE_QUEEN HEARTS_CARD(HEARTS_QUEEN_OF_SPADES)
#define HEARTS_THE_JACK HEARTS_CARD(HEARTS_JACK_OF_DIAMONDS)
/* K♠ and A♠, which can catch the queen. */
#define HEARTS_QUEEN_CATCHERS (HEARTS_THE_QUEEN * 6)
/* Q♦, K♦ and A♦, which can catch the jack. */
#define HEARTS_JACK_CATCHERS (HEARTS_THE_JACK * 14)

typedef struct {
  const HeartsRules *rules;
  HeartsTricks tricks;
  HeartsCards possible[HEARTS_MAX_SEATS]; /* no seat holds a card outside its set */
  HeartsSeat threat;                      /* hearts_tricks_threat(), which seldom changes */
} HeartsOutlook;

/* Play-outs spend much of their time on the next two questions, so the answers are looked up. */
extern const HeartsCards hearts_card_suits[HEARTS_N_CARDS];
extern const guint8 hearts_suit_sizes[1 << HEARTS_N_RANKS];

/* Every card of the suit of `card`. */
static inline HeartsCards hearts_suit_of(HeartsCard card) {
  return hearts_card_suits[card];
}

/* How many cards there are in a set that lies within one suit. */
static inline int hearts_suit_count(HeartsCards cards) {
  /* Whichever suit it is, the product has a copy of it in the top 13 bits. */
  return hearts_suit_sizes[(cards * (HEARTS_TWOS << 12)) >> 51];
}

/* The cards of its suit that `card` beats. */
static inline HeartsCards hearts_cards_under(HeartsCard card) {
  return hearts_suit_of(card) & (HEARTS_CARD(card) - 1);
}

/* The cards of its suit that beat `card`. */
static inline HeartsCards hearts_cards_over(HeartsCard card) {
  return hearts_suit_of(card) & (~(HeartsCards)1 << card);
}

/* The ranks that occur in a set, as cards of the first suit. */
static inline HeartsCards hearts_cards_ranks(HeartsCards cards) {
  cards |= cards >> (2 * HEARTS_N_RANKS);
  return (cards | cards >> HEARTS_N_RANKS) & HEARTS_SUIT(0);
}

/* The card of lowest rank in a set that is not empty; a club before a heart. */
static inline HeartsCard hearts_cards_lowest_rank(HeartsCards cards) {
  return hearts_cards_lowest(cards &
                             (HEARTS_TWOS << hearts_cards_lowest(hearts_cards_ranks(cards))));
}

/* The card of highest rank in a set that is not empty; a heart before a club. */
static inline HeartsCard hearts_cards_highest_rank(HeartsCards cards) {
  return hearts_cards_highest(cards &
                              (HEARTS_TWOS << hearts_cards_highest(hearts_cards_ranks(cards))));
}

/* `cards` or nothing, without a branch: in play-outs a wrong guess costs more than the work. */
static inline HeartsCards hearts_cards_if(gboolean condition, HeartsCards cards) {
  return cards & -(HeartsCards)(condition != 0);
}

/* `cards` without `spared`, unless that leaves nothing. */
static inline HeartsCards hearts_cards_sparing(HeartsCards cards, HeartsCards spared) {
  return cards & ~hearts_cards_if((cards & ~spared) != 0, spared);
}

/* The unplayed cards that are not in `held`. */
static inline HeartsCards hearts_outlook_unseen(const HeartsOutlook *outlook, HeartsCards held) {
  return HEARTS_DECK & ~outlook->tricks.played & ~held;
}

/* What the seat `step` places after the one on turn may hold; nothing if it has played already. */
static inline HeartsCards hearts_outlook_later(const HeartsOutlook *outlook, int step) {
  const HeartsTricks *tricks = &outlook->tricks;
  return hearts_cards_if(
      step + hearts_tricks_position(tricks) < HEARTS_N_SEATS,
      outlook->possible[hearts_seat_after(HEARTS_ASSUMED_SHAPE, tricks->turn, step)]);
}

/* The cards of `unseen` that may be with the seats still to play to this trick. */
static inline HeartsCards hearts_outlook_behind(const HeartsOutlook *outlook, HeartsCards unseen) {
  return unseen & (hearts_outlook_later(outlook, 1) | hearts_outlook_later(outlook, 2) |
                   hearts_outlook_later(outlook, 3));
}

/* The cards of `unseen` that may be with such of those seats as are known to be out of `suit`. */
static inline HeartsCards hearts_outlook_discards(const HeartsOutlook *outlook, HeartsCards unseen,
                                                  HeartsCards suit) {
  HeartsCards first = hearts_outlook_later(outlook, 1) & unseen;
  HeartsCards second = hearts_outlook_later(outlook, 2) & unseen;
  HeartsCards third = hearts_outlook_later(outlook, 3) & unseen;
  return hearts_cards_if(!(first & suit), first) | hearts_cards_if(!(second & suit), second) |
         hearts_cards_if(!(third & suit), third);
}

/* The seats that have taken a heart or the queen. With two of them there can be no moon. */
static inline HeartsSeats hearts_tricks_scorers(const HeartsTricks *tricks) {
  HeartsSeats seats = 0;
  HEARTS_FOR_EACH_SEAT (seat, HEARTS_ASSUMED_SHAPE)
    seats |= (HeartsSeats)((tricks->taken[seat] & HEARTS_PENALTY_CARDS) != 0) << seat;
  return seats;
}

/* The seat that has taken points while nobody else has, or HEARTS_NO_SEAT. */
static inline HeartsSeat hearts_tricks_sole_scorer(const HeartsTricks *tricks) {
  HeartsSeats seats = hearts_tricks_scorers(tricks);
  return seats && !(seats & (seats - 1)) ? hearts_cards_lowest(seats) : HEARTS_NO_SEAT;
}

/* The sole scorer, once it has enough points for its moon to need stopping, or HEARTS_NO_SEAT. */
HeartsSeat hearts_tricks_threat(const HeartsTricks *tricks);

/* Whether `seat`, which is not on turn, is winning the open trick or has yet to play to it.
 * FALSE for HEARTS_NO_SEAT. */
static inline gboolean hearts_tricks_may_win(const HeartsTricks *tricks, HeartsSeat seat) {
  return seat != HEARTS_NO_SEAT &&
         (seat == tricks->winner ||
          hearts_seat_after(HEARTS_ASSUMED_SHAPE, seat, -hearts_tricks_leader(tricks)) >
              hearts_tricks_position(tricks));
}

/* Valid as long as `view` is. */
static inline HeartsOutlook hearts_outlook_of(const HeartsView *view) {
  const HeartsCards *possible = view->possible;
  return (HeartsOutlook){&view->stakes.rules,
                         view->tricks,
                         {possible[0], possible[1], possible[2], possible[3]},
                         hearts_tricks_threat(&view->tricks)};
}
