/* The puzzles by theme and difficulty, with how many of each are solved. */
#pragma once

#include "learn/progress.h"

#include <adwaita.h>

#define HEARTS_TYPE_PUZZLES_PAGE (hearts_puzzles_page_get_type())
G_DECLARE_FINAL_TYPE(HeartsPuzzlesPage, hearts_puzzles_page, HEARTS, PUZZLES_PAGE, AdwBin)

/* `puzzles` is an array of HeartsPuzzle. They are counted each time that the page comes into view.
 */
GtkWidget *hearts_puzzles_page_new(GPtrArray *puzzles, HeartsProgress *progress);
