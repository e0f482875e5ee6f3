/* What is remembered of the window from one run to the next: its size, and whether it was dark. */
#pragma once

#include <gtk/gtk.h>

/* Gives `window` its saved size, and saves the size again when it closes. */
void hearts_window_state_restore(GtkWindow *window);

/* The saved size, limited to what a window can be. */
void hearts_window_state_get_size(int *width, int *height);
