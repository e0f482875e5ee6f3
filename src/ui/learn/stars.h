/* The one to three stars that a finished lesson earns. */
#pragma once

#include <gtk/gtk.h>

/* "2 of 3 stars". */
char *hearts_stars_describe(int stars);

/* Shows them in a label, which is hidden if there are none. */
void hearts_stars_show(GtkLabel *label, int stars);
