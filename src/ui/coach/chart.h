/* A line chart. Lines differ by dash as well as colour, and are named at their ends. A click emits
 * "picked" (x, as a double). */
#pragma once

#include "ui/coach/grade.h"

#define HEARTS_TYPE_CHART (hearts_chart_get_type())
G_DECLARE_FINAL_TYPE(HeartsChart, hearts_chart, HEARTS, CHART, GtkWidget)

typedef struct {
  double x, y;
  HeartsGrade grade; /* a graded point has that shape; leave it 0 for a plain one */
} HeartsChartPoint;

/* Removes the lines, and sets the title and the range of x, which is marked in whole numbers. */
void hearts_chart_begin(HeartsChart *self, const char *title, double first, double last);

/* Adds one of up to six lines. `name` may be NULL. */
void hearts_chart_add_line(HeartsChart *self, const char *name, const HeartsChartPoint *points,
                           int count);

/* Draws an upright line at `x`, until the next hearts_chart_begin(). */
void hearts_chart_set_cursor(HeartsChart *self, double x);
