/* A grid of bars, each between its name and its figure. */
#pragma once

#include <gtk/gtk.h>

/* Gives an empty grid `count` bars. */
void hearts_bars_add(GtkGrid *grid, int count);

/* Shows bar number `index` as `part` of `whole`, or hides it if `name` is NULL. */
void hearts_bars_show(GtkGrid *grid, int index, const char *name, int part, int whole,
                      const char *figure);

/* Has a screen reader say the bars as they stand when `card` has the focus. */
void hearts_bars_describe(GtkGrid *grid, GtkWidget *card);
