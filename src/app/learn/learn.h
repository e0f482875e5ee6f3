/* Ties the lessons, the puzzles and the daily deal to the window. Each is played at a table of its
 * own on a page, so the match, its autosave and the statistics never hear of it. Nothing is loaded
 * until one of these actions is used:
 *
 *   win.learn       the Learn page
 *   win.lesson (s)  the lesson with this id
 */
#pragma once

#include "app/coach/coach.h"
#include "app/new-game.h"
#include "learn/progress.h"
#include "ui/learn/exercise-page.h"
#include "ui/learn/learn-page.h"

#define HEARTS_TYPE_LEARN (hearts_learn_get_type())
G_DECLARE_FINAL_TYPE(HeartsLearn, hearts_learn, HEARTS, LEARN, GObject)

HeartsLearn *hearts_learn_new(HeartsWindow *window, HeartsNewGame *new_game, HeartsCoach *coach);

/* NULL once the window has gone. */
HeartsWindow *hearts_learn_get_window(HeartsLearn *self);

/* What the player has learned. It is read at the first call. */
HeartsProgress *hearts_learn_get_progress(HeartsLearn *self);

/* Opens a page with a plain table, at which computers play. The window owns it. */
HeartsLearnTable *hearts_learn_show_table(HeartsLearn *self, const char *title);

/* Opens a page for exercises; start the first at once. The window owns it. */
HeartsExercisePage *hearts_learn_show_exercises(HeartsLearn *self, const char *title);
