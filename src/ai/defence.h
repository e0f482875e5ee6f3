/* Seeing a moon coming, and knowing which cards can stop it. */
#pragma once

#include "ai/outlook.h"

typedef struct {
  HeartsSeat suspect; /* the other side that has all the points so far, or HEARTS_NO_SEAT */
  int level;          /* the sum of the signs, about 10 for each heart; 0 unless a moon is open */
} HeartsAlarm;

/* What the seat on turn makes of the play so far. */
HeartsAlarm hearts_defence_alarm(const HeartsTricks *tricks, HeartsCards unseen);

/* Whether another side has so many points, and all so far, that stopping it comes before all else.
 */
gboolean hearts_defence_is_urgent(const HeartsTricks *tricks);

/* The highest of `cards`, which lie in one suit, if it can win a trick and has a lower card to play
 * under each one that beats it. Otherwise nothing. */
static inline HeartsCards hearts_defence_stopper(HeartsCards cards, HeartsCards unseen) {
  if (!cards)
    return 0;
  HeartsCard top = hearts_cards_highest(cards);
  gboolean guarded = hearts_suit_count(unseen & hearts_cards_over(top)) < hearts_suit_count(cards);
  return hearts_cards_if(guarded && (unseen & hearts_cards_under(top)), HEARTS_CARD(top));
}
