/* A row of a list, with a title over some detail. Both are plain text, and wrap. Unlike the
 * subtitle of an AdwActionRow, the detail is not faint: it is there to be read. */
#pragma once

#include <gtk/gtk.h>

/* Adds an empty row to `list`. Its child is a box, with room before and after the words. */
GtkListBoxRow *hearts_list_row_add(GtkListBox *list);

/* Sets a row's words, and has a screen reader say both, with cards by their names. */
void hearts_list_row_set(GtkListBoxRow *row, const char *title, const char *detail);

/* Has a row activate `action` with `target`, which may be floating, and gives it an arrow. */
void hearts_list_row_link(GtkListBoxRow *row, const char *action, GVariant *target);

/* Removes every row of a list. */
void hearts_list_clear(GtkListBox *list);
