/* What a player without search goes by, and the questions that it asks. Play-outs keep one outlook
 * for the whole table, so it holds nobody's hand. */
#pragma once

#include "rules/view.h"

#define HEARTS_THE_QUEEN HEARTS_CARD(HEARTS_QUEEN_OF_SPADES)
#define HEARTS_THE_JACK HEARTS_CARD(HEARTS_JACK_OF_DIAMONDS)
/* K♠ and A♠, which can catch the queen. */
#define HEARTS_QUEEN_CATCHERS (HEARTS_THE_QUEEN * 6)
/* Q♦, K♦ and A♦, which can catch the jack. */
#define HEARTS_JACK_CATCHERS (HEARTS_THE_JACK * 14)

typedef struct {
  const HeartsRules *rules;
  HeartsTricks tricks;
  HeartsCards possible[HEARTS_N_SEATS]; /* no seat holds a card outside its set */
} HeartsOutlook;

/* Valid as long as `view` is. */
static inline HeartsOutlook hearts_outlook_of(const HeartsView *view) {
  const HeartsCards *possible = view->possible;
  return (HeartsOutlook){
      &view->stakes.rules, view->tricks, {possible[0], possible[1], possible[2], possible[3]}};
}

/* Every card of the suit of `card`. */
static inline HeartsCards hearts_suit_of(HeartsCard card) {
  return HEARTS_SUIT(hearts_card_suit(card));
}

/* The cards of its suit that `card` beats. */
static inline HeartsCards hearts_cards_under(HeartsCard card) {
  return hearts_suit_of(card) & (HEARTS_CARD(card) - 1);
}

/* The cards of its suit that beat `card`. */
static inline HeartsCards hearts_cards_over(HeartsCard card) {
  return hearts_suit_of(card) & -HEARTS_CARD(card + 1);
}

/* `cards` without `spared`, unless that leaves nothing. */
static inline HeartsCards hearts_cards_sparing(HeartsCards cards, HeartsCards spared) {
  return cards & ~spared ? cards & ~spared : cards;
}

/* The unplayed cards that are not in `held`. */
static inline HeartsCards hearts_outlook_unseen(const HeartsOutlook *outlook, HeartsCards held) {
  return HEARTS_DECK & ~outlook->tricks.played & ~held;
}

/* The cards of `unseen` that may be with the seats that play to this trick after the one on turn.
 */
static inline HeartsCards hearts_outlook_behind(const HeartsOutlook *outlook, HeartsCards unseen) {
  HeartsCards cards = 0;
  for (int step = 1; step + hearts_tricks_position(&outlook->tricks) < HEARTS_N_SEATS; step++)
    cards |= outlook->possible[hearts_seat_after(outlook->tricks.turn, step)];
  return cards & unseen;
}

/* The cards of `unseen` that may be with those of these seats that are known to be out of `suit`.
 */
static inline HeartsCards hearts_outlook_discards(const HeartsOutlook *outlook, HeartsCards unseen,
                                                  HeartsCards suit) {
  HeartsCards cards = 0;
  for (int step = 1; step + hearts_tricks_position(&outlook->tricks) < HEARTS_N_SEATS; step++) {
    HeartsCards possible =
        outlook->possible[hearts_seat_after(outlook->tricks.turn, step)] & unseen;
    cards |= possible & suit ? 0 : possible;
  }
  return cards;
}

/* The seats that have taken a heart or the queen. With two of them there can be no moon. */
static inline HeartsSeats hearts_tricks_scorers(const HeartsTricks *tricks) {
  HeartsSeats seats = 0;
  HEARTS_FOR_EACH_SEAT (seat)
    seats |= (HeartsSeats)((tricks->taken[seat] & HEARTS_PENALTY_CARDS) != 0) << seat;
  return seats;
}

/* The seat that has taken points while nobody else has, or HEARTS_NO_SEAT. */
static inline HeartsSeat hearts_tricks_sole_scorer(const HeartsTricks *tricks) {
  HeartsSeats seats = hearts_tricks_scorers(tricks);
  return seats && !(seats & (seats - 1)) ? hearts_cards_lowest(seats) : HEARTS_NO_SEAT;
}

/* Whether `seat` has yet to play to the open trick, after the seat on turn. */
static inline gboolean hearts_tricks_plays_later(const HeartsTricks *tricks, HeartsSeat seat) {
  return hearts_seat_after(seat, -hearts_tricks_leader(tricks)) > hearts_tricks_position(tricks);
}
