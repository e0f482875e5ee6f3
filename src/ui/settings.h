/* The player's preferences, installed or not. */
#pragma once

#include <gio/gio.h>

/* The meson build folder that this program is running from, or NULL once it is installed. */
char *hearts_build_folder(void);

/* The one GSettings object of the game. */
GSettings *hearts_settings(void);
