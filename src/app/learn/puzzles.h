/* Ties the puzzles, the player's mistakes and the daily deal to Learn. Its actions:
 *
 *   win.puzzles (ii)     the next puzzle of a HeartsPuzzleSet
 *   win.puzzle-themes    the page of themes and difficulties
 *   win.mistakes         the player's mistakes that are due
 *   win.daily-deal (i)   the deal of so many days ago: 0, or 1 to finish yesterday's
 */
#pragma once

#include "app/learn/learn.h"

#define HEARTS_TYPE_PUZZLES (hearts_puzzles_get_type())
G_DECLARE_FINAL_TYPE(HeartsPuzzles, hearts_puzzles, HEARTS, PUZZLES, GObject)

/* It keeps the errors that `coach` finds, and loads nothing until it is used. `learn` must outlive
 * it. */
HeartsPuzzles *hearts_puzzles_new(HeartsLearn *learn, HeartsCoach *coach);

/* Adds its section to the Learn page. */
void hearts_puzzles_fill_page(HeartsPuzzles *self, HeartsLearnPage *page);
