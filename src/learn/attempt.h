/* One go at an exercise, as a state machine with no I/O and no clock. Whoever shows it looks at the
 * stage, shows the text and the hand, and calls the one function that the stage allows. */
#pragma once

#include "learn/exercise.h"

typedef enum {
  HEARTS_ATTEMPT_TELLING, /* there is something to read: hearts_attempt_continue() */
  HEARTS_ATTEMPT_ASKING,  /* the learner passes or plays: hearts_attempt_choose() */
  HEARTS_ATTEMPT_PLAYING, /* a card is due, which may be South's: hearts_attempt_play() */
  HEARTS_ATTEMPT_WRONG,   /* a wrong choice has shown its cost: hearts_attempt_continue() */
  HEARTS_ATTEMPT_DONE,    /* the exercise is over, and the text is its last word */
} HeartsAttemptStage;

typedef struct HeartsAttempt HeartsAttempt;

/* Begins at the exercise's position, and keeps a reference to the exercise. */
HeartsAttempt *hearts_attempt_new(HeartsExercise *exercise);
HeartsAttempt *hearts_attempt_copy(const HeartsAttempt *attempt);
void hearts_attempt_free(HeartsAttempt *attempt);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeartsAttempt, hearts_attempt_free)

HeartsAttemptStage hearts_attempt_get_stage(const HeartsAttempt *attempt);

/* The hand as it stands. Valid until the attempt changes. */
const HeartsHand *hearts_attempt_get_hand(const HeartsAttempt *attempt);

/* What to say now, as plain text, with the players called by `names`. It may be empty while cards
 * are played. */
char *hearts_attempt_get_text(const HeartsAttempt *attempt, const char *const *names);

/* The cards to point at now, in South's hand or on the table. */
HeartsCards hearts_attempt_get_pointed(const HeartsAttempt *attempt);

/* The cards that right answers to the present question use, for a learner who is stuck: every right
 * card, or one right pass. 0 unless it is asking. */
HeartsCards hearts_attempt_get_answer(const HeartsAttempt *attempt);

/* Whether a wrong choice is being played on, or waits to be taken back. */
gboolean hearts_attempt_is_astray(const HeartsAttempt *attempt);

/* Whether the text is the reply to a right choice. */
gboolean hearts_attempt_is_praising(const HeartsAttempt *attempt);

/* How many wrong choices there have been. */
int hearts_attempt_get_n_wrong(const HeartsAttempt *attempt);

/* Makes South's pass or play, right or wrong. What the rules forbid is refused with their reason,
 * and changes nothing. */
gboolean hearts_attempt_choose(HeartsAttempt *attempt, HeartsCards cards, GError **error);

/* Plays the card that is due, and returns that action. */
HeartsAction hearts_attempt_play(HeartsAttempt *attempt);

/* Goes on from what was told. While astray, at any stage, it takes the wrong choice back instead:
 * the hand is then as it was at the question, which is asked again. */
void hearts_attempt_continue(HeartsAttempt *attempt);
