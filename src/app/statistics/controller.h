/* Ties the statistics to the live game and the window. */
#pragma once

#include "app/window.h"
#include "store/statistics-model.h"

#define HEARTS_TYPE_STATISTICS_CONTROLLER (hearts_statistics_controller_get_type())
G_DECLARE_FINAL_TYPE(HeartsStatisticsController, hearts_statistics_controller, HEARTS,
                     STATISTICS_CONTROLLER, GObject)

/* Counts each hand of `game` from now on, and gives the window its actions. The window is
 * destroyed before this is, and asks first if results are unwritten.
 * Finalizing waits until the statistics are written. */
HeartsStatisticsController *hearts_statistics_controller_new(HeartsWindow *window,
                                                             HeartsGame *game);

/* Counts the review of a hand of the match with this id. */
void hearts_statistics_controller_add_grade(HeartsStatisticsController *self, const char *match,
                                            const HeartsHandGrade *grade);

HeartsStatisticsModel *hearts_statistics_controller_get_model(HeartsStatisticsController *self);
