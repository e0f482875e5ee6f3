/* The game's message dialogs. Headings and bodies are plain text, never markup. */
#pragma once

#include <adwaita.h>

/* A dialog over `parent` with only a Cancel button so far. */
AdwMessageDialog *hearts_dialog_new(gpointer parent, const char *heading, const char *body);

/* Adds a button that calls `callback (owner, response, dialog)` for as long as `owner` lives. Its
 * response is "discard" if it is destructive and "accept" otherwise, so there is room for one of
 * each. A suggested button is the default. */
void hearts_dialog_add(AdwMessageDialog *dialog, const char *label,
                       AdwResponseAppearance appearance, GCallback callback, gpointer owner);

/* Shows a dialog now, or with its parent if that is not shown yet. */
void hearts_dialog_present(AdwMessageDialog *dialog);

/* Shows a dialog that only informs. */
void hearts_dialog_tell(gpointer parent, const char *heading, const char *body);
