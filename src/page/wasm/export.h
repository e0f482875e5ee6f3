/* How C is called from the page. page/web/types.d.ts declares each export for JavaScript, which
 * frees every `char *` that one returns. */
#pragma once

#include <glib.h>

#pragma GCC diagnostic ignored "-Wmissing-prototypes"
#define HEARTS_EXPORT(name) __attribute__((export_name(name)))
