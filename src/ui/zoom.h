/* Text and buttons that grow with the window. */
#pragma once

#include <gtk/gtk.h>

/* Gives a visible child `rect` and magnifies it by `zoom`, or by less if it would not fit. */
void hearts_allocate_zoomed(gpointer child, const graphene_rect_t *rect, float zoom);
