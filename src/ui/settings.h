/* The player's preferences. */
#pragma once

#include <gio/gio.h>

/* Whether GSettings can find the game's schema. Without it, hearts_settings() aborts. */
gboolean hearts_settings_exist(void);

/* The one GSettings object of the game. */
GSettings *hearts_settings(void);
