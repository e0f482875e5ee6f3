/* In place of the GResource that holds Expert's weights: the worker downloads them. */
#pragma once

#include <glib.h>

const GBytes *hearts_expert_get_resource(void);
#define g_resource_lookup_data(resource, path, flags, error)                                       \
  ((void)(path), g_memdup2(resource, sizeof(GBytes)))
