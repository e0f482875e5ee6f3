/* A player's name, total and points in this hand. */
#pragma once

#include "ui/table/scene.h"

#include <gtk/gtk.h>

#define HEARTS_TYPE_PLATE (hearts_plate_get_type())
G_DECLARE_FINAL_TYPE(HeartsPlate, hearts_plate, HEARTS, PLATE, GtkBox)

void hearts_plate_show(HeartsPlate *self, const HeartsScene *scene, HeartsSeat seat,
                       const char *name);
