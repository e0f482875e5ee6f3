/* The command line. */
#pragma once

#include "rules/setup.h"

#include <gio/gio.h>

void hearts_options_add(GApplication *application);

/* Whether the options ask for a new game rather than the saved one. */
gboolean hearts_options_want_new_game(GVariantDict *options);

/* Changes `setup` as the options say and points `seed` at theirs, if any; or names a bad value. */
gboolean hearts_options_apply(GVariantDict *options, HeartsSetup *setup, const char **seed,
                              GError **error);

/* Refuses what is wrong whichever table was chosen last. */
gboolean hearts_options_check(GVariantDict *options, GError **error);
