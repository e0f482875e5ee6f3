/* Ties the live game and the window to the save folder. */
#pragma once

#include "app/window.h"

#define HEARTS_TYPE_SAVES (hearts_saves_get_type())
G_DECLARE_FINAL_TYPE(HeartsSaves, hearts_saves, HEARTS, SAVES, GObject)

/* Autosaves `game` from now on, and gives the window "win.tables" and "win.other-game". The window
 * is not shown yet, and is destroyed before this is. It asks before closing on an unsaved game. */
HeartsSaves *hearts_saves_new(HeartsWindow *window, HeartsGame *game);

/* Loads the latest autosave into the game. FALSE if there is none to load. */
gboolean hearts_saves_resume(HeartsSaves *self);

/* Whether a new match would give up one that is under way, on the table or behind a practice,
 * and that no slot held when the slots were last read. */
gboolean hearts_saves_match_is_under_way(HeartsSaves *self);

/* Imports a backup in the background, or tells the player why not. */
void hearts_saves_open_file(HeartsSaves *self, GFile *file);

/* While paused, as for an online game, the live game is not autosaved and cannot be saved or
 * exported. Pause before it begins; to go back, unpause and resume. */
void hearts_saves_set_paused(HeartsSaves *self, gboolean paused);

/* Returns once all is written, at quit and on SIGTERM. */
void hearts_saves_flush(HeartsSaves *self);

/* `--check FILE`: prints what the file holds or its fault, and returns the exit status. */
int hearts_saves_check_file(const char *path);

/* What the seats of a stored game are called. A save holds no names, and the live game's may be
 * those of friends. */
GStrv hearts_saves_dup_names(void);
