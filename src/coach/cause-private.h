/* What the files that explain a play share. Private to src/coach. */
#pragma once

#include "coach/cause.h"
#include "coach/facts.h"

/* Two plays side by side. Each explain_…() sets `cause` and returns TRUE if it applies. */
typedef struct {
  const HeartsView *view;
  const HeartsShape *shape;
  const HeartsTricks *tricks;
  const HeartsTrace *trace;
  HeartsEvent event;
  HeartsOutlook outlook;
  HeartsCard card, best;
  HeartsCards kept; /* after the card */
  HeartsCards unseen;
  HeartsCards behind; /* what the seats still to play may hold */
  HeartsCause cause;
} Plays;

static inline gboolean say(Plays *plays, HeartsCauseKind kind, HeartsCard key, int count) {
  plays->cause.kind = kind;
  plays->cause.key = key;
  plays->cause.count = count;
  return TRUE;
}

static inline int count_out(const Plays *plays, HeartsCards cards) {
  return hearts_cards_count(plays->unseen & cards);
}

/* With how many of the cards out in its suit `key` beats. */
static inline gboolean say_height(Plays *plays, HeartsCauseKind kind, HeartsCard key) {
  plays->cause.total = count_out(plays, hearts_suit_of(key));
  return say(plays, kind, key, count_out(plays, hearts_cards_under(key)));
}

static inline gboolean is_ahead(const Plays *plays, HeartsCard card) {
  return hearts_tricks_beaten_by(plays->tricks, card);
}

static inline gboolean is_point(const Plays *plays, HeartsCard card) {
  return hearts_cards_has(plays->shape->penalty_cards, card);
}

static inline gboolean in_one_suit(HeartsCard one, HeartsCard other) {
  return hearts_card_suit(one) == hearts_card_suit(other);
}

static inline gboolean opponent_may_hold_queen(const Plays *plays) {
  return (plays->unseen & HEARTS_THE_QUEEN) &&
         !hearts_facts_is_ours(plays->view,
                               hearts_facts_holder(plays->view, HEARTS_QUEEN_OF_SPADES));
}

/* Whether leading `card` is sure to give the lead away. */
static inline gboolean is_exit(const Plays *plays, HeartsCard card) {
  return count_out(plays, hearts_cards_over(card)) && !count_out(plays, hearts_cards_under(card));
}

/* cause-later.c: the card costs points in a later trick. */
gboolean hearts_cause_explain_later(Plays *plays);

/* cause-partner.c: the points come in the partner's tricks. */
gboolean hearts_cause_explain_partner(Plays *plays);

/* cause-moon.c: it lets another seat shoot, or spoils the seat's own moon. */
gboolean hearts_cause_explain_other_moon(Plays *plays);
gboolean hearts_cause_explain_own_moon(Plays *plays);
