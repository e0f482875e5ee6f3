/* As much of GIO as the players use. A worker is never cancelled: it is ended. */
#pragma once

#include <glib.h>

typedef struct GCancellable GCancellable;
#define g_cancellable_is_cancelled(cancellable) ((void)(cancellable), FALSE)
