/* Sees each key press first, in every window, dialog and menu of the process.
 *
 * - A key that is held down acts once. Only moving a cursor and typing repeat.
 * - A cursor key waits until the focused widget has been laid out, and later keys wait behind it.
 *   GtkFlowBox loops for ever if its cursor moves before that.
 * - A key that would press a control which is scrolled out of sight only scrolls back to it.
 * - The game's shortcuts go to app/shortcuts.c. */
#pragma once

/* Call these after GTK has started, and before the application ends. */
void hearts_key_filter_start(void);
void hearts_key_filter_stop(void);
