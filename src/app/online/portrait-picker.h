/* The portraits that a friend can wear, as buttons that set the "online-portrait" preference. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *hearts_portrait_picker_new(void);
