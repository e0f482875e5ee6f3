/* Who is at an online table, and what it is waiting for. A solo game has all zeros. */
#pragma once

#include "rules/cards.h"

enum {
  HEARTS_SENTENCE_SIZE = 512 /* room for three names */
};

typedef struct {
  HeartsSeats friends;             /* the seats that belong to people, the player's own included */
  HeartsSeats away;                /* friends for whom the table must wait */
  HeartsSeats replaced;            /* friends for whom the computer plays until they are back */
  int portraits[HEARTS_MAX_SEATS]; /* that the friends chose, or 0 */
  HeartsCards pending;             /* the player's move, while the dealer is slow to confirm it */
  char waiting[HEARTS_SENTENCE_SIZE]; /* for whom, if the cards do not show it; or empty */
  char holdup[HEARTS_SENTENCE_SIZE];  /* why nobody can carry on, or empty */
} HeartsPresence;
