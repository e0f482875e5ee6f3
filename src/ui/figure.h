/* A square picture, a portrait or an emblem, as large as the room that it is given. */
#pragma once

#include "ui/art.h"

#define HEARTS_TYPE_FIGURE (hearts_figure_get_type())
G_DECLARE_FINAL_TYPE(HeartsFigure, hearts_figure, HEARTS, FIGURE, GtkWidget)

/* A figure that asks for `size` pixels each way. */
GtkWidget *hearts_figure_new(HeartsPicture picture, int size);

void hearts_figure_set_picture(HeartsFigure *self, HeartsPicture picture);
