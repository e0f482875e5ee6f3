/* A finished image, in the form that the window's renderer draws fastest. */
#pragma once

#include <gtk/gtk.h>

typedef struct HeartsRaster HeartsRaster;

/* Takes an ARGB image surface, whose outer `margin` pixels lie around the picture. */
HeartsRaster *hearts_raster_new(cairo_surface_t *image, int margin);
void hearts_raster_free(HeartsRaster *raster);

/* In pixels, without the margin. */
int hearts_raster_get_width(const HeartsRaster *raster);

/* Draws it into `rect`, in the coordinates of `widget`. */
void hearts_raster_draw(HeartsRaster *raster, GtkWidget *widget, GtkSnapshot *snapshot,
                        const graphene_rect_t *rect);

/* Covers all of `widget` with a raster that is opaque. */
void hearts_raster_fill(HeartsRaster *raster, GtkWidget *widget, GtkSnapshot *snapshot);
