/* The coach's advice during a hand. It gives the hint when asked. As the tutor, it holds back each
 * of the player's choices until it is graded, and a blunder until the player has been asked.
 *
 * Properties:
 *   asking   the tutor is waiting for an answer
 *   advice   the hint or the tutor's question with its reason, or NULL

 *
 * It emits "asked" (const HeartsVerdict *) when the tutor holds a choice back. */
#pragma once

#include "coach/example.h"
#include "ui/table/table.h"

#define HEARTS_TYPE_ADVISER (hearts_adviser_get_type())
G_DECLARE_FINAL_TYPE(HeartsAdviser, hearts_adviser, HEARTS, ADVISER, GObject)

/* It follows the "tutor" and "hint-source" preferences. `table` and `search` must outlive it. */
HeartsAdviser *hearts_adviser_new(HeartsGame *game, HeartsTableView *table,
                                  const HeartsSearch *search);

gboolean hearts_adviser_is_asking(HeartsAdviser *self);

/* The two answers to the tutor. Choosing the same cards again is the second. */
void hearts_adviser_take_back(HeartsAdviser *self);
void hearts_adviser_play_anyway(HeartsAdviser *self);

const char *hearts_adviser_get_advice(HeartsAdviser *self);

/* If the advice sets one choice against another, Show Me can play them out. */
gboolean hearts_adviser_has_example(HeartsAdviser *self);
HeartsExample hearts_adviser_get_example(HeartsAdviser *self);
