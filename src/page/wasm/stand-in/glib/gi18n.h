/* gettext, answered from the catalogue that the page has loaded (page/web/wasm.js). */
#pragma once

#include <glib.h>

__attribute__((import_name("gettext"), format_arg(1))) const char *gettext(const char *text);

__attribute__((import_name("ngettext"), format_arg(1), format_arg(2))) const char *
ngettext(const char *one, const char *many, unsigned long count);

#define _(text) gettext(text)
#define C_(context, text) gettext(context "\004" text)
#define N_(text) (text)
