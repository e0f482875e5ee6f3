/* Ties the coach to the live game and the window: reviews, reports, and the aids on the table.
 *
 * It emits "erred" (const HeartsHand *before, const HeartsVerdict *) for each Mistake or Blunder of
 * the player's: once a hand of the live game is graded, and when the tutor holds a choice back. The
 * same choice may come more than once. */
#pragma once

#include "app/statistics/controller.h"

#define HEARTS_TYPE_COACH (hearts_coach_get_type())
G_DECLARE_FINAL_TYPE(HeartsCoach, hearts_coach, HEARTS, COACH, GObject)

/* Gives the window its actions. The window may be destroyed before this is. */
HeartsCoach *hearts_coach_new(HeartsWindow *window, HeartsGame *game,
                              HeartsStatisticsController *statistics);

/* Sets the search's allowance for later hints and reviews. It begins as Expert's. */
void hearts_coach_set_work(HeartsCoach *self, int work);
