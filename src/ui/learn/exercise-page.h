/* The page on which lessons and puzzles are played: a table of its own, with a guide. Signals:
 *
 *   erred ()                  a wrong choice has been made
 *   hinted ()                 the answer has been starred
 *   solved (n_wrong, hinted)  the exercise is over, after so many wrong choices
 *   next ()                   the button after that was pressed: start another, or conclude
 *
 * Its actions are "exercise.proceed", "exercise.undo" and "exercise.card-memory". */
#pragma once

#include "learn/attempt.h"
#include "ui/learn/learn-table.h"

#define HEARTS_TYPE_EXERCISE_PAGE (hearts_exercise_page_get_type())
G_DECLARE_FINAL_TYPE(HeartsExercisePage, hearts_exercise_page, HEARTS, EXERCISE_PAGE, GtkWidget)

HeartsLearnTable *hearts_exercise_page_get_table(HeartsExercisePage *self);

/* Lays an exercise on the table. `caption` says which it is, and `next_label` is for the button at
 * its end. */
void hearts_exercise_page_start(HeartsExercisePage *self, HeartsExercise *exercise,
                                const char *caption, const char *next_label);

void hearts_exercise_page_set_caption(HeartsExercisePage *self, const char *caption);

/* What the players at its table are called. */
const char *const *hearts_exercise_page_get_names(HeartsExercisePage *self);

/* The attempt at the latest exercise. It runs ahead of the cards that are still moving. */
const HeartsAttempt *hearts_exercise_page_get_attempt(HeartsExercisePage *self);

/* Lays a closing card over the table. It has a button to the Learn page and, unless `label` is
 * NULL, one for the detailed `action`. */
void hearts_exercise_page_conclude(HeartsExercisePage *self, const char *headline, const char *text,
                                   const char *label, const char *action);

/* Puts one to three stars on that card. */
void hearts_exercise_page_award(HeartsExercisePage *self, int stars);
