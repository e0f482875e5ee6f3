#include "config.h"

#include "ui/coach/grade.h"

#include "ui/paint.h"

#include <glib/gi18n.h>
#include <math.h>

/* A shape is `corners` points on a circle, with every other one drawn in to `inner`. */
static const struct {
  const char *name;
  int colour, corners;
  double inner, size;
} looks[HEARTS_N_GRADES] = {
    [HEARTS_GRADE_FORCED] = {N_("No choice"), HEARTS_SAND},
    [HEARTS_GRADE_EQUAL] = {N_("All choices come to the same"), HEARTS_SAND},
    [HEARTS_GRADE_UNCHOSEN] = {N_("Played by Finish Hand"), HEARTS_SAND},
    /* Translators: the five grades of a play are Best, Fine, Slip, Mistake and Blunder. */
    [HEARTS_GRADE_BEST] = {N_("Best"), 0x3cc47c, 10, 0.48, 1.15},
    /* Translators: the grade of a play that is as good as the best, or nearly. */
    [HEARTS_GRADE_FINE] = {N_("Fine"), 0x6fb7e6, 32, 1, 0.75},
    /* Translators: the grade of a small mistake. */
    [HEARTS_GRADE_SLIP] = {N_("Slip"), 0xf5d04c, 3, 1, 1.1},
    /* Translators: the grade between Slip and Blunder. */
    [HEARTS_GRADE_MISTAKE] = {N_("Mistake"), 0xf58a3c, 4, 1, 1.05},
    /* Translators: the grade of a very costly mistake. */
    [HEARTS_GRADE_BLUNDER] = {N_("Blunder"), 0xf0505f},
};

const char *hearts_grade_name(HeartsGrade grade) {
  return _(looks[grade].name);
}

GdkRGBA hearts_grade_colour(HeartsGrade grade) {
  return *HEARTS_COLOUR(looks[grade].colour, 1);
}

static void trace_cross(cairo_t *cr) {
  cairo_rotate(cr, G_PI / 4);
  for (int arm = 0; arm < 4; arm++) {
    cairo_line_to(cr, -0.34, -1);
    cairo_line_to(cr, 0.34, -1);
    cairo_line_to(cr, 0.34, -0.34);
    cairo_rotate(cr, G_PI / 2);
  }
}

void hearts_grade_draw(cairo_t *cr, HeartsGrade grade, double x, double y, double radius) {
  if (!hearts_grade_counts(grade))
    return;
  cairo_save(cr);
  cairo_new_path(cr);
  cairo_translate(cr, x, y);
  cairo_scale(cr, radius, radius);
  if (grade == HEARTS_GRADE_BLUNDER)
    trace_cross(cr);
  for (int i = 0; i < looks[grade].corners; i++) {
    double reach = looks[grade].size * (i % 2 ? looks[grade].inner : 1);
    double angle = 2 * G_PI * i / looks[grade].corners;
    cairo_line_to(cr, reach * sin(angle), -reach * cos(angle));
  }
  cairo_close_path(cr);
  gdk_cairo_set_source_rgba(cr, HEARTS_COLOUR(looks[grade].colour, 1));
  cairo_fill_preserve(cr);
  gdk_cairo_set_source_rgba(cr, HEARTS_COLOUR(HEARTS_INK, 1));
  cairo_set_line_width(cr, 1.1 / radius);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke(cr);
  cairo_restore(cr);
}

static void draw_badge(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer grade) {
  hearts_grade_draw(cr, GPOINTER_TO_INT(grade), width / 2.0, height / 2.0,
                    0.4 * MIN(width, height));
}

void hearts_grade_show(GtkDrawingArea *area, HeartsGrade grade) {
  gtk_drawing_area_set_draw_func(area, draw_badge, GINT_TO_POINTER(grade), NULL);
}
