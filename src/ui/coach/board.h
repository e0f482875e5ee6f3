/* A moment of a review on the cloth: all four hands face up, and the trick. */
#pragma once

#include "ui/coach/moment.h"

#include <gtk/gtk.h>

#define HEARTS_TYPE_BOARD (hearts_board_get_type())
G_DECLARE_FINAL_TYPE(HeartsBoard, hearts_board, HEARTS, BOARD, GtkWidget)

void hearts_board_show(HeartsBoard *self, const HeartsMoment *moment, HeartsNames names);
