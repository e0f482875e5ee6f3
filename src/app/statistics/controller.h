/* Ties the statistics to the live game and the window. */
#pragma once

#include "app/window.h"

#define HEARTS_TYPE_STATISTICS_CONTROLLER (hearts_statistics_controller_get_type())
G_DECLARE_FINAL_TYPE(HeartsStatisticsController, hearts_statistics_controller, HEARTS,
                     STATISTICS_CONTROLLER, GObject)

/* Counts each hand of `game` from now on, and gives the window its actions. The window is
 * destroyed before this is, and asks first if results are unwritten.
 * Finalizing waits until the statistics are written. */
HeartsStatisticsController *hearts_statistics_controller_new(HeartsWindow *window,
                                                             HeartsGame *game);

/* Counts what the player gave away, in each unit, in a hand of the match with this id. Hands are
 * numbered from 1. */
void hearts_statistics_controller_add_grade(HeartsStatisticsController *self, const char *match,
                                            int hand, int tenths, int percent);
