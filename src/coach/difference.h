/* The largest way in which the play-outs of two choices differ. */
#pragma once

#include "coach/outcome.h"

/* Something that can be counted in a play-out. All but the last three are 0 or 1. What a partner
 * takes counts as the seat's own. */
typedef enum {
  HEARTS_EVENT_QUEEN,      /* the seat takes Q♠, and does not shoot */
  HEARTS_EVENT_HIGH_SPADE, /* it takes K♠ or A♠ where they cost points, and does not shoot */
  HEARTS_EVENT_OWN_MOON,   /* it shoots the moon */
  HEARTS_EVENT_OTHER_MOON, /* the opponent that is named does, or any if none is */
  HEARTS_EVENT_JACK,       /* it takes J♦ */
  HEARTS_EVENT_NO_TRICK,   /* it takes no trick */
  HEARTS_EVENT_MATCH_LOST, /* this hand ends the match, and it is not a winner */
  HEARTS_EVENT_MATCH_WON,
  HEARTS_EVENT_HEARTS,      /* what the hearts that it takes cost; nothing if it shoots */
  HEARTS_EVENT_RIVAL_SCORE, /* the score of the seat that is named */
  HEARTS_EVENT_SCORE,       /* its own score, when nothing more particular stands out */
  HEARTS_N_EVENTS,
} HeartsEvent;

/* Whether the event is that of taking penalty cards. */
static inline gboolean hearts_event_is_penalty(HeartsEvent event) {
  return event == HEARTS_EVENT_QUEEN || event == HEARTS_EVENT_HIGH_SPADE ||
         event == HEARTS_EVENT_HEARTS;
}

typedef struct {
  HeartsEvent event;
  HeartsSeat seat;      /* or HEARTS_NO_SEAT */
  double worse, better; /* the event's mean after each choice */
  double n_worlds;      /* how many independent worlds those means are as good as */
  int example;          /* the number of a world that shows the difference typically */
} HeartsDifference;

/* Compares two choices in the worlds that both have had. With `for_match`, a choice is judged by
 * the chance to win the match, and otherwise by points. */
HeartsDifference hearts_difference_find(const HeartsView *view, const HeartsOutcomes *worse,
                                        const HeartsOutcomes *better, gboolean for_match);
