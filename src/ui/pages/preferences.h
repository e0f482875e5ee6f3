/* The Preferences window. Every row is bound to its setting. */
#pragma once

#include <gtk/gtk.h>

GtkWindow *hearts_preferences_new(GtkWindow *parent);
