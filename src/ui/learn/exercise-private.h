/* Shared by exercise-page.c (the page's widgets) and exercise-runner.c (playing an attempt on its
 * table). */
#pragma once

#include "ui/coach/memory-panel.h"
#include "ui/learn/exercise-page.h"
#include "ui/learn/guide.h"

struct _HeartsExercisePage {
  GtkWidget parent_instance;
  HeartsLearnTable *table;
  HeartsGuide *guide;
  HeartsMemoryPanel *memory, *popped;
  GtkWidget *memory_tool, *closing;
  GtkMenuButton *memory_button;
  GtkLabel *stars, *headline, *closing_text, *onward_label;
  GtkWidget *onward;

  /* The table's. */
  HeartsGame *game;
  HeartsSceneQueue *scene_queue;
  HeartsChooser *chooser;

  HeartsAttempt *attempt; /* NULL before the first exercise */
  char *caption, *next_label;
  gint64 pressed_at;           /* the guide's button, last */
  gboolean caught_up;          /* the guide shows the attempt's stage */
  gboolean playing_for_player; /* the cards on their way include some of South's */
  gboolean hinted;             /* in this exercise */
  gboolean has_memory;         /* it began after tricks that the player did not see */
  double usual_pace;           /* while a wrong choice is played on at a brisker one; otherwise 0 */
};

/* Has the page follow its table, once that exists. */
void hearts_exercise_page_follow_table(HeartsExercisePage *self);

/* Does what the guide's button says. */
void hearts_exercise_page_proceed(HeartsExercisePage *self);

/* Returns from a wrong choice to its question. */
void hearts_exercise_page_take_back(HeartsExercisePage *self);

/* Fits the card memory to the scene. */
void hearts_exercise_page_show_memory(HeartsExercisePage *self);
