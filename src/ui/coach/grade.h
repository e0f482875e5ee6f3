/* How a grade looks: always a word or a shape of its own, and never a colour alone. */
#pragma once

#include "coach/verdict.h"

#include <gtk/gtk.h>

const char *hearts_grade_name(HeartsGrade grade);

GdkRGBA hearts_grade_colour(HeartsGrade grade);

/* Draws the grade's shape about `x`, `y`. A choice that is not graded has none. */
void hearts_grade_draw(cairo_t *cr, HeartsGrade grade, double x, double y, double radius);

/* Has a drawing area show the shape. */
void hearts_grade_show(GtkDrawingArea *area, HeartsGrade grade);
