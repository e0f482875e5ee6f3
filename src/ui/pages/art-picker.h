/* Rows of pictures for Preferences. Pressing one changes its setting. */
#pragma once

#include <gtk/gtk.h>

/* For "card-back". */
GtkWidget *hearts_back_picker_new(void);

/* For "scene". The pictures are by day or by night, as the table is. */
GtkWidget *hearts_scene_picker_new(void);
