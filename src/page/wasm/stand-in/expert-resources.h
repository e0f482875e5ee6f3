/* In place of the GResource that holds Expert's weights: the worker downloads them. */
#pragma once

#include <glib.h>

/* The file of weights that a resource's path names. */
GBytes *hearts_weights_look_up(const char *path);
#define g_resource_lookup_data(resource, path, flags, error) hearts_weights_look_up(path)
