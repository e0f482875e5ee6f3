/* What the dealer tells one seat. A view is built from news alone, so a table can be shown without
 * the deck. */
#pragma once

#include "rules/hand.h"

typedef enum {
  HEARTS_NEWS_DEALT,  /* `cards` are the listener's hand */
  HEARTS_NEWS_PASSED, /* `seat` has passed; `cards` are named only to that seat */
  HEARTS_NEWS_OPENED, /* `seat` opens; `cards` are those the listener receives */
  HEARTS_NEWS_PLAYED, /* `seat` played the card in `cards` */
} HeartsNewsKind;

typedef struct {
  HeartsNewsKind kind;
  HeartsSeat seat;
  HeartsCards cards;
} HeartsNews;

enum {
  HEARTS_MAX_NEWS = 2
};

/* What `listener` is told now that `action`, or the deal if that is NULL, has happened to `hand`.
 * Returns how many items that is. */
int hearts_news_write(const HeartsHand *hand, const HeartsAction *action, HeartsSeat listener,
                      HeartsNews news[HEARTS_MAX_NEWS]);

/* Moves a dealt view on by any news but a deal, or refuses it and changes nothing. */
gboolean hearts_news_apply(const HeartsNews *news, HeartsView *view, GError **error);
