/* Renders the SVG files of data/art with librsvg. It knows their grids; it keeps no pictures. */
#pragma once

#include "ui/art.h"

typedef struct HeartsSheets HeartsSheets;

/* Each sheet is read when it is first needed. */
HeartsSheets *hearts_sheets_new(gboolean large_index, gboolean four_colour);
void hearts_sheets_free(HeartsSheets *sheets);

/* Reads now the sheets that a dealt table shows. */
void hearts_sheets_open(HeartsSheets *sheets);

/* One picture, `width` pixels wide. */
cairo_surface_t *hearts_sheets_render(HeartsSheets *sheets, HeartsPicture picture, int width);

/* The harbor behind a table whose far edge is `edge` pixels from the top. It has no alpha, which
 * makes it quicker to paint. */
cairo_surface_t *hearts_render_backdrop(gboolean night, int width, int height, int edge);
