/* Says things through the screen reader, one after another, so that none cuts another off. */
#pragma once

#include <gtk/gtk.h>

/* Queues `text` to be spoken in the window that holds `widget`. "Q♠" is said by its name. */
void hearts_speak(GtkWidget *widget, const char *text);

/* Sets a widget's own accessible description. Use this for whatever may hold the focus while
 * something is spoken, since speaking borrows that description. */
void hearts_describe(GtkWidget *widget, const char *description);
