/* What the files that find a play's rule of thumb share. Private to src/coach. */
#pragma once

#include "coach/facts.h"
#include "coach/rule-of-thumb.h"

/* A card about to be played, and what follows from it. */
typedef struct {
  const HeartsView *view;
  const HeartsShape *shape;
  HeartsOutlook outlook;
  HeartsCard card;
  HeartsCards bit;
  HeartsCards suit;
  HeartsCards legal;
  HeartsCards unseen;
  HeartsCards behind;    /* what the seats still to play may hold */
  HeartsCards trick;     /* with the card in it */
  HeartsCards jack;      /* J♦ if it scores */
  HeartsCards penalties; /* every card that costs points */
  gboolean ahead;        /* whether the card would be winning */
  HeartsRuleOfThumb thumb;
} Play;

static inline gboolean say(Play *play, HeartsThumbKind kind) {
  play->thumb.kind = kind;
  return TRUE;
}

static inline gboolean say_count(Play *play, HeartsThumbKind kind, int count) {
  play->thumb.count = count;
  return say(play, kind);
}

static inline gboolean say_seat(Play *play, HeartsThumbKind kind, HeartsSeat seat) {
  play->thumb.seat = seat;
  return say(play, kind);
}

static inline gboolean say_other(Play *play, HeartsThumbKind kind, HeartsCard other) {
  play->thumb.other = other;
  return say(play, kind);
}

static inline gboolean can_be_beaten(const Play *play, HeartsCard card) {
  return (play->behind & hearts_cards_over(card)) != 0;
}

static inline gboolean sure_to_win(const Play *play) {
  return play->ahead && !can_be_beaten(play, play->card);
}

static inline HeartsCards lower_held(const Play *play) {
  return play->view->held & hearts_cards_under(play->card);
}

/* rule-of-thumb-goal.c: the card serves a moon, the match, J♦ or the partner. If so, it sets
 * `thumb`. */
gboolean hearts_rule_of_thumb_explain_goal(Play *play);
