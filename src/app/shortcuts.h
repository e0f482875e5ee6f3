/* The game's keyboard shortcuts, and what to tell the player when one cannot act. */
#pragma once

#include <gtk/gtk.h>

/* Gives the keys to `application`, so that its menus show them. */
void hearts_shortcuts_install(GtkApplication *application);

/* Handles a key press in `native`: the main window, or a dialog or a menu of it. A shortcut either
 * acts or says why not, and never reaches GTK's own bindings. FALSE for any other key. */
gboolean hearts_shortcuts_handle(GtkWidget *native, GdkEvent *event);
