/* Renders the SVG files of data/art with librsvg. It knows their grids; it keeps no pictures. */
#pragma once

#include "ui/art.h"

typedef struct HeartsSheets HeartsSheets;

typedef struct {
  gboolean large_index, four_colour;
  const char *back; /* a value of the setting "card-back" */
} HeartsDeck;

/* Each sheet is read when it is first needed. */
HeartsSheets *hearts_sheets_new(const HeartsDeck *deck);
void hearts_sheets_free(HeartsSheets *sheets);

/* Reads now the sheets that a dealt table shows. */
void hearts_sheets_open(HeartsSheets *sheets);

/* A GPU leaves the edge of a turned texture jagged, so a picture has clear pixels around it. */
enum {
  HEARTS_SHEET_MARGIN = 1
};

/* One picture, `width` pixels wide within that margin. */
cairo_surface_t *hearts_sheets_render(HeartsSheets *sheets, HeartsPicture picture, int width);

/* Any of the card backs, `width` pixels wide with no margin. */
cairo_surface_t *hearts_render_back(const char *back, int width);

/* A value of the setting "scene", behind a table whose far edge is `edge` pixels from the top. */
cairo_surface_t *hearts_render_backdrop(const char *scene, gboolean night, int width, int height,
                                        int edge);
