/* Puzzles as plain text, for someone who wants to judge them. */
#pragma once

#include "learn/puzzle.h"

/* Draws `count` puzzles by a seed, taking the themes and the difficulties in turn. There are fewer
 * if they run out. The array does not own them. */
GPtrArray *hearts_print_draw(GPtrArray *puzzles, const char *seed, int count);

/* All that the player can see of a puzzle, and its question. */
char *hearts_print_question(const HeartsPuzzle *puzzle, GError **error);

/* What the player is told after each choice, the right ones first. */
char *hearts_print_answer(const HeartsPuzzle *puzzle, GError **error);
