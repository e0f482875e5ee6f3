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

/* The spades that cost points: the queen, and at some tables the two above her. Habits treat them
 * all as they treat her. */
static inline HeartsCards hearts_shape_queens(const HeartsShape *shape) {
  return shape->penalty_cards & HEARTS_SUIT(HEARTS_SPADES);
}

/* The spades that can catch the queen and cost nothing themselves. */
static inline HeartsCards hearts_shape_catchers(const HeartsShape *shape) {
  return HEARTS_QUEEN_CATCHERS & ~shape->penalty_cards;
}

/* A seat's side, named by its first seat. */
static inline HeartsSeat hearts_side_of(const HeartsShape *shape, HeartsSeat seat) {
  return seat >= shape->n_sides ? seat - shape->n_sides : seat;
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
  return outlook->tricks.shape->deck & ~outlook->tricks.played & ~held;
}

/* What the seat `step` places after the one on turn may hold; nothing if it has played already. */
static inline HeartsCards hearts_outlook_later(const HeartsOutlook *outlook, int step) {
  const HeartsTricks *tricks = &outlook->tricks;
  return hearts_cards_if(step <= hearts_tricks_to_come(tricks),
                         outlook->possible[hearts_seat_after(tricks->shape, tricks->turn, step)]);
}

/* The cards of `unseen` that may be with the seats still to play to this trick. */
static inline HeartsCards hearts_outlook_behind(const HeartsOutlook *outlook, HeartsCards unseen) {
  HeartsCards behind = 0;
  for (int step = hearts_tricks_to_come(&outlook->tricks); step > 0; step--)
    behind |= hearts_outlook_later(outlook, step);
  return unseen & behind;
}

/* The cards of `unseen` that may be with such of those seats as are known to be out of `suit`. */
static inline HeartsCards hearts_outlook_discards(const HeartsOutlook *outlook, HeartsCards unseen,
                                                  HeartsCards suit) {
  HeartsCards discards = 0;
  for (int step = hearts_tricks_to_come(&outlook->tricks); step > 0; step--) {
    HeartsCards later = hearts_outlook_later(outlook, step) & unseen;
    discards |= hearts_cards_if(!(later & suit), later);
  }
  return discards;
}

/* The sides that have taken a penalty card, each as its first seat. With two of them there can be
 * no moon. */
static inline HeartsSeats hearts_tricks_scorers(const HeartsTricks *tricks) {
  const HeartsShape *shape = tricks->shape;
  HeartsSeats seats = 0;
  HEARTS_FOR_EACH_SEAT (seat, shape)
    seats |= (HeartsSeats)((tricks->taken[seat] & shape->penalty_cards) != 0) << seat;
  return (seats | seats >> shape->n_sides) & (HEARTS_SEAT(shape->n_sides) - 1);
}

/* The side that has taken points while no other has, or HEARTS_NO_SEAT. */
static inline HeartsSeat hearts_tricks_sole_scorer(const HeartsTricks *tricks) {
  HeartsCards gone = tricks->shape->penalty_cards & tricks->played & ~tricks->trick;
  if (!gone)
    return HEARTS_NO_SEAT;
  HeartsSeat seat = 0;
  while (!(tricks->taken[seat] & gone))
    seat++;
  return gone & ~hearts_shape_pool(tricks->shape, tricks->taken, seat)
             ? HEARTS_NO_SEAT
             : hearts_side_of(tricks->shape, seat);
}

/* Whether the side on turn has the no-trick bonus in reach. */
static inline gboolean hearts_outlook_shuns_tricks(const HeartsOutlook *outlook) {
  const HeartsTricks *tricks = &outlook->tricks;
  return outlook->rules->no_trick_bonus &&
         !hearts_shape_pool(tricks->shape, tricks->taken, tricks->turn) &&
         tricks->count > tricks->shape->n_cards / 3;
}

/* Whether one of `cards` is low enough to give the lead away. */
gboolean hearts_has_exit(HeartsCards cards, HeartsCards unseen);

/* The side that is winning the open trick. */
static inline HeartsSeat hearts_tricks_winning_side(const HeartsTricks *tricks) {
  return hearts_side_of(tricks->shape, tricks->winner);
}

/* Whether the partner of the seat on turn is winning the open trick, which must have a card. */
static inline gboolean hearts_tricks_partner_wins(const HeartsTricks *tricks) {
  return ABS(tricks->turn - tricks->winner) == tricks->shape->n_sides;
}

/* Whether the side of `seat`, which is not the side on turn, is winning the open trick or has yet
 * to play to it. FALSE for HEARTS_NO_SEAT. */
static inline gboolean hearts_tricks_may_win(const HeartsTricks *tricks, HeartsSeat seat) {
  if (seat == HEARTS_NO_SEAT)
    return FALSE;
  const HeartsShape *shape = tricks->shape;
  int steps = hearts_side_of(shape, hearts_seat_after(shape, seat, -tricks->turn));
  return hearts_side_of(shape, seat) == hearts_tricks_winning_side(tricks) ||
         (steps > 0 && steps <= hearts_tricks_to_come(tricks));
}

/* Valid as long as `view` is. */
static inline HeartsOutlook hearts_outlook_of(const HeartsView *view) {
  HeartsOutlook outlook = {&view->stakes.rules, view->tricks};
  memcpy(outlook.possible, view->possible, sizeof outlook.possible);
  return outlook;
}
