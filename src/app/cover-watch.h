/* Follows the dialogs and menus that open over a window. The read-only property "covered" is TRUE
 * while there is one. When a menu closes, the focus returns to where it was. */
#pragma once

#include <gtk/gtk.h>

#define HEARTS_TYPE_COVER_WATCH (hearts_cover_watch_get_type())
G_DECLARE_FINAL_TYPE(HeartsCoverWatch, hearts_cover_watch, HEARTS, COVER_WATCH, GObject)

/* The window must outlive the watch. */
HeartsCoverWatch *hearts_cover_watch_new(GtkWindow *window);

/* Counts another widget as a cover, from now until it is unmapped. */
void hearts_cover_watch_add(HeartsCoverWatch *self, GtkWidget *cover);
