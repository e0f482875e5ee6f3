/* A finished image, in the form that the window's renderer draws fastest. */
#pragma once

#include <gtk/gtk.h>

typedef struct HeartsPrint HeartsPrint;

/* Takes an ARGB image surface, whose outer `margin` pixels lie around the picture. */
HeartsPrint *hearts_print_new(cairo_surface_t *image, int margin);
void hearts_print_free(HeartsPrint *print);

/* In pixels, without the margin. */
int hearts_print_get_width(const HeartsPrint *print);

/* Draws it into `rect`, in the coordinates of `widget`. */
void hearts_print_draw(HeartsPrint *print, GtkWidget *widget, GtkSnapshot *snapshot,
                       const graphene_rect_t *rect);

/* Covers all of `widget` with a print that is opaque. */
void hearts_print_fill(HeartsPrint *print, GtkWidget *widget, GtkSnapshot *snapshot);
