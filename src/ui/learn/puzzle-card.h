/* One theme on the Puzzles page, with a button for each difficulty. A button activates
 * "win.puzzles" with the two numbers of its HeartsPuzzleSet. */
#pragma once

#include "learn/puzzle-progress.h"

#include <gtk/gtk.h>

#define HEARTS_TYPE_PUZZLE_CARD (hearts_puzzle_card_get_type())
G_DECLARE_FINAL_TYPE(HeartsPuzzleCard, hearts_puzzle_card, HEARTS, PUZZLE_CARD, GtkBox)

/* `theme` is a HeartsTheme, or HEARTS_ANY. */
GtkWidget *hearts_puzzle_card_new(int theme);

/* Shows how many of its puzzles are solved. */
void hearts_puzzle_card_show(HeartsPuzzleCard *self, GPtrArray *puzzles, HeartsProgress *progress);

/* "3 of 40 solved". */
char *hearts_puzzle_count_text(HeartsPuzzleCount count);
