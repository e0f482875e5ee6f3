/* Brings the first frame forward, by moving work to other threads or to later. */
#pragma once

/* Begins the art. Call it before GtkApplication's start-up. */
void hearts_preload_begin(void);

/* Begins reading the icon theme, and gives windows their icon later. Call it afterwards. */
void hearts_preload_finish(void);
