/* Shorthand for widgets that are filled in from GtkBuilder files. */
#pragma once

#include <glib-object.h>

/* Installs write-only string properties with the ids 1, 2 and so on. `names` ends with NULL. */
static inline void hearts_install_texts(gpointer class, const char *const *names) {
  for (guint i = 0; names[i]; i++)
    g_object_class_install_property(
        class, i + 1,
        g_param_spec_string(names[i], NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}
