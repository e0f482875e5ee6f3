/* A position as text. A position is a HeartsHand: the stakes, every seat's cards, the passes and
 * the plays so far. docs/lessons.md gives the format:
 *
 *   pass=left totals=58,50,90,20 deal=3C,4C,…/…/…/… passes=8D,JD,KD/…/…/… plays=2C,9C,AC,5C */
#pragma once

#include "rules/hand.h"

/* The text of a position, on one line. */
char *hearts_position_format(const HeartsHand *position);

/* Reads such a text by playing it through the rules. Any blanks or line ends may part its words. */
gboolean hearts_position_parse(const char *text, HeartsHand *position, GError **error);
