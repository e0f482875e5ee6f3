/* Renders the SVG files of data/art with librsvg. It knows their grids; it keeps no pictures. */
#pragma once

#include "ui/art.h"

typedef struct HeartsSheets HeartsSheets;

/* Each sheet is read when it is first needed. */
HeartsSheets *hearts_sheets_new(gboolean large_index, gboolean four_colour);
void hearts_sheets_free(HeartsSheets *sheets);

/* Reads now the sheets that a dealt table shows. */
void hearts_sheets_open(HeartsSheets *sheets);

/* A GPU leaves the edge of a turned texture jagged, so a picture has clear pixels around it. */
enum {
  HEARTS_SHEET_MARGIN = 1
};

/* One picture, `width` pixels wide within that margin. */
cairo_surface_t *hearts_sheets_render(HeartsSheets *sheets, HeartsPicture picture, int width);

/* The harbor behind a table whose far edge is `edge` pixels from the top. */
cairo_surface_t *hearts_render_backdrop(gboolean night, int width, int height, int edge);
