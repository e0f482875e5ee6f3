/* Asks before the window closes while something cannot be saved. One question covers it all. */
#pragma once

#include <gtk/gtk.h>

/* Makes a last try at saving. Returns a sentence on what quitting would lose, or NULL. */
typedef char *(*HeartsUnsavedFunc)(gpointer owner);

/* Has `window` call `func (owner)` whenever it is asked to close. `owner` outlives the window. */
void hearts_quit_check_add(GtkWindow *window, HeartsUnsavedFunc func, gpointer owner);
