/* The part of a hand that everyone sees, and the only copy of the rules of play. It is small and
 * inline because play-outs copy it and run it millions of times. */
#pragma once

#include "rules/rules.h"

typedef struct {
  const HeartsShape *shape;
  HeartsCards played;                  /* every card played, the open trick included */
  HeartsCards trick;                   /* the cards of the open trick */
  HeartsCards taken[HEARTS_MAX_SEATS]; /* the cards of each seat's finished tricks */
  int count;                           /* how many cards are played */
  int position;                        /* how many of them lie in the open trick */
  HeartsSeat turn;                     /* who plays next */
  HeartsSeat winner;                   /* who is winning the open trick, or won the last one */
  HeartsCard winning;                  /* with which card; its suit is the suit led */
} HeartsTricks;

/* Before the first card, which `opener` must play. */
static inline HeartsTricks hearts_tricks_begin(const HeartsShape *shape, HeartsSeat opener) {
  return (HeartsTricks){
      .shape = shape, .turn = opener, .winner = opener, .winning = shape->opening_card};
}

/* How many cards lie in the open trick. */
static inline int hearts_tricks_position(const HeartsTricks *tricks) {
  return tricks->position;
}

/* How many seats play to the open trick after the one on turn. */
static inline int hearts_tricks_to_come(const HeartsTricks *tricks) {
  return tricks->shape->n_seats - 1 - tricks->position;
}

/* How many tricks are finished. */
static inline int hearts_tricks_finished(const HeartsTricks *tricks) {
  return tricks->count / tricks->shape->n_seats;
}

/* Who led the open trick, or is about to. */
static inline HeartsSeat hearts_tricks_leader(const HeartsTricks *tricks) {
  return hearts_seat_after(tricks->shape, tricks->turn, -tricks->position);
}

static inline gboolean hearts_tricks_over(const HeartsTricks *tricks) {
  return tricks->count == tricks->shape->n_cards;
}

static inline gboolean hearts_tricks_hearts_broken(const HeartsTricks *tricks,
                                                   const HeartsRules *rules) {
  HeartsCards breakers =
      HEARTS_SUIT(HEARTS_HEARTS) | (rules->queen_breaks ? HEARTS_CARD(HEARTS_QUEEN_OF_SPADES) : 0);
  return (tricks->played & breakers) != 0;
}

/* Whether `card` would be winning the open trick. */
static inline gboolean hearts_tricks_beaten_by(const HeartsTricks *tricks, HeartsCard card) {
  return !tricks->trick ||
         (card > tricks->winning && hearts_card_suit(card) == hearts_card_suit(tricks->winning));
}

/* The cards of `held` that the seat on turn may play. */
static inline HeartsCards hearts_tricks_legal(const HeartsTricks *tricks, const HeartsRules *rules,
                                              HeartsCards held) {
  HeartsCards allowed = held;
  if (tricks->trick) {
    allowed &= HEARTS_SUIT(hearts_card_suit(tricks->winning));
    if (!allowed && tricks->count == tricks->position && !rules->first_trick_points)
      allowed = held & ~tricks->shape->penalty_cards;
  } else if (tricks->count == 0) {
    return held & HEARTS_CARD(tricks->shape->opening_card);
  } else if (!hearts_tricks_hearts_broken(tricks, rules)) {
    if (!rules->early_heart_with_queen || (held & ~tricks->shape->penalty_cards))
      allowed &= ~HEARTS_SUIT(HEARTS_HEARTS);
  }
  return allowed ? allowed : held;
}

/* Plays a legal card for the seat on turn, and gathers the trick if that completes it. */
static inline void hearts_tricks_play(HeartsTricks *tricks, HeartsCard card) {
  if (hearts_tricks_beaten_by(tricks, card)) {
    tricks->winning = card;
    tricks->winner = tricks->turn;
  }
  tricks->played |= HEARTS_CARD(card);
  tricks->trick |= HEARTS_CARD(card);
  tricks->turn = hearts_seat_after(tricks->shape, tricks->turn, 1);
  tricks->count++;
  if (++tricks->position == tricks->shape->n_seats) {
    tricks->position = 0;
    tricks->taken[tricks->winner] |= tricks->trick;
    tricks->trick = 0;
    tricks->turn = tricks->winner;
  }
}

/* How many cards a seat still holds. */
int hearts_tricks_cards_left(const HeartsTricks *tricks, HeartsSeat seat);

/* The other cards that the seat on turn cannot be holding if `card` is a legal play. */
HeartsCards hearts_tricks_ruled_out(const HeartsTricks *tricks, const HeartsRules *rules,
                                    HeartsCard card);

/* Whether the seat on turn may play `card`, one of `held`. The refusal speaks to the player:
 * "You must follow clubs". */
gboolean hearts_tricks_check(const HeartsTricks *tricks, const HeartsRules *rules, HeartsCards held,
                             HeartsCard card, GError **error);
