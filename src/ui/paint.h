/* How a card and its marks are drawn, wherever it appears. */
#pragma once

#include "ui/art.h"

#define HEARTS_COLOUR(rgb, alpha)                                                                  \
  (&(GdkRGBA){((rgb) >> 16) / 255.0F, (((rgb) >> 8) & 255) / 255.0F, ((rgb)&255) / 255.0F, alpha})

enum {
  HEARTS_DEEP_SEA = 0x12343b,
  HEARTS_SAND = 0xf3e3c3,
  HEARTS_INK = 0x1d2733,
  HEARTS_BRASS = 0xedae49,
};

/* Each mark but the shade is a brass outline with a badge of its own shape. */
typedef enum {
  HEARTS_MARK_SHADED = 1 << 0,
  HEARTS_MARK_RECEIVED = 1 << 1,
  HEARTS_MARK_HINT = 1 << 2,
  HEARTS_MARK_WINNING = 1 << 3,
} HeartsMarks;

/* Draws a card or the back, with its shadow. A badge stands a little above `rect`. */
void hearts_paint_card(GtkWidget *widget, GtkSnapshot *snapshot, HeartsPicture card,
                       const graphene_rect_t *rect, HeartsMarks marks);

/* Draws a word on a small dark label, in the font of `widget` magnified by `zoom`. The middle of
 * its lower edge is at `foot` if `align` is 0.5, its left end if 0, and its right end if 1. */
void hearts_paint_tag(GtkWidget *widget, GtkSnapshot *snapshot, const char *word,
                      graphene_point_t foot, float align, float zoom);

/* Draws a line `width` thick around a card-shaped `rect`. */
void hearts_paint_outline(GtkSnapshot *snapshot, const graphene_rect_t *rect, float width,
                          const GdkRGBA *colour);
