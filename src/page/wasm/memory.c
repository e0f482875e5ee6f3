/* Lets JavaScript put text and bytes where C can read them. Part of every module. */
#include "page/wasm/export.h"

HEARTS_EXPORT("allocate") gpointer allocate(gsize size) {
  return g_malloc0(size);
}

HEARTS_EXPORT("release") void release(gpointer memory) {
  g_free(memory);
}
