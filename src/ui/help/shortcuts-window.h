/* The window that lists every key. */
#pragma once

#include "game/game.h"

#include <gtk/gtk.h>

GtkWindow *hearts_shortcuts_window_new(GtkWindow *parent, HeartsGame *game);
