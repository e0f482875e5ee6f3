#include "ui/paint.h"

#include <adwaita.h>
#include <math.h>

static GskRoundedRect card_shape(const graphene_rect_t *rect) {
  GskRoundedRect shape;
  gsk_rounded_rect_init_from_rect(&shape, rect, rect->size.width * 18 / 250);
  return shape;
}

void hearts_paint_outline(GtkSnapshot *snapshot, const graphene_rect_t *rect, float width,
                          const GdkRGBA *colour) {
  GskRoundedRect shape = card_shape(rect);
  gsk_rounded_rect_shrink(&shape, 1 - width, 1 - width, 1 - width, 1 - width);
  gtk_snapshot_append_border(snapshot, &shape, (float[]){width, width, width, width},
                             (GdkRGBA[]){*colour, *colour, *colour, *colour});
}

void hearts_paint_tag(GtkWidget *widget, GtkSnapshot *snapshot, const char *word,
                      graphene_point_t foot, float align, float zoom) {
  g_autoptr(PangoLayout) text = gtk_widget_create_pango_layout(widget, word);
  int width = 0;
  int height = 0;
  pango_layout_get_pixel_size(text, &width, &height);
  GskRoundedRect tag;
  gsk_rounded_rect_init_from_rect(&tag, &GRAPHENE_RECT_INIT(0, 0, width + 12, height + 2), 7);

  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &foot);
  gtk_snapshot_scale(snapshot, zoom, zoom);
  gtk_snapshot_translate(snapshot,
                         &GRAPHENE_POINT_INIT(-roundf(align * tag.bounds.size.width), -height - 2));
  gtk_snapshot_push_rounded_clip(snapshot, &tag);
  gtk_snapshot_append_color(snapshot, HEARTS_COLOUR(HEARTS_INK, 1), &tag.bounds);
  gtk_snapshot_pop(snapshot);
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(6, 1));
  gtk_snapshot_append_layout(snapshot, text, HEARTS_COLOUR(HEARTS_SAND, 1));
  gtk_snapshot_restore(snapshot);
}

/* Symbols are outlines of x, y pairs in a badge of radius 1. */
static void trace_symbol(cairo_t *cr, HeartsMarks marks) {
  static const float arrow[] = {-0.2F, -0.6F, 0.2F,  -0.6F,  0.2F,  0.02F, 0.55F,
                                0.02F, 0,     0.66F, -0.55F, 0.02F, -0.2F, 0.02F};
  static const float crown[] = {-0.52F, 0.42F, -0.64F, -0.38F, -0.27F, -0.02F, 0,
                                -0.56F, 0.27F, -0.02F, 0.64F,  -0.38F, 0.52F,  0.42F};
  if (marks & HEARTS_MARK_HINT) {
    for (int i = 0; i < 10; i++) {
      double radius = i % 2 ? 0.3 : 0.72;
      cairo_line_to(cr, radius * sin(i * G_PI / 5), -radius * cos(i * G_PI / 5));
    }
    return;
  }
  const float *points = marks & HEARTS_MARK_WINNING ? crown : arrow;
  for (size_t i = 0; i < G_N_ELEMENTS(arrow); i += 2)
    cairo_line_to(cr, points[i], points[i + 1]);
}

static void paint_badge(GtkSnapshot *snapshot, const graphene_rect_t *card, HeartsMarks marks) {
  /* On the top edge beside the index, which a neighbour in the hand does not cover. */
  float radius = MAX(8, 0.1F * card->size.width);
  float x = card->origin.x + (marks & HEARTS_MARK_WINNING ? 0.5F : 0.36F) * card->size.width;
  float y = card->origin.y - 0.35F * radius;
  float reach = ceilf(1.2F * radius);
  cairo_t *cr = gtk_snapshot_append_cairo(
      snapshot, &GRAPHENE_RECT_INIT(floorf(x - reach), floorf(y - reach), 2 * reach, 2 * reach));
  cairo_translate(cr, x, y);
  cairo_scale(cr, radius, radius);
  cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
  gdk_cairo_set_source_rgba(cr, HEARTS_COLOUR(HEARTS_BRASS, 1));
  cairo_fill_preserve(cr);
  gdk_cairo_set_source_rgba(cr, HEARTS_COLOUR(HEARTS_INK, 1));
  cairo_set_line_width(cr, 0.1);
  cairo_stroke(cr);
  trace_symbol(cr, marks);
  cairo_fill(cr);
  cairo_destroy(cr);
}

void hearts_paint_card(GtkWidget *widget, GtkSnapshot *snapshot, HeartsPicture card,
                       const graphene_rect_t *rect, HeartsMarks marks) {
  float unit = rect->size.width / 100;
  if (rect->size.width < 4)
    return;
  GskRoundedRect shape = card_shape(rect);
  /* A hard shadow suits the poster style, and costs the software renderer far less than a blur. */
  gtk_snapshot_append_outset_shadow(snapshot, &shape, HEARTS_COLOUR(0x06181c, 0.2F), -0.4F * unit,
                                    1.4F * unit, 1.3F * unit, 0);
  hearts_art_draw(widget, snapshot, card, rect);

  if (marks & HEARTS_MARK_SHADED) {
    gtk_snapshot_push_rounded_clip(snapshot, &shape);
    gtk_snapshot_append_color(snapshot, HEARTS_COLOUR(HEARTS_DEEP_SEA, 0.27F), rect);
    gtk_snapshot_pop(snapshot);
  }
  if (adw_style_manager_get_high_contrast(adw_style_manager_get_default()))
    hearts_paint_outline(snapshot, rect, 2, HEARTS_COLOUR(0x000000, 1));
  if (marks & ~HEARTS_MARK_SHADED) {
    hearts_paint_outline(snapshot, rect, MAX(2.5F, 3 * unit), HEARTS_COLOUR(HEARTS_BRASS, 1));
    paint_badge(snapshot, rect, marks);
  }
}
