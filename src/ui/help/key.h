/* One line in the list of shortcuts.
 *
 * For GtkBuilder: "title" says what it does; "keys" has accelerators with blanks between. */
#pragma once

#include <gtk/gtk.h>

#define HEARTS_TYPE_HELP_KEY (hearts_help_key_get_type())
G_DECLARE_FINAL_TYPE(HeartsHelpKey, hearts_help_key, HEARTS, HELP_KEY, GtkBox)

/* The title and the names of the keys, as a screen reader gets them. */
char *hearts_help_key_describe(HeartsHelpKey *self);
