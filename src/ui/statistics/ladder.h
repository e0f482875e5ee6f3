/* The nine levels as a flight of steps, with the player's own and those that it may well be. */
#pragma once

#include "rating/rating.h"

#include <gtk/gtk.h>

/* Gives an empty grid its steps and their names. */
void hearts_ladder_add(GtkGrid *grid);

void hearts_ladder_show(GtkGrid *grid, const HeartsRating *rating);
