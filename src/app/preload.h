/* Makes the window appear sooner, by loading art and icons on other threads while GTK starts. */
#pragma once

#include "rules/view.h"

/* Starts loading the art, and skips GTK's own theme. Call it before GtkApplication's start-up. */
void hearts_preload_begin(void);

/* Starts reading the icon theme, and gives windows their icon later. Call it afterwards. */
void hearts_preload_finish(void);

/* Starts rendering the table, for a window of the saved size. `view` may be NULL. */
void hearts_preload_table(gboolean night, const HeartsView *view);
