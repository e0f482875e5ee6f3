/* An exercise: a position, and a script of steps from there, with the learner at South. It is only
 * data, which learn/attempt.h runs. Lessons and puzzles are both made of exercises.
 *
 * Its texts are translated, and plain. {west}, {north} and {east} stand for the players' names. */
#pragma once

#include "learn/sequence.h"

/* What follows some of the choices that a question allows. */
typedef struct {
  gboolean right;
  /* It is for the choices that have no card outside `among`, and every card of `with`. */
  HeartsCards among, with;
  /* The cards played after the choice. A wrong choice that has none gets hearts_cost_find()'s. */
  HeartsSequence then;
  char *text; /* said after those cards; a right reply may have none */
} HeartsReply;

typedef enum {
  HEARTS_SCRIPT_TELL, /* says something, and waits */
  HEARTS_SCRIPT_PLAY, /* plays cards */
  HEARTS_SCRIPT_ASK,  /* has the learner pass or play */
} HeartsScriptKind;

typedef struct {
  HeartsScriptKind kind;
  char *text;           /* to tell or to ask */
  HeartsCards pointed;  /* the cards to point at meanwhile */
  HeartsSequence plays; /* to play */
  GArray *replies;      /* of HeartsReply, to a question: the first that fits the choice counts */
} HeartsScriptStep;

typedef struct {
  HeartsHand position; /* if it begins with the pass, all but South have passed */
  GArray *steps;       /* of HeartsScriptStep */
} HeartsExercise;

/* An exercise with no steps yet. */
HeartsExercise *hearts_exercise_new(const HeartsHand *position);
HeartsExercise *hearts_exercise_ref(HeartsExercise *exercise);
void hearts_exercise_unref(HeartsExercise *exercise);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeartsExercise, hearts_exercise_unref)

/* Each adds a step, with a copy of what it is given. */
void hearts_exercise_add_tell(HeartsExercise *exercise, const char *text, HeartsCards pointed);
void hearts_exercise_add_play(HeartsExercise *exercise, const HeartsSequence *plays);
void hearts_exercise_add_ask(HeartsExercise *exercise, const char *text, HeartsCards pointed);

/* Adds a copy of a reply to the last step, which is a question. */
void hearts_exercise_add_reply(HeartsExercise *exercise, const HeartsReply *reply);

/* The reply of a question to a choice, or NULL. */
const HeartsReply *hearts_script_step_find_reply(const HeartsScriptStep *step, HeartsCards choice);

/* Lists a question's legal choices in `hand`, as an array of HeartsCards. */
GArray *hearts_exercise_list_choices(const HeartsHand *hand);

/* Whether the script can be followed to its end whatever the learner chooses: every card in it is
 * legal, every choice has a reply, and every question has a right answer. */
gboolean hearts_exercise_check(const HeartsExercise *exercise, GError **error);
