/* Cards in the order in which they are played, each by the seat on turn. */
#pragma once

#include "rules/hand.h"

typedef struct {
  int count;
  HeartsCard cards[HEARTS_N_CARDS];
} HeartsSequence;

/* Reads codes with commas between. Blanks may take a comma's place, to set the tricks apart. */
gboolean hearts_sequence_parse(const char *text, HeartsSequence *sequence, GError **error);

/* Plays them in `hand`. A refusal names the card, and leaves those before it played. */
gboolean hearts_sequence_play(const HeartsSequence *sequence, HeartsHand *hand, GError **error);
