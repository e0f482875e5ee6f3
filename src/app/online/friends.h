/* Ties the live game and the window to an online game. */
#pragma once

#include "app/saves/saves.h"

#define HEARTS_TYPE_FRIENDS (hearts_friends_get_type())
G_DECLARE_FINAL_TYPE(HeartsFriends, hearts_friends, HEARTS, FRIENDS, GObject)

/* Gives the window "win.host", "win.join" and "win.online", and lets a link be pasted into it.
 * Opens no socket until one of them is used. The window may be destroyed before this is. */
HeartsFriends *hearts_friends_new(HeartsWindow *window, HeartsGame *game, HeartsSaves *saves);

/* Asks whether to connect to the link in `text`, or says what is wrong with it. */
void hearts_friends_open_link(HeartsFriends *self, const char *text);
