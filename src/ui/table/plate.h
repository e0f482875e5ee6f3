/* A player's name, total and points in this hand. Partners' plates show their pooled points. */
#pragma once

#include "ui/table/narration.h"

#include <gtk/gtk.h>

#define HEARTS_TYPE_PLATE (hearts_plate_get_type())
G_DECLARE_FINAL_TYPE(HeartsPlate, hearts_plate, HEARTS, PLATE, GtkBox)

/* `level`, which stands on a tab above the name, is NULL unless the computer plays the seat. */
void hearts_plate_show(HeartsPlate *self, const HeartsScene *scene, HeartsSeat seat,
                       HeartsNames names, const HeartsLevel *level);

/* A compact plate has both figures in one line, without words: "42 +13". */
void hearts_plate_set_compact(HeartsPlate *self, gboolean compact);
