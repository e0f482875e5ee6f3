/* Figures, each under its caption. */
#pragma once

#include "coach/review.h"

#include <gtk/gtk.h>

GtkWidget *hearts_tile_new(const char *caption);

/* Takes `figure`. */
void hearts_tile_take(GtkWidget *tile, char *figure);

/* A row of three tiles for luck and skill. */
GtkWidget *hearts_report_row_new(void);

/* Fills it as far as `report` goes. */
void hearts_report_row_show(GtkWidget *row, const HeartsHandReport *report);

/* The row as it stands, to be spoken. */
char *hearts_report_row_narrate(GtkWidget *row);

/* A square for hearts_grade_show(), beside the grade's name. A screen reader passes over it. */
GtkWidget *hearts_grade_badge_new(int size);
